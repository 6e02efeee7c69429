//===- Link.cpp - Joins modules, and writes the result --------------------===//

#include "SPIRVBridgeLink.h"

#include "Interfaces/Link/Join.h"
#include "Mapping/Linking/ProgramRecords.h"
#include "Mapping/OpenCL/UserFunctions.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/ReadableName.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace SPIRV {

/// Only the result tells which declarations the writer has provided.
static Error refuseImports(StringRef Binary, const JoinedProgram &Program) {
  Expected<DecodeStream> Stream = DecodeStream::open(Binary);
  if (!Stream)
    return Stream.takeError();
  SmallVector<std::pair<Id, StringRef>> Imports;
  DenseSet<Id> Builtins;
  // A module may import its own export, to make spirv-link refuse a second.
  DenseSet<StringRef> Exports;
  while (!Stream->atEnd() && !Stream->nextIs(Op::Function)) {
    Expected<RawInst> Next = Stream->next();
    if (!Next)
      return Next.takeError();
    const RawInst &I = *Next;
    if (Op(I.Opcode->Value) != Op::Decorate)
      continue;
    if (Decoration(I.Rest[1]) == Decoration::BuiltIn)
      Builtins.insert(I.Rest[0]);
    else if (Decoration(I.Rest[1]) == Decoration::LinkageAttributes &&
             LinkageType(I.Rest.back()) == LinkageType::Import)
      Imports.emplace_back(I.Rest[0],
                           unhiddenImport(stringAt(I.Rest.drop_front(2))));
    else if (Decoration(I.Rest[1]) == Decoration::LinkageAttributes)
      Exports.insert(stringAt(I.Rest.drop_front(2)));
  }

  DiagnosticSink Errors;
  for (auto [Import, Name] : Imports) {
    // An intrinsic is imported only for a driver that knows it.
    if (Builtins.contains(Import) || Name.starts_with("llvm.") ||
        Exports.contains(Name) || Errors.isFull())
      continue;
    StringRef InSource = Name;
    InSource.consume_back(UserFunctionSuffix);
    Diagnostic Problem =
        diagnose(ErrorCode::InvalidModule,
                 "undefined symbol '" + readableName(InSource) + "'");
    Problem.File = Program.NeededBy.lookup(
        Program.NeededBy.contains(Name) ? Name : InSource);
    Problem.Flag = "--create-library to leave it undefined";
    Errors.report(std::move(Problem));
  }
  return Errors.takeErrors();
}

Expected<std::string> link(LLVMContext &Context, std::vector<LinkInput> Inputs,
                           const TranslatorOpts &Opts, const LinkOptions &Link,
                           const WarningHandler &Warn) {
  Expected<JoinedProgram> Program =
      joinModules(Context, std::move(Inputs), Opts, Link, Warn);
  if (!Program)
    return Program.takeError();
  Module &IR = *Program->IR;
  Expected<std::string> Binary =
      Link.Explain ? translateAndExplain(IR, Program->Opts, Link.Explain, Warn)
                   : translateInPlace(IR, Program->Opts, Warn);
  if (Binary && !Link.CreateLibrary)
    if (Error E = refuseImports(*Binary, *Program))
      return E;
  return Binary;
}

} // namespace SPIRV
