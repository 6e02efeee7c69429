//===- Diagnostics.cpp - Making, gathering and printing diagnostics -------===//

#include "SPIRV/Diagnostics.h"

#include "SPIRV/KernelBodies.h"
#include "SPIRV/Limits.h"
#include "SPIRV/ReadableName.h"
#include "SPIRVBridge.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {

// The rows are in the order of ErrorCode.
static constexpr char Descriptions[][64] = {
    "Success: nothing went wrong",
    "InvalidTargetTriple: the target is not SPIR or SPIR-V",
    "InvalidSubArch: the triple names an unknown SPIR-V version",
    "TripleMaxVersionIncompatible: the triple's version is too new",
    "InvalidAddressingModel: the addressing model is not supported",
    "InvalidMemoryModel: the memory model is not supported",
    "InvalidFunctionControlMask: a function control is not valid",
    "InvalidBuiltinSetName: an instruction set is not supported",
    "InvalidFunctionCall: a call cannot be translated",
    "InvalidBitWidth: a type has an unsupported width",
    "InvalidModule: the SPIR-V module is not valid",
    "InvalidLlvmModule: the LLVM module cannot be translated",
    "UnimplementedOpCode: an opcode is not supported",
    "FunctionPointers: function pointers are not allowed",
    "InvalidInstruction: an instruction cannot be translated",
    "InvalidWordCount: an instruction has a wrong length",
    "Requires: a feature is not available",
    "RequiresVersion: a newer SPIR-V version is needed",
    "RequiresExtension: an extension is needed that is not allowed",
    "InvalidMagicNumber: the input is not SPIR-V",
    "InvalidVersionNumber: the SPIR-V version is not supported",
    "UnspecifiedMemoryModel: the module has no memory model",
    "RepeatedMemoryModel: the module has several memory models",
    "UnsupportedVarArgFunction: a function is variadic",
    "DeprecatedExtension: an extension has been retired",
    "InvalidNumberOfOperands: operands are missing or left over"};

StringRef describeErrorCode(ErrorCode Code) {
  return size_t(Code) < std::size(Descriptions) ? Descriptions[size_t(Code)]
                                                : "";
}

Diagnostic inUsersTerms(Diagnostic Problem) {
  for (std::string *Text :
       {&Problem.Message, &Problem.Symbol, &Problem.Instruction})
    for (size_t At = 0; (At = Text->find(KernelBodyPrefix, At)) != Text->npos;)
      Text->erase(At, KernelBodyPrefix.size());
  return Problem;
}

void Diagnostic::print(raw_ostream &OS) const {
  if (!File.empty() && Line && Column)
    OS << File << ':' << Line << ':' << Column << ": ";
  else if (!File.empty() && Line)
    OS << File << ':' << Line << ": ";
  else if (!File.empty())
    OS << File << ": ";
  constexpr StringLiteral Labels[] = {"remark: ", "warning: ", "error: "};
  OS << Labels[size_t(Level)] << Message;
  if (!Symbol.empty())
    OS << "\n  in '" << readableName(Symbol) << '\'';
  if (WordOffset)
    OS << "\n  at word " << *WordOffset << (Instruction.empty() ? "" : ": ")
       << Instruction;
  else if (!Instruction.empty())
    OS << "\n  at " << Instruction;
  if (!Flag.empty())
    OS << "\n  note: use " << Flag;
}

char TranslationError::ID;

void TranslationError::log(raw_ostream &OS) const {
  interleave(
      Errors, OS, [&](const Diagnostic &Problem) { Problem.print(OS); }, "\n");
}

std::error_code TranslationError::convertToErrorCode() const {
  return std::make_error_code(std::errc::invalid_argument);
}

Diagnostic diagnose(ErrorCode Code, const Twine &Message) {
  Diagnostic Problem;
  Problem.Code = Code;
  Problem.Message = Message.str();
  return Problem;
}

Diagnostic needsExtension(const Twine &What, ExtensionID Extension) {
  StringRef Name = extensionName(Extension);
  Diagnostic Problem = diagnose(ErrorCode::RequiresExtension,
                                What + " needs the extension " + Name);
  Problem.Flag = ("--spirv-ext=+" + Name).str();
  return Problem;
}

Diagnostic needsVersion(const Twine &What, VersionNumber Version) {
  StringRef Name = formatVersionNumber(uint32_t(Version));
  Diagnostic Problem =
      diagnose(ErrorCode::RequiresVersion, What + " needs SPIR-V " + Name);
  Problem.Flag = ("--spirv-max-version=" + Name).str();
  return Problem;
}

Error makeError(Diagnostic Problem) {
  return make_error<TranslationError>(
      std::vector{inUsersTerms(std::move(Problem))});
}

Error makeError(ErrorCode Code, const Twine &Message) {
  return makeError(diagnose(Code, Message));
}

Error invalid(const Twine &Message) {
  return makeError(ErrorCode::InvalidInstruction, Message);
}

Error amend(Error Failure, function_ref<void(Diagnostic &)> Amend) {
  std::vector<Diagnostic> Problems;
  handleAllErrors(
      std::move(Failure),
      [&](const TranslationError &Ours) {
        append_range(Problems, Ours.diagnostics());
      },
      [&](const ErrorInfoBase &Other) {
        Problems.push_back(
            diagnose(ErrorCode::InvalidInstruction, Other.message()));
      });
  if (Problems.empty())
    return Error::success();
  for (Diagnostic &Problem : Problems) {
    Amend(Problem);
    Problem = inUsersTerms(std::move(Problem));
  }
  return make_error<TranslationError>(std::move(Problems));
}

std::string messageOf(Error Failure) {
  std::string Message;
  consumeError(amend(std::move(Failure), [&](Diagnostic &Problem) {
    if (Message.empty())
      Message = Problem.Message;
  }));
  return Message;
}

static std::string identityOf(const Diagnostic &Problem) {
  return Problem.Symbol + '\n' + Problem.Message;
}

bool DiagnosticSink::wouldKeep(const Diagnostic &Problem) const {
  return !isFull() && !Given.contains(identityOf(Problem));
}

void DiagnosticSink::report(Diagnostic Problem) {
  Problem = inUsersTerms(std::move(Problem));
  if (Problem.Level == Severity::Warning) {
    if (Warn && Given.insert(Problem.Message).second)
      Warn(Problem);
  } else if (wouldKeep(Problem)) {
    Given.insert(identityOf(Problem));
    Errors.push_back(std::move(Problem));
  }
}

void DiagnosticSink::warn(const Twine &Message, const Twine &Flag) {
  Diagnostic Warning = diagnose(ErrorCode::Success, Message);
  Warning.Level = Severity::Warning;
  Warning.Flag = Flag.str();
  report(std::move(Warning));
}

bool DiagnosticSink::isFull() const { return Errors.size() >= limits::Errors; }

Error DiagnosticSink::takeErrors() {
  if (Errors.empty())
    return Error::success();
  return make_error<TranslationError>(std::exchange(Errors, {}));
}

} // namespace SPIRV
