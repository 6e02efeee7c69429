//===- Join.cpp - Runs the linker's phases in order -----------------------===//

#include "Interfaces/Link/Join.h"

#include "Interfaces/Link/Merge.h"
#include "Interfaces/Link/Symbols.h"
#include "Interfaces/Link/Targets.h"
#include "Lowering/Program/Records.h"
#include "SPIRVWriter/TargetChoice.h"

using namespace llvm;

namespace SPIRV {

static Error openInput(LLVMContext &Context, LinkInput &Input, LinkUnit &Unit,
                       bool InPart) {
  Unit.Name = std::move(Input.Name);
  Unit.IR = std::move(Input.IR);
  if (!Unit.IR)
    return LinkReading::open(Input.Binary, InPart).moveInto(Unit.Binary);
  if (&Unit.IR->getContext() != &Context)
    return makeError(ErrorCode::InvalidLlvmModule,
                     "the module belongs to another LLVMContext");
  return chooseTarget(*Unit.IR, TranslatorOpts(), OpenCLEnvironment)
      .takeError();
}

static Error readBinaries(LLVMContext &Context, LinkUnits Units,
                          const TranslatorOpts &Opts,
                          const WarningHandler &Warn) {
  uint64_t SpecLengths = 0;
  for (LinkUnit &Unit : Units)
    if (Unit.Binary)
      if (Error E =
              Unit.Binary->read(Context, Opts, SpecLengths, Unit.locate(Warn))
                  .moveInto(Unit.IR))
        return Unit.locate(std::move(E));
  return checkArrayLengths(Units, SpecLengths);
}

/// Undoes the lowering of constructors and traps, in binary or in IR inputs.
static Error restorePrograms(LinkUnits Units, bool OfBinaries) {
  StringSet<> Imported;
  for (const LinkUnit &Unit : Units)
    for (const Function &F : *Unit.IR)
      if (F.isDeclaration())
        Imported.insert(unhiddenImport(F.getName()));
  for (LinkUnit &Unit : Units)
    if (bool(Unit.Binary) == OfBinaries)
      if (Error E = restoreProgram(*Unit.IR, Imported))
        return Unit.locate(std::move(E));
  return Error::success();
}

/// The writer has legalized the signatures, address spaces and layout of a
/// binary. IR inputs that differ from it are legalized in the same way.
static Error reconcile(LinkUnits Units, TranslatorOpts &Opts,
                       const WarningHandler &Warn) {
  bindUserFunctions(Units);
  if (!needsSeparateLowering(Units, Opts) &&
      !errorToBool(checkSymbolTypes(Units)))
    return Error::success();
  TranslatorOpts Separately = Opts;
  Separately.setWholeProgram(false);
  // Only the joined program can become shaders.
  Separately.setTarget(TargetAPI::OpenCL);
  for (LinkUnit &Unit : Units)
    if (!Unit.Binary)
      if (Error E = regularize(*Unit.IR, Separately, Unit.locate(Warn)))
        return Unit.locate(std::move(E));
  if (Error E = restorePrograms(Units, /*OfBinaries=*/false))
    return E;
  bindUserFunctions(Units);
  Opts.setDefaultAddressSpace(DefaultAddressSpace::Private);
  return checkSymbolTypes(Units);
}

Expected<JoinedProgram> joinModules(LLVMContext &Context,
                                    std::vector<LinkInput> Inputs,
                                    const TranslatorOpts &Opts,
                                    const LinkOptions &Link,
                                    const WarningHandler &Warn) {
  if (Inputs.empty())
    return makeError(ErrorCode::InvalidModule, "there is nothing to link");
  if (Link.CreateLibrary && Opts.isForVulkan())
    return makeError(ErrorCode::InvalidModule,
                     "a module for Vulkan is a whole program, so write the "
                     "library for OpenCL, and choose Vulkan in the last link");
  std::vector<LinkUnit> Units(Inputs.size());
  for (auto [Input, Unit] : zip(Inputs, Units))
    if (Error E = openInput(Context, Input, Unit, Opts.isWholeProgram()))
      return Unit.locate(std::move(E));

  Expected<SymbolTable> Table = SymbolTable::of(Units);
  if (!Table)
    return Table.takeError();
  if (Opts.isWholeProgram() || Opts.isForVulkan())
    if (Error E = Table->selectReached(Units))
      return E;
  if (Error E = readBinaries(Context, Units, Opts, Warn))
    return E;
  if (Error E = checkPointerSizes(Units))
    return E;
  separateBuiltins(Units, *Table);
  if (Error E = restorePrograms(Units, /*OfBinaries=*/true))
    return E;

  JoinedProgram Program{nullptr, optionsForWriting(Units, Opts, Link), {}};
  if (Error E = reconcile(Units, Program.Opts, Warn))
    return E;
  for (const LinkUnit &Unit : Units)
    for (const GlobalValue &Symbol : Unit.IR->global_values())
      if (Symbol.isDeclarationForLinker() && !Symbol.use_empty() &&
          !Table->defines(Symbol.getName()))
        Program.NeededBy.try_emplace(Symbol.getName(), Unit.Name);

  Program.IR = createOutput(Context, Units);
  if (Error E = mergeInto(*Program.IR, Units, Link.CreateLibrary, Warn))
    return E;
  return Program;
}

} // namespace SPIRV
