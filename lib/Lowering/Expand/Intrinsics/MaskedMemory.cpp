//===- MaskedMemory.cpp - Loads and stores of some lanes ------------------===//
//
// Memory behind an inactive lane may not exist, so each lane has a branch.
//
//===----------------------------------------------------------------------===//

#include "IR/LLVMCompat.h"
#include "Lowering/Expand/Expansion.h"

#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// Finds the memory of each lane in turn.
class LaneWalk {
public:
  LaneWalk(Expansion &E, unsigned PointerIndex, Type *Vector, Value *Mask)
      : LaneWalk(E, PointerIndex, Vector, Mask,
                 compat::maskedAlignment(E.intrinsic(), PointerIndex)) {}
  LaneWalk(Expansion &E, unsigned PointerIndex, Type *Vector, Value *Mask,
           Align Base)
      : E(E), Pointer(E.arg(PointerIndex)), Element(Vector->getScalarType()),
        Mask(Mask), Bits(E.layout().getTypeSizeInBits(Element)), Base(Base),
        Position(E.getInt32(0)) {}

  bool hasAddressableLanes() const { return Bits % 8 == 0; }

  /// Runs \p Access where \p Lane is active, and returns its result or else
  /// \p Otherwise.
  Value *visit(unsigned Lane, Value *Otherwise,
               function_ref<Value *(Value *Address, Align)> Access) {
    Value *IsActive = E.CreateExtractElement(Mask, Lane);
    Value *Index = E.getInt32(Lane);
    if (isPacked()) {
      Index = Position;
      Position = E.CreateAdd(Index, E.CreateZExt(IsActive, Index->getType()));
    }
    if (isa<ConstantData>(IsActive))
      return IsActive == E.getTrue() ? Access(address(Index), alignment())
                                     : Otherwise;
    BasicBlock *Before = E.GetInsertBlock();
    Instruction *Then =
        SplitBlockAndInsertIfThen(IsActive, E.intrinsic().getIterator(),
                                  /*Unreachable=*/false);
    E.SetInsertPoint(Then);
    Value *Accessed = Access(address(Index), alignment());
    E.SetInsertPoint(&E.intrinsic());
    if (!Otherwise)
      return nullptr;
    PHINode *Result = E.CreatePHI(Element, 2);
    Result->addIncoming(Accessed, Then->getParent());
    Result->addIncoming(Otherwise, Before);
    return Result;
  }

private:
  /// Whether the active lanes lie side by side in memory.
  bool isPacked() const {
    return E.id() == Intrinsic::masked_expandload ||
           E.id() == Intrinsic::masked_compressstore;
  }

  Align alignment() const {
    return Pointer->getType()->isVectorTy() ? Base
                                            : commonAlignment(Base, Bits / 8);
  }

  Value *address(Value *Index) {
    if (Pointer->getType()->isVectorTy())
      return E.CreateExtractElement(Pointer, Index);
    // A vector has no padding between its lanes, even where an array has.
    if (isPacked() || Bits == E.layout().getTypeAllocSizeInBits(Element))
      return E.CreateGEP(Element, Pointer, Index);
    return E.CreatePtrAdd(Pointer, E.CreateMul(Index, E.getInt32(Bits / 8)));
  }

  Expansion &E;
  Value *Pointer;
  Type *Element;
  Value *Mask;
  uint64_t Bits;
  Align Base;
  Value *Position;
};

} // namespace

static constexpr StringLiteral NoAddress =
    "a lane that is no whole number of bytes has no address";

Value *expandMaskedLoad(Expansion &E) {
  E.clearFastMathFlags();
  unsigned Last = E.intrinsic().arg_size() - 1;
  LaneWalk Walk(E, 0, E.type(), E.arg(Last - 1));
  if (!Walk.hasAddressableLanes())
    return E.refuse(NoAddress);
  Value *Result = PoisonValue::get(E.type());
  for (unsigned Lane : seq(lanesOf(E.type()))) {
    Value *Inactive = E.CreateExtractElement(E.arg(Last), Lane);
    Value *Element =
        Walk.visit(Lane, Inactive, [&](Value *Address, Align Alignment) {
          return E.CreateAlignedLoad(Inactive->getType(), Address, Alignment);
        });
    Result = E.CreateInsertElement(Result, Element, Lane);
  }
  return Result;
}

Value *expandMaskedStore(Expansion &E) {
  Value *Vector = E.arg(0);
  LaneWalk Walk(E, 1, Vector->getType(), E.arg(E.intrinsic().arg_size() - 1));
  if (!Walk.hasAddressableLanes())
    return E.refuse(NoAddress);
  for (unsigned Lane : seq(lanesOf(Vector->getType())))
    Walk.visit(Lane, nullptr, [&](Value *Address, Align Alignment) {
      return E.CreateAlignedStore(E.CreateExtractElement(Vector, Lane), Address,
                                  Alignment);
    });
  return nullptr;
}

/// Lanes may share a bucket, so each is updated in turn.
Value *expandHistogram(Expansion &E) {
  Value *Step = E.arg(1);
  Type *Ty = Step->getType();
  if (!E.arg(0)->getType()->isPtrOrPtrVectorTy() || Ty->isVectorTy())
    return E.refuse("it needs a vector of pointers, and one number");
  StringRef Name = Intrinsic::getBaseName(E.id());
  Intrinsic::ID Combine = Name.ends_with(".sat")    ? Intrinsic::uadd_sat
                          : Name.ends_with(".umin") ? Intrinsic::umin
                          : Name.ends_with(".umax") ? Intrinsic::umax
                                                    : Intrinsic::not_intrinsic;
  LaneWalk Walk(E, 0, Ty, E.arg(2), E.layout().getABITypeAlign(Ty));
  for (unsigned Lane : seq(lanesOf(E.arg(0)->getType())))
    Walk.visit(Lane, nullptr, [&](Value *Bucket, Align Alignment) {
      Value *Old = E.CreateAlignedLoad(Ty, Bucket, Alignment);
      return E.CreateAlignedStore(
          Combine ? E.CreateBinaryIntrinsic(Combine, Old, Step)
                  : E.CreateAdd(Old, Step),
          Bucket, Alignment);
    });
  return nullptr;
}

} // namespace SPIRV
