//===- Input.cpp - Tells what an input is, and parses IR ------------------===//

#include "Interfaces/Command/Input.h"

#include "IR/Stripping.h"
#include "Interfaces/Command/Failures.h"

#include "llvm/AsmParser/LLParser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace SPIRV {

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
static std::optional<Guess> guessFromText(MemoryBufferRef File) {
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

static Error refuse(MemoryBufferRef File, const Guess &Found, Format Wanted) {
  static constexpr StringLiteral Names[] = {"LLVM IR", "a SPIR-V binary",
                                            ".spt text"};
  return fail(Wanted == Format::IR ? int(BadFile)
                                   : int(ErrorCode::InvalidMagicNumber),
              "'" + File.getBufferIdentifier() + "' is " + Found.Description +
                  ", not " + Names[size_t(Wanted)],
              Found.Advice);
}

static Error refuseEmpty(MemoryBufferRef File) {
  if (File.getBuffer().empty())
    return fail(BadUsage, "'" + File.getBufferIdentifier() + "' is empty");
  return Error::success();
}

Expected<Format> identify(MemoryBufferRef File) {
  if (Error E = refuseEmpty(File))
    return E;
  std::optional<Guess> Known = guessFromMagic(File.getBuffer());
  if (Known && !Known->Kind)
    return refuse(File, *Known, Format::IR);
  return Known ? *Known->Kind : Format::IR;
}

Error expectFormat(MemoryBufferRef File, Format Wanted) {
  if (Error E = refuseEmpty(File))
    return E;
  std::optional<Guess> Found = guessFromMagic(File.getBuffer());
  if (!Found && Wanted != Format::IR)
    Found = guessFromText(File);
  if (Found && Found->Kind != Wanted)
    return refuse(File, *Found, Wanted);
  return Error::success();
}

static Error verify(Module &M, const WarningHandler &Print) {
  StringRef Name = M.getModuleIdentifier();
  auto Warn = [&](const Twine &Message) {
    Diagnostic Warning;
    Warning.Level = Severity::Warning;
    Warning.Message = Message.str();
    Warning.File = Name.str();
    Print(Warning);
  };
  if (unsigned Version = getDebugMetadataVersionFromModule(M);
      Version != DEBUG_METADATA_VERSION && stripDebugInfoAndFlags(M))
    Warn("ignoring debug info of version " + Twine(Version));

  std::string Findings;
  raw_string_ostream OS(Findings);
  bool BrokenDebugInfo = false;
  if (verifyModule(M, &OS, &BrokenDebugInfo))
    return fail(ErrorCode::InvalidLlvmModule,
                "'" + Name +
                    "' is not valid IR: " + StringRef(Findings).trim());
  if (BrokenDebugInfo) {
    Warn("ignoring broken debug info: " +
         StringRef(Findings).split('\n').first);
    stripDebugInfoAndFlags(M);
  }
  return Error::success();
}

static Error unreadableBitcode(MemoryBufferRef File, Error Cause) {
  std::string Reason = toString(std::move(Cause));
  std::string Producer =
      expectedToOptional(getBitcodeProducerString(File)).value_or("");
  StringRef Number = Producer;
  unsigned Major = 0, Ours = 0;
  StringRef(LLVM_VERSION_STRING).consumeInteger(10, Ours);
  if (Number.consume_front("LLVM") && !Number.consumeInteger(10, Major) &&
      Major > Ours)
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

/// LLVM's last step in reading a module with debug info ends the process if
/// that module is not valid. So such a module is verified before that step.
static Expected<std::unique_ptr<Module>>
parseBitcode(MemoryBufferRef File, LLVMContext &Context,
             const WarningHandler &Print) {
  std::unique_ptr<Module> M;
  if (Error E = getLazyBitcodeModule(File, Context).moveInto(M))
    return unreadableBitcode(File, std::move(E));
  if (Error E = M->materializeMetadata())
    return unreadableBitcode(File, std::move(E));
  bool HasDebugInfo = M->getModuleFlag("Debug Info Version");
  if (HasDebugInfo) {
    for (Function &F : *M)
      if (Error E = F.materialize())
        return unreadableBitcode(File, std::move(E));
    if (Error E = verify(*M, Print))
      return E;
  }
  if (Error E = M->materializeAll())
    return unreadableBitcode(File, std::move(E));
  if (!HasDebugInfo)
    if (Error E = verify(*M, Print))
      return E;
  return M;
}

static Expected<std::unique_ptr<Module>>
parseText(MemoryBufferRef File, LLVMContext &Context,
          const WarningHandler &Print) {
  StringRef Name = File.getBufferIdentifier();
  // The lexer needs a null byte at the end.
  auto Copy = MemoryBuffer::getMemBufferCopy(
      withoutByteOrderMark(File.getBuffer()), Name);
  StringRef Text = Copy->getBuffer();
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(std::move(Copy), SMLoc());
  SMDiagnostic Found;
  auto M = std::make_unique<Module>(Name, Context);
  if (!LLParser(Text, Sources, Found, M.get(), nullptr, Context)
           .Run(/*UpgradeDebugInfo=*/false)) {
    if (Error E = verify(*M, Print))
      return E;
    return M;
  }

  if (std::optional<Guess> Other = guessFromText(File);
      Other && Other->Kind != Format::IR)
    return refuse(File, *Other, Format::IR);
  if (!Text.contains('\0')) {
    Diagnostic Problem;
    Problem.Code = ErrorCode::InvalidLlvmModule;
    Problem.Message = Found.getMessage().str();
    Problem.Instruction = Found.getLineContents().trim().str();
    Problem.File = Name.str();
    Problem.Line = std::max(Found.getLineNo(), 0);
    Problem.Column = Found.getColumnNo() + 1;
    Print(Problem);
  }
  return fail(BadFile,
              "'" + Name + "' is neither bitcode nor valid textual IR");
}

Expected<std::unique_ptr<Module>> parseModule(MemoryBufferRef File,
                                              LLVMContext &Context,
                                              const WarningHandler &Print) {
  return isBitcode(File.getBuffer()) ? parseBitcode(File, Context, Print)
                                     : parseText(File, Context, Print);
}

} // namespace SPIRV
