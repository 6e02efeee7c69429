//===- Copies.cpp - Copies and fills, as loads and stores -----------------===//

#include "IR/CountedLoop.h"
#include "Lowering/Shader/Memory/Memory.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

/// A longer copy becomes a loop.
static constexpr uint64_t MostUnrolledUnits = 64;

/// Returns the widest unit, up to a word, that divides the whole copy.
static Align unitOf(MemIntrinsic &Call) {
  const DataLayout &Layout = Call.getDataLayout();
  auto AlignmentOf = [&](unsigned At) {
    return std::max(Call.getParamAlign(At).valueOrOne(),
                    Call.getArgOperand(At)->getPointerAlignment(Layout));
  };
  unsigned Zeros =
      computeKnownBits(Call.getLength(), Layout).countMinTrailingZeros();
  return std::min({AlignmentOf(0), AlignmentOf(isa<MemTransferInst>(Call)),
                   Align(1U << std::min(Zeros, 2U))});
}

/// Returns whether a move must start at its end, or null if it never must.
static Value *goesBackwards(IRBuilderBase &B, MemIntrinsic &Call) {
  auto *Move = dyn_cast<MemMoveInst>(&Call);
  if (!Move)
    return nullptr;
  Value *From = Move->getRawSource(), *To = Move->getRawDest();
  const Value *Source = getUnderlyingObject(From),
              *Target = getUnderlyingObject(To);
  if (Source != Target && isa<AllocaInst, GlobalVariable>(Source) &&
      isa<AllocaInst, GlobalVariable>(Target))
    return nullptr;
  return B.CreateICmpULT(B.CreateAddrSpaceCast(From, To->getType()), To);
}

void expandCopy(MemIntrinsic &Call) {
  IRBuilder<> B(&Call);
  Align Unit = unitOf(Call);
  Type *Ty = B.getIntNTy(8 * Unit.value());
  Type *Index = Call.getDataLayout().getIndexType(Call.getRawDest()->getType());
  Value *Count =
      B.CreateLShr(B.CreateZExtOrTrunc(Call.getLength(), Index), Log2(Unit));
  Value *Pattern = nullptr;
  if (auto *Fill = dyn_cast<MemSetInst>(&Call))
    Pattern = B.CreateMul(B.CreateZExt(Fill->getValue(), Ty),
                          B.getInt(APInt::getSplat(8 * Unit.value(), {8, 1})));
  auto Read = [&](Value *At) -> Value * {
    if (Pattern)
      return Pattern;
    return B.CreateAlignedLoad(Ty, B.CreateGEP(Ty, Call.getArgOperand(1), At),
                               Unit, Call.isVolatile());
  };
  auto Write = [&](Value *At, Value *Piece) {
    B.CreateAlignedStore(Piece, B.CreateGEP(Ty, Call.getRawDest(), At), Unit,
                         Call.isVolatile());
  };

  if (auto *Known = dyn_cast<ConstantInt>(Count);
      Known && Known->getZExtValue() <= MostUnrolledUnits) {
    SmallVector<Value *> Pieces;
    while (Pieces.size() < Known->getZExtValue())
      Pieces.push_back(Read(ConstantInt::get(Index, Pieces.size())));
    for (auto [At, Piece] : enumerate(Pieces))
      Write(ConstantInt::get(Index, At), Piece);
  } else {
    Value *IsBackwards = goesBackwards(B, Call);
    Instruction *Start =
        Known ? &Call
              : SplitBlockAndInsertIfThen(B.CreateIsNotNull(Count),
                                          Call.getIterator(), false);
    B.SetInsertPoint(Start);
    Value *At = insertCountedLoop(B, Count);
    if (IsBackwards)
      At = B.CreateSelect(IsBackwards, B.CreateAdd(Count, B.CreateNot(At)), At);
    Write(At, Read(At));
  }
  Call.eraseFromParent();
}

void expandCopies(Function &F) {
  for (Instruction *Call :
       findBackwards(F, IsaPred<MemSetInst, MemTransferInst>))
    expandCopy(*cast<MemIntrinsic>(Call));
}

} // namespace SPIRV
