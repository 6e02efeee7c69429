//===- Input.cpp - Reads the input, and tells what it is ------------------===//

#include "Input.h"

#include "Messages.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace SPIRV::tool {

namespace {

/// What a file looks like, and how to translate such a file.
struct Guess {
  StringLiteral Description;
  StringLiteral Advice;
  std::optional<Format> Kind;
};

} // namespace

static StringRef withoutByteOrderMark(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  return Text;
}

static bool isBitcode(StringRef Bytes) {
  return Bytes.size() >= 4 &&
         llvm::isBitcode(Bytes.bytes_begin(), Bytes.bytes_end());
}

static std::optional<Guess> guessFromMagic(StringRef Bytes) {
  if (isBitcode(Bytes))
    return Guess{"LLVM bitcode", "to translate it, give no -r or other mode",
                 Format::IR};
  if (Bytes.starts_with("\x03\x02\x23\x07") ||
      Bytes.starts_with("\x07\x23\x02\x03"))
    return Guess{"a SPIR-V binary",
                 "use -r, without --spirv-text, to translate it to LLVM IR",
                 Format::SPIRV};
  if (withoutByteOrderMark(Bytes).ltrim().starts_with("119734787"))
    return Guess{"SPIR-V in the .spt text form",
                 "use -r --spirv-text or --to-binary", Format::SPIRVText};
  if (hasUTF16ByteOrderMark({Bytes.data(), Bytes.size()}))
    return Guess{"UTF-16 text", "save it as UTF-8", std::nullopt};
  return std::nullopt;
}

/// Only for a file that cannot be used as it is, since a comment can mislead.
static std::optional<Guess> guessFromText(const MemoryBuffer &File) {
  StringRef Text = File.getBuffer().take_front(1 << 20);
  StringRef Extension = sys::path::extension(File.getBufferIdentifier());
  if (Text.contains("target triple") || Text.contains("\ndefine ") ||
      Text.starts_with("define ") || Extension == ".ll")
    return Guess{"LLVM IR", "to translate it, give no -r or other mode",
                 Format::IR};
  if (Text.contains("OpCapability") || Extension == ".spvasm")
    return Guess{"SPIR-V assembly", "assemble it with spirv-as, then use -r",
                 std::nullopt};
  if (Text.contains("__kernel") || Text.contains("kernel void") ||
      Extension == ".cl" || Extension == ".clcpp")
    return Guess{"OpenCL source",
                 "compile it first, with clang -c --target=spir64 -emit-llvm",
                 std::nullopt};
  return std::nullopt;
}

static Error refuse(const MemoryBuffer &File, const Guess &Found,
                    Format Wanted) {
  static constexpr StringLiteral Names[] = {"LLVM IR", "a SPIR-V binary",
                                            ".spt text"};
  return fail(Wanted == Format::IR ? int(BadFile)
                                   : int(ErrorCode::InvalidMagicNumber),
              "'" + File.getBufferIdentifier() + "' is " + Found.Description +
                  ", not " + Names[size_t(Wanted)],
              Found.Advice);
}

static Expected<std::unique_ptr<MemoryBuffer>> readFile(StringRef Path,
                                                        bool IsLimited) {
  // The library has this limit too, but sees a file only once it is in memory.
  constexpr uint64_t LargestModule = 1 << 30;
  if (uint64_t Size = 0; IsLimited && Path != "-" &&
                         !sys::fs::file_size(Path, Size) &&
                         Size > LargestModule)
    return fail(ErrorCode::InvalidModule, "'" + Path +
                                              "' is larger than the limit of " +
                                              Twine(LargestModule) + " bytes");
  ErrorOr<std::unique_ptr<MemoryBuffer>> File =
      MemoryBuffer::getFileOrSTDIN(Path);
  if (!File)
    return fail(BadFile, "cannot read '" + displayName(Path) +
                             "': " + File.getError().message());
  if ((*File)->getBuffer().empty())
    return fail(BadUsage, "'" + displayName(Path) + "' is empty");
  return std::move(*File);
}

Expected<std::unique_ptr<MemoryBuffer>> readAnyInput(StringRef Path,
                                                     Format &Found) {
  auto File = readFile(Path, /*IsLimited=*/true);
  if (!File)
    return File;
  std::optional<Guess> Known = guessFromMagic((*File)->getBuffer());
  if (Known && !Known->Kind)
    return refuse(**File, *Known, Format::IR);
  Found = Known ? *Known->Kind : Format::IR;
  return File;
}

Expected<std::unique_ptr<MemoryBuffer>> readInput(StringRef Path,
                                                  Format Wanted) {
  auto File = readFile(Path, /*IsLimited=*/Wanted != Format::IR);
  if (!File)
    return File;
  std::optional<Guess> Found = guessFromMagic((*File)->getBuffer());
  if (!Found && Wanted != Format::IR)
    Found = guessFromText(**File);
  if (Found && Found->Kind != Wanted)
    return refuse(**File, *Found, Wanted);
  return File;
}

static Expected<std::unique_ptr<Module>> parseBitcode(const MemoryBuffer &File,
                                                      LLVMContext &Context) {
  Expected<std::unique_ptr<Module>> M = parseBitcodeFile(File, Context);
  if (M)
    return M;
  std::string Reason = toString(M.takeError());
  std::string Producer =
      expectedToOptional(getBitcodeProducerString(File)).value_or("");
  StringRef Number = Producer;
  unsigned Major = 0;
  if (Number.consume_front("LLVM") && !Number.consumeInteger(10, Major) &&
      Major > LLVM_VERSION_MAJOR)
    return fail(
        BadFile,
        "'" + File.getBufferIdentifier() + "' is bitcode from LLVM " +
            Twine(Major) +
            ", which LLVM " LLVM_VERSION_STRING " cannot read: " + Reason,
        "use an llvm-spirv built for LLVM " + Twine(Major) +
            ", or an older compiler");
  return fail(BadFile, "'" + File.getBufferIdentifier() +
                           "' is not valid bitcode: " + Reason);
}

static Expected<std::unique_ptr<Module>> parseText(const MemoryBuffer &File,
                                                   LLVMContext &Context) {
  SMDiagnostic Problem;
  if (std::unique_ptr<Module> M = parseAssembly(
          {withoutByteOrderMark(File.getBuffer()), File.getBufferIdentifier()},
          Problem, Context))
    return M;
  if (std::optional<Guess> Found = guessFromText(File);
      Found && Found->Kind != Format::IR)
    return refuse(File, *Found, Format::IR);
  if (!File.getBuffer().contains('\0'))
    Problem.print(nullptr, errs());
  return fail(BadFile, "'" + File.getBufferIdentifier() +
                           "' is neither bitcode nor valid textual IR");
}

static Error verify(Module &M) {
  StringRef Name = M.getModuleIdentifier();
  if (unsigned Version = getDebugMetadataVersionFromModule(M);
      Version != DEBUG_METADATA_VERSION && StripDebugInfo(M))
    warn("ignoring debug info of version " + Twine(Version), Name);

  std::string Findings;
  raw_string_ostream OS(Findings);
  bool BrokenDebugInfo = false;
  if (verifyModule(M, &OS, &BrokenDebugInfo))
    return fail(ErrorCode::InvalidLlvmModule,
                "'" + Name +
                    "' is not valid IR: " + StringRef(Findings).trim());
  if (BrokenDebugInfo) {
    warn("ignoring broken debug info: " + StringRef(Findings).split('\n').first,
         Name);
    StripDebugInfo(M);
  }
  return Error::success();
}

Expected<std::unique_ptr<Module>> parseModule(const MemoryBuffer &File,
                                              LLVMContext &Context) {
  Expected<std::unique_ptr<Module>> M = isBitcode(File.getBuffer())
                                            ? parseBitcode(File, Context)
                                            : parseText(File, Context);
  if (M)
    if (Error E = verify(**M))
      return E;
  return M;
}

} // namespace SPIRV::tool
