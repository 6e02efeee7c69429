//===- Needs.cpp - Which function needs which step ------------------------===//

#include "Lowering/Needs.h"

#include "IR/DeadBlocks.h"
#include "Lowering/Expand/ExpansionTable.h"
#include "Lowering/Import/Import.h"
#include "Lowering/Instructions/Oversized.h"
#include "Lowering/Instructions/Rounding.h"
#include "Mapping/ListedDecorations.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

Needs::Needs(Module &M, StepContext Context)
    : M(M), Context(Context), Types(Context.Legal) {
  scanModule();
}

/// Most instructions have legal types, no 16-bit floats and no constant
/// expressions, which one look at their operands shows.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool
Needs::hasOrdinaryValues(const Instruction &I) {
  auto IsOrdinary = [&](Type *Ty) {
    return Ordinary.contains(Ty) ||
           Ordinary.addIf(Ty, Types.isLegal(Ty) &&
                                  !Ty->getScalarType()->is16bitFPTy());
  };
  for (const Value *Operand : I.operands())
    if (isa<ConstantExpr, ConstantAggregate>(Operand) ||
        !IsOrdinary(Operand->getType()))
      return false;
  return IsOrdinary(I.getType());
}

LLVM_ATTRIBUTE_ALWAYS_INLINE Needs::NeedSet Needs::scan(const Instruction &I) {
  const Legality &Legal = Context.Legal;
  NeedSet Found = 0;
  auto Note = [&](Need Wanted, bool Applies) {
    Found |= Applies ? only(Wanted) : 0;
  };
  switch (I.getOpcode()) {
  case Instruction::Call:
    if (const auto *Call = dyn_cast<IntrinsicInst>(&I)) {
      Note(Need::Intrinsics, Context.Intrinsics.ruleToApply(*Call, Legal));
      Note(Need::ArgumentLists, usesArgumentList(I));
      Note(Need::Allocas, usesDynamicStack(I, Legal));
    } else {
      Note(Need::EmptyAssembly, !Legal.InlineAssembly && isEmptyAssembly(I));
      Note(Need::IndirectCalls, cast<CallInst>(I).isIndirectCall());
    }
    break;
  case Instruction::Load:
    Note(Need::Atomics,
         cast<LoadInst>(I).isAtomic() && isIllegalAtomic(I, Legal));
    break;
  case Instruction::Store:
    Note(Need::Atomics,
         cast<StoreInst>(I).isAtomic() && isIllegalAtomic(I, Legal));
    break;
  case Instruction::AtomicRMW:
  case Instruction::AtomicCmpXchg:
    Note(Need::Atomics, isIllegalAtomic(I, Legal));
    break;
  case Instruction::Alloca:
    Note(Need::Allocas, usesDynamicStack(I, Legal));
    break;
  case Instruction::VAArg:
    Note(Need::ArgumentLists, true);
    break;
  case Instruction::Select:
    Note(Need::AggregateSelects, isIllegalSelect(I, Legal));
    break;
  case Instruction::Switch:
    Note(Need::HugeSwitches, isHugeSwitch(I));
    break;
  case Instruction::PHI:
    Note(Need::WidePhis, isWidePhi(I));
    break;
  case Instruction::Freeze:
    Note(Need::Freezes, !Legal.Freeze);
    break;
  default:
    Note(Need::HostJumps, I.isTerminator() && isHostJump(I));
  }
  // Only a call or a decoration can name a rounding mode.
  if (isa<CallInst>(I) || I.hasMetadataOtherThanDebugLoc())
    Note(Need::Rounding, isIllegalRounding(I, Context));
  if (hasOrdinaryValues(I)) {
    Note(Need::Types, Types.needsLegalOperation(I));
    return Found;
  }
  Note(Need::BFloats, isIllegalOnBFloat(I, Context));
  Note(Need::ConstantExpressions, usesConstantExpression(I));
  Note(Need::Types, Types.needsLegalization(I));
  return Found;
}

Needs::NeedSet Needs::scan(const Function &F) {
  NeedSet Found = 0;
  for (const BasicBlock &Block : F)
    for (const Instruction &I : Block)
      Found |= scan(I);
  return Found;
}

static bool changesValueByDecoration(const Instruction &I) {
  if (!I.hasMetadataOtherThanDebugLoc() || isa<LoadInst, StoreInst>(I))
    return false;
  return listedRounding(I).value_or(FPRoundingMode::RTE) !=
             FPRoundingMode::RTE ||
         findListedDecoration(I, Decoration::SaturatedConversion);
}

void Needs::scanModule() {
  Functions.clear();
  OfSymbols = 0;
  for (const GlobalValue &Global : M.global_values())
    if (Types.needsLegalization(Global))
      OfSymbols |= only(Need::Types);
  for (Function &F : M) {
    if (NeedSet Found = scan(F)) {
      // Dead code may define a value by itself, and is no cause for an error.
      if (eraseUnreachableBlocks(F))
        Found = scan(F);
      for (Instruction &I : instructions(F))
        if (changesValueByDecoration(I) && !isIllegalRounding(I, Context) &&
            (scan(I) & (only(Need::Types) | only(Need::BFloats) |
                        only(Need::Intrinsics))))
          Context.Report.error(
              &I, "SPIR-V lacks this operation on these types, and its "
                  "emulation cannot round or saturate as decorated");
      Functions.emplace_back(&F, Found);
    }
  }
}

bool Needs::any(Need Wanted) const {
  return (OfSymbols & only(Wanted)) || any_of(Functions, [&](auto Entry) {
           return Entry.second & only(Wanted);
         });
}

SmallVector<Function *> Needs::functionsWith(Need Wanted) const {
  SmallVector<Function *> Needy;
  for (auto [F, Found] : Functions)
    if (Found & only(Wanted))
      Needy.push_back(F);
  return Needy;
}

void Needs::meet(Need Wanted, void (*Step)(Function &, StepContext)) {
  if (Functions.empty())
    return;
  Module::iterator Last = std::prev(M.end());
  for (auto &[F, Found] : Functions) {
    if (!(Found & only(Wanted)))
      continue;
    Step(*F, Context);
    Found = scan(*F);
  }
  for (Function &F : make_range(std::next(Last), M.end()))
    if (NeedSet Found = scan(F))
      Functions.emplace_back(&F, Found);
}

} // namespace SPIRV
