//===- ReaderAPI.cpp - The reading half of LLVMSPIRVLib.h -----------------===//

#include "LLVMSPIRVLib.h"

#include "Mapping/ContextWarnings.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Decoder.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRV/Limits.h"
#include "SPIRVReader/InputChecks.h"
#include "SPIRVReader/Reader.h"
#include "SPIRVReader/Selection/Pruning.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

/// Stops just past the limit, which the decoder then reports.
static std::string readAll(std::istream &IS) {
  std::string Bytes;
  // A stream that knows its size is read in one step.
  std::streamsize Ready = IS ? IS.rdbuf()->in_avail() : 0;
  for (size_t Wanted = Ready > 0 ? Ready + 1 : 1 << 16;
       IS && Bytes.size() <= limits::ModuleBytes; Wanted = Bytes.size()) {
    size_t Start = Bytes.size();
    Wanted = std::min(Wanted, limits::ModuleBytes + sizeof(Word) - Start);
    Bytes.resize(Start + Wanted);
    IS.read(&Bytes[Start], std::streamsize(Wanted));
    Bytes.resize(Start + IS.gcount());
  }
  return Bytes;
}

/// On failure, returns a default value and puts the message in \p Err.
template <typename Result>
static Result unwrap(Expected<Result> Outcome, std::string &Err) {
  if (Outcome)
    return std::move(*Outcome);
  Err = toString(Outcome.takeError());
  return {};
}

static TranslatorOpts withAllExtensions() {
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  return Opts;
}

bool isSpirvBinary(const std::string &Image) { return hasMagicNumber(Image); }

bool isSpirvText(std::string &Image) {
  StringRef Text = Image;
  Text.consume_front("\xEF\xBB\xBF");
  return getToken(Text).first == utostr(MagicNumber);
}

std::unique_ptr<SPIRVModule> readSpirvModule(std::istream &IS,
                                             const TranslatorOpts &Opts,
                                             std::string &Err) {
  std::unique_ptr<SPIRVModule> M = unwrap(decode(readAll(IS)), Err);
  if (!M)
    return nullptr;
  if (Error E = checkVersionAndExtensions(*M, Opts)) {
    Err = toString(std::move(E));
    return nullptr;
  }
  return M;
}

std::unique_ptr<SPIRVModule> readSpirvModule(std::istream &IS,
                                             std::string &Err) {
  return readSpirvModule(IS, TranslatorOpts(), Err);
}

static Expected<SPIRVModuleReport> readReport(StringRef Binary) {
  Expected<DecodeStream> Stream = DecodeStream::open(Binary);
  if (!Stream)
    return Stream.takeError();
  SPIRVModuleReport Report{};
  Report.Version = Stream->version();
  while (!Stream->atEnd()) {
    Expected<RawInst> Next = Stream->next();
    if (!Next)
      return Next.takeError();
    auto Opcode = Op(Next->Opcode->Value);
    ArrayRef<Word> Rest = Next->Rest;
    if (Rest.size() <
            Next->Opcode->HasResult + Next->Opcode->operands().size() &&
        sectionOf(Opcode) <= Section::MemoryModel)
      return makeError(ErrorCode::InvalidNumberOfOperands,
                       describe(Opcode) + " lacks an operand");
    if (Opcode == Op::Capability) {
      Report.Capabilities.push_back(Rest[0]);
    } else if (Opcode == Op::Extension) {
      Report.Extensions.emplace_back(stringAt(Rest));
    } else if (Opcode == Op::ExtInstImport) {
      Report.ExtendedInstructionSets.emplace_back(stringAt(Rest.drop_front()));
    } else if (Opcode == Op::MemoryModel) {
      Report.AddrModel = Rest[0];
      Report.MemoryModel = Rest[1];
      return Report;
    }
  }
  return makeError(ErrorCode::UnspecifiedMemoryModel,
                   "the module has no OpMemoryModel");
}

std::optional<SPIRVModuleReport> getSpirvReport(std::istream &IS,
                                                int &ErrCode) {
  Expected<SPIRVModuleReport> Report = readReport(readAll(IS));
  ErrCode = int(ErrorCode::Success);
  if (Report)
    return std::move(*Report);
  consumeError(amend(Report.takeError(), [&](Diagnostic &Problem) {
    ErrCode = int(Problem.Code);
  }));
  return std::nullopt;
}

std::optional<SPIRVModuleReport> getSpirvReport(std::istream &IS) {
  int Ignored = 0;
  return getSpirvReport(IS, Ignored);
}

SPIRVModuleTextReport formatSpirvReport(const SPIRVModuleReport &Report) {
  SPIRVModuleTextReport Text;
  Text.Version = formatVersionNumber(uint32_t(Report.Version));
  Text.MemoryModel = describe(MemoryModel(Report.MemoryModel));
  Text.AddrModel = describe(AddressingModel(Report.AddrModel));
  Text.Extensions = Report.Extensions;
  Text.ExtendedInstructionSets = Report.ExtendedInstructionSets;
  for (uint32_t Declared : Report.Capabilities)
    Text.Capabilities.push_back(describe(Capability(Declared)));
  return Text;
}

std::string getErrorMessage(int ErrCode) {
  return describeErrorCode(ErrorCode(ErrCode)).str();
}

/// Text goes through the binary form even to become text, so that it is
/// checked.
static Expected<std::string> convert(std::string Image, bool FromText,
                                     bool ToText) {
  if (FromText)
    if (Error E = textToBinary(Image).moveInto(Image))
      return E;
  if (ToText)
    return binaryToText(Image);
  if (Error E = DecodeStream::open(Image).takeError())
    return E;
  return Image;
}

bool convertSpirv(std::string &In, std::string &Out, std::string &Err,
                  bool ToText) {
  std::string Converted = unwrap(convert(In, isSpirvText(In), ToText), Err);
  if (Converted.empty())
    return false;
  Out = std::move(Converted);
  return true;
}

bool convertSpirv(std::istream &IS, std::ostream &OS, std::string &Err,
                  bool FromText, bool ToText) {
  std::string Converted = unwrap(convert(readAll(IS), FromText, ToText), Err);
  if (Converted.empty())
    return false;
  if (!OS.write(Converted.data(), std::streamsize(Converted.size()))) {
    Err = "error: the output stream cannot be written";
    return false;
  }
  return true;
}

static std::optional<SpecConstInfoTy> describeSpecConstant(const SPIRVModule &M,
                                                           const Inst &I) {
  std::optional<Word> SpecId =
      M.decorationValue(I.result(), Decoration::SpecId);
  if (!SpecId)
    return std::nullopt;
  if (I.opcode() == Op::SpecConstantTrue || I.opcode() == Op::SpecConstantFalse)
    return SpecConstInfoTy{*SpecId, 1, "i1"};
  if (I.opcode() != Op::SpecConstant)
    return std::nullopt;
  auto Sized = [&](const char *Kind, Word Width) {
    return SpecConstInfoTy{*SpecId, uint32_t(divideCeil(Width, 8)),
                           Kind + utostr(Width)};
  };
  if (const auto *Integer = M.find<OpTypeInt>(I.type()))
    return Sized("i", Integer->width());
  if (const auto *Float = M.find<OpTypeFloat>(I.type()))
    return Sized("f", Float->width());
  return std::nullopt;
}

/// Fails if \p M is null.
static bool listSpecConstants(const SPIRVModule *M,
                              std::vector<SpecConstInfoTy> &Info) {
  if (!M)
    return false;
  for (const Inst *I : M->section(Section::Globals))
    if (std::optional<SpecConstInfoTy> Found = describeSpecConstant(*M, *I))
      Info.push_back(std::move(*Found));
  return true;
}

} // namespace SPIRV

using namespace SPIRV;

bool llvm::readSpirv(LLVMContext &Context, const TranslatorOpts &Opts,
                     std::istream &IS, Module *&M, std::string &Err) {
  // The bytes are freed before the IR is built.
  std::unique_ptr<SPIRVModule> In =
      SPIRV::unwrap(decodeForReading(readAll(IS), Opts), Err);
  M = In ? convertSpirvToLLVM(Context, *In, Opts, Err).release() : nullptr;
  return M != nullptr;
}

bool llvm::readSpirv(LLVMContext &Context, std::istream &IS, Module *&M,
                     std::string &Err) {
  return readSpirv(Context, withAllExtensions(), IS, M, Err);
}

std::unique_ptr<Module> llvm::convertSpirvToLLVM(LLVMContext &Context,
                                                 SPIRVModule &Binary,
                                                 const TranslatorOpts &Opts,
                                                 std::string &Err) {
  return SPIRV::unwrap(readModule(Context, Binary, Opts, warnThrough(Context)),
                       Err);
}

std::unique_ptr<Module> llvm::convertSpirvToLLVM(LLVMContext &Context,
                                                 SPIRVModule &Binary,
                                                 std::string &Err) {
  return convertSpirvToLLVM(Context, Binary, withAllExtensions(), Err);
}

bool llvm::getSpecConstInfo(std::istream &IS,
                            std::vector<SpecConstInfoTy> &Info) {
  std::string Ignored;
  return listSpecConstants(SPIRV::unwrap(decode(readAll(IS)), Ignored).get(),
                           Info);
}

bool llvm::getSpecConstInfo(std::istream &IS, const TranslatorOpts &Opts,
                            std::vector<SpecConstInfoTy> &Info) {
  std::string Ignored;
  return listSpecConstants(readSpirvModule(IS, Opts, Ignored).get(), Info);
}
