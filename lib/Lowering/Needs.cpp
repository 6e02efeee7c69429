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

Needs::NeedSet Needs::scan(const Instruction &I) {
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
    }
    break;
  case Instruction::Load:
  case Instruction::Store:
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
  Note(Need::Rounding, isIllegalRounding(I, Context));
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
