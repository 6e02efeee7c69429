//===- DeviceMemory.cpp - Addresses as integers, and aligned accesses -----===//

#include "Lowering/Shader/Memory/Access.h"
#include "Lowering/Shader/Memory/Memory.h"
#include "Lowering/Shader/Memory/Packing.h"

#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

static bool isIntegerPointer(const Type *Ty) {
  return Ty->isPointerTy() &&
         Ty->getPointerAddressSpace() < ShaderSpace::Function;
}

namespace {

/// Vulkan wants each access aligned to its scalars ("Vulkan Environment for
/// SPIR-V", VUID-StandaloneSpirv-PhysicalStorageBuffer64-06314).
class DeviceAccess {
public:
  explicit DeviceAccess(MemoryUse Access)
      : Access(Access), I(Access.instruction()), Layout(I.getDataLayout()),
        B(&I) {}

  void lower() {
    if (I.isAtomic())
      lowerAtomic();
    else if (isNative(Access.type(), Access.alignment()))
      return;
    else if (isa<LoadInst>(I))
      replace(I, load(I.getType(), 0));
    else {
      store(I.getOperand(0), 0);
      I.eraseFromParent();
    }
  }

private:
  bool isNative(Type *Ty, Align Alignment) const {
    return !Ty->isAggregateType() && !Ty->isIntegerTy(1) &&
           Alignment >= Layout.getTypeStoreSize(Ty->getScalarType());
  }

  Align alignmentAt(uint64_t Offset) const {
    return commonAlignment(Access.alignment(), Offset);
  }

  Value *addressAt(uint64_t Offset) {
    Type *Ty = Access.pointer()->getType();
    Value *Base = B.CreatePtrToInt(Access.pointer(), B.getInt64Ty());
    return B.CreateIntToPtr(B.CreateAdd(Base, B.getInt64(Offset)), Ty);
  }

  /// Returns the size of the integers in which a value of \p Ty moves.
  uint64_t pieceOf(Type *Ty, uint64_t Offset) const {
    return MinAlign(alignmentAt(Offset).value(), Layout.getTypeStoreSize(Ty));
  }

  Value *load(Type *Ty, uint64_t Offset) {
    if (isNative(Ty, alignmentAt(Offset)))
      return B.CreateAlignedLoad(Ty, addressAt(Offset), alignmentAt(Offset),
                                 I.isVolatile());
    if (Ty->isAggregateType()) {
      Value *Whole = PoisonValue::get(Ty);
      for (auto [Number, P] : enumerate(partsOf(Ty, Layout)))
        Whole =
            B.CreateInsertValue(Whole, load(P.Ty, Offset + P.Offset), Number);
      return Whole;
    }
    uint64_t Piece = pieceOf(Ty, Offset);
    SmallVector<Value *> Pieces;
    for (uint64_t At = 0; At < Layout.getTypeStoreSize(Ty); At += Piece)
      Pieces.push_back(load(B.getIntNTy(8 * Piece), Offset + At));
    return Packer{B, Layout, Piece}.join(Ty, Pieces);
  }

  void store(Value *Stored, uint64_t Offset) {
    Type *Ty = Stored->getType();
    if (isNative(Ty, alignmentAt(Offset))) {
      B.CreateAlignedStore(Stored, addressAt(Offset), alignmentAt(Offset),
                           I.isVolatile());
    } else if (Ty->isAggregateType()) {
      for (auto [Number, P] : enumerate(partsOf(Ty, Layout)))
        store(B.CreateExtractValue(Stored, Number), Offset + P.Offset);
    } else {
      uint64_t Piece = pieceOf(Ty, Offset);
      SmallVector<Value *> Pieces(Layout.getTypeStoreSize(Ty) / Piece,
                                  B.getIntN(8 * Piece, 0));
      Packer{B, Layout, Piece}.split(Stored, Pieces);
      for (auto [Number, Bits] : enumerate(Pieces))
        store(Bits, Offset + Number * Piece);
    }
  }

  /// Even to load or exchange a float takes an extension in Vulkan.
  void lowerAtomic() {
    Type *Ty = Access.type();
    auto *Update = dyn_cast<AtomicRMWInst>(&I);
    if (!Ty->isFloatingPointTy() ||
        (Update && Update->isFloatingPointOperation()))
      return;
    Type *Bits = B.getIntNTy(Ty->getScalarSizeInBits());
    Instruction *Copy = I.clone();
    if (!isa<LoadInst>(I)) {
      Use &Operand = Copy->getOperandUse(Update != nullptr);
      Operand = B.CreateBitCast(Operand, Bits);
    }
    B.Insert(Copy);
    if (!isa<StoreInst>(I))
      Copy->mutateType(Bits);
    replace(I, isa<StoreInst>(I) ? nullptr : B.CreateBitCast(Copy, Ty));
  }

  MemoryUse Access;
  Instruction &I;
  const DataLayout &Layout;
  FoldingBuilder B;
};

} // namespace

/// Returns what replaces \p I, or null if it stays.
static Value *lowerAddress(Instruction &I) {
  FoldingBuilder B(&I);
  Type *Address = B.getInt64Ty();
  Value *First = I.getOperand(0);
  if (isa<IntToPtrInst>(I) && First->getType() != Address)
    return B.CreateIntToPtr(B.CreateZExt(First, Address), I.getType());
  if (!isIntegerPointer(First->getType()))
    return nullptr;
  if (isa<PtrToIntInst>(I) && I.getType() == Address)
    return nullptr;
  Value *Number = B.CreatePtrToInt(First, Address);
  if (auto *Compare = dyn_cast<ICmpInst>(&I))
    return B.CreateICmp(Compare->getPredicate(), Number,
                        B.CreatePtrToInt(I.getOperand(1), Address));
  if (isa<GetElementPtrInst>(I))
    Number = B.CreateAdd(Number, emitGEPOffset(&B, I.getDataLayout(), &I,
                                               /*NoAssumptions=*/true));
  return I.getType()->isPointerTy() ? B.CreateIntToPtr(Number, I.getType())
                                    : B.CreateTrunc(Number, I.getType());
}

void lowerDeviceMemory(Function &F, Reporter &Report) {
  for (Instruction *I : to_vector(make_pointer_range(instructions(F)))) {
    if (isa<GetElementPtrInst, ICmpInst, CastInst>(I)) {
      if (Value *Lowered = lowerAddress(*I); Lowered && Lowered != I)
        replace(*I, Lowered);
      continue;
    }
    if (!MemoryUse::covers(*I) || MemoryUse(*I).isOfMatrix() ||
        !isIntegerPointer(MemoryUse(*I).pointer()->getType()))
      continue;
    if (MemoryUse(*I).type()->isTargetExtTy())
      Report.error(I, "a shader cannot keep an opaque value in a buffer");
    else if (!isa<LoadInst>(I) && isReadOnly(MemoryUse(*I).space()))
      Report.error(I, "constant memory cannot be written");
    else
      DeviceAccess(MemoryUse(*I)).lower();
  }
}

} // namespace SPIRV
