//===- Checks.cpp - The promises that the fuzzers hold us to --------------===//

#include "Fuzzing.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

#include "spirv-tools/libspirv.h"

using namespace llvm;

namespace SPIRV {

size_t deliver(StringRef Mutant, uint8_t *Data, size_t Size, size_t MaxSize) {
  if (Mutant.empty() || Mutant.size() > MaxSize)
    return LLVMFuzzerMutate(Data, Size, MaxSize);
  copy(Mutant, Data);
  return Mutant.size();
}

void fail(const Twine &Promise) {
  errs() << "broken promise: " << Promise << '\n';
  abort();
}

static void checkMessage(Error Failure) {
  if (!Failure.isA<TranslationError>() || toString(std::move(Failure)).empty())
    fail("every error is a TranslationError with a message");
}

void checkReader(StringRef Binary, uint32_t Choice) {
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  Opts.setDesiredBIsRepresentation(BIsRepresentation(Choice % 3));
  Opts.setBuiltinFormat(BuiltinFormat(Choice >> 2 & 1));
  Opts.setGenKernelArgNameMDEnabled(Choice & 8);
  Opts.setEmitFunctionPtrAddrSpace(Choice & 16);
  Opts.setPreserveAuxData(Choice & 32);
  Opts.setSpecConst(Choice >> 6 & 3, Choice >> 8);

  LLVMContext Context;
  Expected<std::unique_ptr<Module>> M = translateToLLVM(Context, Binary, Opts);
  if (!M)
    return checkMessage(M.takeError());
  // The verifier takes types and constants on trust; the parser does not.
  std::string Text;
  raw_string_ostream(Text) << **M;
  LLVMContext Fresh;
  if (!parseVerified(Text, Fresh))
    fail("the reader's IR parses and passes the verifier:\n" + Text);
}

/// See "Where it falls short" in docs/library/robustness.md.
static bool isDocumented(StringRef Complaint) {
  return Complaint.starts_with("Image Operand Lod can only be used with");
}

static void validate(StringRef Binary) {
  std::vector<uint32_t> Words(Binary.size() / sizeof(uint32_t));
  copy(Binary, reinterpret_cast<char *>(Words.data()));
  spv_context Tools = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
  spv_diagnostic Problem = nullptr;
  if (spvValidateBinary(Tools, Words.data(), Words.size(), &Problem) &&
      !isDocumented(Problem->error))
    fail("the writer's SPIR-V is valid: " + Twine(Problem->error));
  spvDiagnosticDestroy(Problem);
  spvContextDestroy(Tools);
}

static TranslatorOpts writerOptions(uint32_t Choice) {
  auto Take = [&](unsigned Ways) {
    return std::exchange(Choice, Choice / Ways) % Ways;
  };
  TranslatorOpts Opts(Take(4) ? VersionNumber::MaximumVersion
                              : VersionNumber::SPIRV_1_0);
  if (!Take(3))
    Opts.setDefaultAddressSpace(DefaultAddressSpace::Generic);
  Opts.setWholeProgram(!Take(4));
  Opts.setMemToRegEnabled(!Take(4));
  Opts.setPreserveOCLKernelArgTypeMetadataThroughString(Take(2));
  Opts.setDebugInfoEIS(DebugInfoEIS(Take(4)));
  return Opts;
}

void checkWriter(Module &M, bool AllowsExtensions, uint32_t Choice) {
  TranslatorOpts Opts = writerOptions(Choice);
  if (AllowsExtensions)
    Opts.enableAllExtensions();
  // The validator does not know many of the extensions, and takes
  // OpConstantPipeStorage for code.
  bool MustBeValid =
      !AllowsExtensions &&
      !StructType::getTypeByName(M.getContext(), "spirv.ConstantPipeStorage");
  Opts.setStrictDebugInfo(MustBeValid);
  if (MustBeValid)
    Opts.setDebugInfoEIS(DebugInfoEIS::OpenCL_DebugInfo_100);
  Expected<std::string> Binary = translateInPlace(M, Opts);
  if (!Binary)
    return checkMessage(Binary.takeError());
  if (verifyModule(M, &errs()))
    fail("the writer leaves valid IR behind");
  if (MustBeValid)
    validate(*Binary);
  checkReader(*Binary, Choice);
}

} // namespace SPIRV
