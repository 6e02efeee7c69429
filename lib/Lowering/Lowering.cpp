//===- Lowering.cpp - The order of the steps ------------------------------===//

#include "Lowering/Lowering.h"

#include "Lowering/Expand/ExpansionTable.h"
#include "Lowering/Import/Import.h"
#include "Lowering/Instructions/Atomics.h"
#include "Lowering/Instructions/Oversized.h"
#include "Lowering/Instructions/Rounding.h"
#include "Lowering/Needs.h"
#include "Lowering/Program/Program.h"
#include "Lowering/Program/Records.h"
#include "Lowering/Types/Types.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// These steps scan instructions only if a symbol or an option calls for it.
static void legalizeSymbols(Module &M, StepContext Context) {
  const Legality &Legal = Context.Legal;
  checkDataLayout(M, Context);
  // Aliases go first, so that every later step sees what is called and read.
  replaceAliases(M, Context);
  removeExceptionHandling(M);
  castCallsOfMergedFunctions(M);
  trapLibraryFailures(M);
  // What is dead is dropped before it can be refused.
  if (Legal.WholeProgram)
    dropUnreachedSymbols(M);
  else if (!Legal.FunctionPointers)
    deferTestsOfImports(M);
  refuseThrows(M, Context);
  // A destructor that is registered would count as a function pointer.
  lowerAtExit(M, Context);
  // Once these are lowered, indirect calls can treat them like other functions.
  lowerVariadics(M, Context);
  if (Legal.WholeProgram)
    lowerFunctionPointers(M, Context);
  // From here on all calls are known, and only the host calls a kernel.
  wrapCalledKernels(M);
  retypeKernelParameters(M);
  lowerDynamicSharedMemory(M, Context);
  passLocalVariables(M, Context);
  expandCalls(M, Stage::Library, Context);
  lowerPrintfCalls(M, Context);
  copyConstantTables(M);
  // This must follow every step that adds parameters.
  packLongSignatures(M);
  // The steps above write address space 0 as the module means it.
  if (Legal.FlatPointers)
    lowerFlatPointers(M);
  movePrivateGlobals(M, Context);
  // By now an address space tells whether memory is private.
  lowerAtomicCalls(M, Context);
  // By now a variable that can be written is in global memory.
  evaluateStaticLocals(M, Context);
  watchForHiddenOverrides(M);
  lowerConstructors(M, Context);
  // Evaluated code may have made objects point at themselves.
  breakInitializerCycles(M, Context);
}

void legalizeCode(Module &M, StepContext Context) {
  Needs Work(M, Context);
  Work.meet(Need::HostJumps, refuseHostJumps);
  Work.meet(Need::EmptyAssembly, removeEmptyAssembly);
  Work.meet(Need::ArgumentLists, expandArgumentLists);
  // A compare-exchange loop may compute its value with an intrinsic.
  Work.meet(Need::Atomics, expandAtomics);
  // This must come before an expansion drops the decoration of a call.
  Work.meet(Need::Rounding, emulateRounding);
  Work.meet(Need::Intrinsics, expandIntrinsics);
  // The steps above compute in the type that they were given.
  Work.meet(Need::BFloats, promoteBFloats);
  if (Work.any(Need::IndirectCalls) && Context.Legal.FunctionPointers &&
      !Context.Legal.WholeProgram)
    announceIndirectCalls(M);
  // This follows the expansion of intrinsics, some of which become traps.
  bool HadTraps = lowerTraps(M, Context);
  // A work-item that traps must give up its guards, so traps come first.
  if (lowerGuards(M) || HadTraps) {
    Work.scanModule();
    // Inlining makes copies of arguments.
    Work.meet(Need::Intrinsics, expandIntrinsics);
  }
  Work.meet(Need::HugeSwitches, splitHugeSwitches);
  Work.meet(Need::WidePhis, splitWidePhis);
  // A select becomes a branch on a frozen condition.
  Work.meet(Need::AggregateSelects, expandAggregateSelects);
  Work.meet(Need::Freezes, removeFreezes);
  // This must follow every step that may split the entry block.
  Work.meet(Need::Allocas, hoistAllocas);
  // This must follow every step whose builder may fold to constant expressions.
  Work.meet(Need::ConstantExpressions, expandConstantExpressions);
  // This comes last, as any step above may compute in an illegal type.
  if (!Work.any(Need::Types))
    return;
  for (Function *Changed : legalizeTypes(M, Context.Legal, Context.Report,
                                         Work.functionsWith(Need::Types)))
    // A wide division branches on a frozen condition.
    if (!Context.Legal.Freeze)
      removeFreezes(*Changed, Context);
}

void legalize(Module &M, const Target &Allowed, const Legality &Given,
              Reporter &Report) {
  Legality Legal = Given;
  Legal.FlatPointers = Given.FlatPointers || kernelsTakeFlatPointers(M);
  BuiltinDeclarations Builtins(M, BoolVectors::AsBools);
  IntrinsicRuleCache Intrinsics;
  OperationCache Operations;
  StepContext Context{Allowed, Legal, Report, Builtins, Intrinsics, Operations};
  legalizeSymbols(M, Context);
  if (Legal.FlatPointers != Given.FlatPointers)
    warnOfFlatImports(M, Report);
  dropUnusableDeclarations(M, *Legal.Env);
  legalizeCode(M, Context);
  // This comes last, as the steps above may fill or retype a table.
  if (!Legal.LongComposites && !Legal.Env->isForShaders())
    splitLongTables(M);
}

} // namespace SPIRV
