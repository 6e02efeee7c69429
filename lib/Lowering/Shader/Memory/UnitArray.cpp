//===- UnitArray.cpp - A variable that is accessed in units of one type ---===//

#include "Lowering/Shader/Memory/UnitArray.h"

#include "IR/Editing.h"
#include "Lowering/Shader/Memory/Packing.h"
#include "Mapping/MemoryModel.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace SPIRV {

/// Adds the numbers, pointers and opaque types that \p Ty is made of.
static void addScalars(Type *Ty, SmallSetVector<Type *, 4> &Scalars) {
  if (!Ty->isAggregateType())
    Scalars.insert(Ty->getScalarType());
  else
    for (Type *Member : Ty->subtypes())
      addScalars(Member, Scalars);
}

Type *chooseUnit(ArrayRef<MemoryUse> Accesses, uint64_t Granule, bool IsShared,
                 LLVMContext &Context) {
  Type *Word = Type::getInt32Ty(Context);
  if (Accesses.empty())
    return Word;
  const DataLayout &Layout = Accesses.front().instruction().getDataLayout();
  SmallSetVector<Type *, 4> Types, Scalars;
  uint64_t Alignment = UINT64_MAX, WidestAtomic = 0;
  for (MemoryUse Access : Accesses) {
    Types.insert(Access.type());
    Alignment =
        std::min(Alignment, std::max(Granule, Access.alignment().value()));
    if (IsShared && Access.instruction().isAtomic())
      WidestAtomic = std::max(WidestAtomic, Access.alignment().value());
  }
  for (Type *Ty : Types)
    addScalars(Ty, Scalars);
  if (any_of(Scalars, IsaPred<TargetExtType>))
    return Types.size() == 1 && isa<TargetExtType>(Types[0]) ? Types[0]
                                                             : nullptr;
  if (WidestAtomic)
    return Type::getIntNTy(Context, 8 * WidestAtomic);

  // An aggregate may be packed, and a bool has no size.
  if (any_of(Types, [](Type *Ty) {
        return Ty->isAggregateType() || Ty->isIntOrIntVectorTy(1);
      }))
    return Word;
  if (Types.size() == 1 && Layout.getTypeAllocSize(Types[0]) <= Alignment)
    return Types[0];
  uint64_t Size = Layout.getTypeStoreSize(Scalars[0]);
  if (Size > Alignment || any_of(Scalars, [&](Type *Ty) {
        return Layout.getTypeStoreSize(Ty) != Size;
      }))
    return Word;
  // Copies and fills use integers, whatever the object holds.
  const auto *Float =
      find_if(Scalars, [](Type *Ty) { return Ty->isFloatingPointTy(); });
  return Float != Scalars.end() ? *Float : Type::getIntNTy(Context, 8 * Size);
}

namespace {

class UnitAccess {
public:
  UnitAccess(const UnitArray &Array, MemoryUse Access, Value *Offset,
             uint64_t Granule)
      : Array(Array), I(Access.instruction()), Ty(Access.type()),
        Layout(I.getDataLayout()), B(&I), Offset(Offset), Granule(Granule),
        UnitBytes(Layout.getTypeAllocSize(Array.Unit)),
        Bytes(Layout.getTypeStoreSize(Ty)),
        PieceBytes(MinAlign(
            MinAlign(std::max(Granule, Access.alignment().value()), UnitBytes),
            Bytes)),
        Bits(B.getIntNTy(8 * UnitBytes)) {}

  /// Returns the result of the access, or null if it has none.
  Value *lower() {
    if (MemoryUse(I).isOfMatrix())
      return redirectMatrixAccess(I, addressOf(0), Array.Unit);
    if (I.isAtomic() && Array.IsShared)
      return lowerAtomic();
    if (isa<LoadInst>(I))
      return load();
    Value *Old = isa<StoreInst>(I) ? nullptr : load();
    auto [New, Result] = apply(Old);
    store(New);
    return Result;
  }

private:
  bool isWhole() const {
    return Ty == Array.Unit &&
           (Ty->isVectorTy() || Ty->isTargetExtTy() || PieceBytes == UnitBytes);
  }

  /// Returns the offset of a piece in bytes.
  Value *positionOf(uint64_t Piece) {
    return B.CreateAdd(B.CreateShl(Offset, Log2_64(Granule)),
                       B.getInt32(Piece * PieceBytes));
  }
  Value *shiftOf(uint64_t Piece) {
    return B.CreateZExt(
        B.CreateShl(B.CreateAnd(positionOf(Piece), UnitBytes - 1), 3), Bits);
  }
  Value *mask() { return ConstantInt::get(Bits, maxUIntN(8 * PieceBytes)); }

  /// Returns a pointer to the unit that holds a piece. It is never a constant.
  Value *addressOf(uint64_t Piece) {
    if (Array.Held == Array.Unit)
      return Array.Variable;
    Value *Index =
        PieceBytes == UnitBytes || isWhole()
            ? B.CreateAdd(B.CreateLShr(Offset, Log2_64(UnitBytes / Granule)),
                          B.getInt32(Piece))
            : B.CreateLShr(positionOf(Piece), Log2_64(UnitBytes));
    return B.Insert(GetElementPtrInst::Create(Array.Held, Array.Variable,
                                              {B.getInt32(0), Index}));
  }

  LoadInst *loadUnit(Value *Address) {
    return B.CreateAlignedLoad(Array.Unit, Address, Align(UnitBytes),
                               I.isVolatile());
  }
  void storeUnit(Value *Unit, Value *Address) {
    B.CreateAlignedStore(castBits(B, Unit, Array.Unit), Address,
                         Align(UnitBytes), I.isVolatile());
  }
  SyncScope::ID groupScope() {
    return syncScopeOf(B.getContext(), Scope::Workgroup);
  }

  Value *load() {
    if (isWhole())
      return loadUnit(addressOf(0));
    if (!Bytes)
      return PoisonValue::get(Ty);
    SmallVector<Value *> Pieces;
    for (uint64_t Piece = 0; Piece < Bytes / PieceBytes; ++Piece) {
      LoadInst *Unit = loadUnit(addressOf(Piece));
      Value *Read = castBits(B, Unit, Bits);
      if (PieceBytes < UnitBytes) {
        if (Array.IsShared)
          Unit->setAtomic(AtomicOrdering::Monotonic, groupScope());
        Read = B.CreateAnd(B.CreateLShr(Read, shiftOf(Piece)), mask());
      }
      Pieces.push_back(Read);
    }
    return Packer{B, Layout, PieceBytes}.join(Ty, Pieces);
  }

  void store(Value *Stored) {
    if (isWhole())
      return storeUnit(Stored, addressOf(0));
    SmallVector<Value *> Pieces(Bytes / PieceBytes, ConstantInt::get(Bits, 0));
    if (Bytes)
      Packer{B, Layout, PieceBytes}.split(Stored, Pieces);
    for (auto [Number, Piece] : enumerate(Pieces)) {
      Value *Address = addressOf(Number);
      if (PieceBytes == UnitBytes) {
        storeUnit(Piece, Address);
        continue;
      }
      Value *Shift = shiftOf(Number);
      Value *Kept = B.CreateNot(B.CreateShl(mask(), Shift));
      Value *Field = B.CreateShl(B.CreateAnd(Piece, mask()), Shift);
      if (!Array.IsShared) {
        storeUnit(B.CreateOr(B.CreateAnd(loadUnit(Address), Kept), Field),
                  Address);
        continue;
      }
      for (auto [Operation, Operand] : {std::pair(AtomicRMWInst::And, Kept),
                                        std::pair(AtomicRMWInst::Or, Field)})
        B.CreateAtomicRMW(Operation, Address, Operand, Align(UnitBytes),
                          AtomicOrdering::Monotonic, groupScope());
    }
  }

  /// Returns what the access stores over \p Old, and its result.
  std::pair<Value *, Value *> apply(Value *Old) {
    if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
      return {buildAtomicRMWValue(Update->getOperation(), B, Old,
                                  Update->getValOperand()),
              Old};
    auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I);
    if (!Swap)
      return {I.getOperand(0), nullptr};
    Value *IsEqual = B.CreateICmpEQ(Old, Swap->getCompareOperand());
    Value *Pair = B.CreateInsertValue(PoisonValue::get(I.getType()), Old, 0);
    Pair = B.CreateInsertValue(Pair, IsEqual, 1);
    return {B.CreateSelect(IsEqual, Swap->getNewValOperand(), Old), Pair};
  }

  AtomicOrdering order() const {
    if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
      return Swap->getMergedOrdering();
    if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
      return Update->getOrdering();
    auto *Load = dyn_cast<LoadInst>(&I);
    return getMergedAtomicOrdering(Load ? Load->getOrdering()
                                        : cast<StoreInst>(I).getOrdering(),
                                   AtomicOrdering::Monotonic);
  }

  Value *lowerAtomic() {
    if (Ty == Array.Unit) {
      Value *Address = addressOf(0);
      Instruction *Copy = B.Insert(I.clone());
      MemoryUse(*Copy).pointer() = Address;
      return Copy;
    }

    // A float, or half of a unit, takes a loop. Each block that uses a logical
    // pointer makes its own.
    SyncScope::ID Reach = *getAtomicSyncScopeID(&I);
    Type *Field = B.getIntNTy(8 * Bytes);
    Value *Shift = Bytes < UnitBytes ? shiftOf(0) : ConstantInt::get(Bits, 0);
    auto FieldOf = [&](Value *Unit) {
      return castBits(B, B.CreateTrunc(B.CreateLShr(Unit, Shift), Field), Ty);
    };
    LoadInst *First = loadUnit(addressOf(0));
    First->setAtomic(isa<LoadInst>(I) ? order() : AtomicOrdering::Monotonic,
                     Reach);
    if (isa<LoadInst>(I))
      return FieldOf(First);

    BasicBlock *Loop = I.getParent()->splitBasicBlock(&I, "atomic.retry");
    BasicBlock *Done = Loop->splitBasicBlock(&I, "atomic.done");
    Loop->getTerminator()->eraseFromParent();
    B.SetInsertPoint(Loop);
    PHINode *Seen = B.CreatePHI(Bits, 2);
    Seen->addIncoming(First, First->getParent());
    Seen->addIncoming(First, Loop);
    auto [New, Result] = apply(FieldOf(Seen));
    Value *Others = B.CreateAnd(Seen, B.CreateNot(B.CreateShl(mask(), Shift)));
    Value *Changed = B.CreateOr(
        Others,
        B.CreateShl(B.CreateZExt(castBits(B, New, Field), Bits), Shift));
    Value *Swap =
        B.CreateAtomicCmpXchg(addressOf(0), Seen, Changed, Align(UnitBytes),
                              order(), AtomicOrdering::Monotonic, Reach);
    Seen->setIncomingValue(1, B.CreateExtractValue(Swap, 0));
    B.CreateCondBr(B.CreateExtractValue(Swap, 1), Done, Loop);
    return Result;
  }

  const UnitArray &Array;
  Instruction &I;
  Type *Ty;
  const DataLayout &Layout;
  FoldingBuilder B;
  Value *Offset;
  uint64_t Granule, UnitBytes, Bytes;
  /// The value moves in pieces of this size, each of which lies in one unit.
  uint64_t PieceBytes;
  Type *Bits;
};

} // namespace

void UnitArray::lower(MemoryUse Access, Value *Offset, uint64_t Granule) const {
  replace(Access.instruction(),
          UnitAccess(*this, Access, Offset, Granule).lower());
}

} // namespace SPIRV
