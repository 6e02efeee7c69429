//===- EmptyAssembly.cpp - Inline assembly that has no text ---------------===//
//
// C's compiler barriers and Rust's black_box only hide things from the
// optimizer, so they need no assembler.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/Import.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;

namespace SPIRV {

/// Returns the input that is tied to each output, if each has one of its type.
static std::optional<SmallVector<Value *, 2>> tiedInputs(const CallInst &Call) {
  InlineAsm::ConstraintInfoVector Constraints =
      cast<InlineAsm>(Call.getCalledOperand())->ParseConstraints();
  Type *Ty = Call.getType();
  SmallVector<Value *, 2> Tied;
  for (const InlineAsm::ConstraintInfo &Output : Constraints) {
    if (Output.Type != InlineAsm::isOutput || Output.isIndirect)
      continue;
    if (!Output.hasMatchingInput())
      return std::nullopt;
    Value *Input = Call.getArgOperand(
        count_if(ArrayRef(Constraints).take_front(Output.MatchingInput),
                 [](const auto &Earlier) { return Earlier.hasArg(); }));
    if (Input->getType() !=
        (Ty->isStructTy() ? Ty->getStructElementType(Tied.size()) : Ty))
      return std::nullopt;
    Tied.push_back(Input);
  }
  return Tied;
}

bool isEmptyAssembly(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || !Call->isInlineAsm())
    return false;
  StringRef Text = cast<InlineAsm>(Call->getCalledOperand())->getAsmString();
  return Text.trim().empty() && tiedInputs(*Call);
}

void removeEmptyAssembly(Function &F, StepContext) {
  for (Instruction *I : findBackwards(F, isEmptyAssembly)) {
    auto &Call = cast<CallInst>(*I);
    IRBuilder<> B(I);
    // A driver's optimizer must not move accesses across it either.
    if (StringRef(
            cast<InlineAsm>(Call.getCalledOperand())->getConstraintString())
            .contains("~{memory}"))
      B.CreateFence(AtomicOrdering::AcquireRelease, SyncScope::SingleThread);
    Value *Result = nullptr;
    SmallVector<Value *, 2> Inputs = *tiedInputs(Call);
    for (auto [Index, Input] : enumerate(Inputs))
      Result = I->getType()->isStructTy()
                   ? B.CreateInsertValue(
                         Result ? Result : PoisonValue::get(I->getType()),
                         Input, Index)
                   : Input;
    replace(*I, Result);
  }
}

} // namespace SPIRV
