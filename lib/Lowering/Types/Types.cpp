//===- Types.cpp - The order of type legalization's steps -----------------===//

#include "IR/DeadBlocks.h"
#include "Lowering/Types/Steps.h"
#include "Lowering/Types/Storage.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Each step may use the types that a later one removes.
static void legalizeBody(Function &F, TypeScan &Scan, Storage &Stored) {
  // Values are split in dominance order, which dead code need not have.
  eraseUnreachableBlocks(F);
  retypeCalls(F, Scan, Stored);
  normalizeOperands(F, Scan, Stored);
  lowerBooleanArithmetic(F);
  splitAggregates(F, Scan);
  if (!Scan.isLegal(Type::getBFloatTy(F.getContext())) ||
      !Scan.isLegal(Type::getHalfTy(F.getContext())))
    retypeBFloats(F, Scan);
  splitVectors(F, Scan);
  expandWideDivisions(F, Scan);
  splitIntegers(F, Scan);
  if (Scan.onlyHoldsNibbles())
    widenNibbles(F);
}

SmallVector<Function *> legalizeTypes(Module &M, const Legality &Legal,
                                      Reporter &Report,
                                      ArrayRef<Function *> Needy) {
  TypeScan Scan(Legal);
  SmallPtrSet<Function *, 16> IsNeedy(Needy.begin(), Needy.end());
  rewriteConstantAddresses(M, Scan);

  SmallVector<GlobalValue *> Retyped;
  for (GlobalValue &Global : M.global_values())
    if (hasIllegalType(Global, Scan))
      Retyped.push_back(&Global);
  SmallVector<Function *> Bodies;
  for (Function &F : M)
    if (!F.isDeclaration() && (hasIllegalType(F, Scan) || IsNeedy.contains(&F)))
      Bodies.push_back(&F);
  if (!checkRewritable(Retyped, Bodies, Scan, Report))
    return {};

  Storage Stored(M.getDataLayout(), Scan);
  // The handles follow a body into the function that replaces its old one.
  SmallVector<TrackingVH<Function>> Tracked(Bodies.begin(), Bodies.end());
  SymbolReplacer Symbols;
  for (GlobalValue *Global : Retyped) {
    if (auto *F = dyn_cast<Function>(Global))
      Symbols.add(*F, *retypeFunction(*F, Stored));
    else
      Symbols.add(*Global, *retypeVariable(*cast<GlobalVariable>(Global),
                                           Stored, Report));
  }
  Symbols.replaceAndErase();
  for (Function *F : Tracked)
    legalizeBody(*F, Scan, Stored);
  return SmallVector<Function *>(Tracked.begin(), Tracked.end());
}

void legalizeTypes(Module &M, const Legality &Legal, Reporter &Report) {
  TypeScan Scan(Legal);
  SmallVector<Function *> Needy;
  for (Function &F : M)
    if (any_of(instructions(F),
               [&](Instruction &I) { return Scan.needsLegalization(I); }))
      Needy.push_back(&F);
  legalizeTypes(M, Legal, Report, Needy);
}

} // namespace SPIRV
