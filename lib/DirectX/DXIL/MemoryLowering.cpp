//===- MemoryLowering.cpp - Accesses to buffers and arrays of words -------===//
//
// DXIL cannot reinterpret memory, and its layout is not the kernel's. So all
// memory becomes words, and each byte keeps the offset that it had.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/MemoryLowering.h"

#include "DirectX/DXIL/Packing.h"

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

constexpr uint64_t MaxArrayBytes = 16 << 20, MaxAccessBytes = 1 << 16;

class AccessLowering {
public:
  AccessLowering(Value *Storage, const Access &A)
      : Storage(Storage), I(*A.At), Offset(A.Offset), B(A.At),
        IsBuffer(!Storage->getType()->isPointerTy()),
        IsShared(!IsBuffer && Storage->getType()->getPointerAddressSpace() ==
                                  GroupSharedSpace) {}

  Error run() {
    if (I.isAtomic())
      return lowerAtomic();
    Type *Ty = getLoadStoreType(&I);
    const DataLayout &Layout = I.getDataLayout();
    if (!isPlainData(Ty) || Layout.getTypeStoreSize(Ty) > MaxAccessBytes)
      return cannotExpress(I, "Direct3D's memory cannot hold this type");
    uint64_t Bytes = Layout.getTypeStoreSize(Ty);
    Unit = MinAlign(MinAlign(getLoadStoreAlignment(&I).value(), 4), Bytes);
    // Raw buffers take up to four 32- or 64-bit numbers as they are.
    bool IsWhole = IsBuffer && Unit == 4 && Ty->getScalarSizeInBits() >= 32 &&
                   partsOf(Ty, Layout).size() <= 4;
    SmallVector<Value *> Units(Bytes / Unit, B.getInt32(0));
    Packer Pack{B, Layout, Unit};

    if (isa<LoadInst>(I)) {
      if (IsWhole)
        return replace(loadFromBuffer(Ty, Offset));
      for (auto [Number, Piece] : enumerate(Units))
        Piece = loadUnit(offsetOfUnit(Number));
      return replace(Pack.join(Ty, Units));
    }
    if (IsBuffer && Unit == 1)
      return cannotExpress(I, "storing single bytes to a buffer needs atomics, "
                              "which the DirectX back end lacks");
    if (IsWhole) {
      storeToBuffer(I.getOperand(0), Offset);
    } else {
      Pack.split(I.getOperand(0), Units);
      for (auto [Number, Piece] : enumerate(Units))
        storeUnit(Piece, offsetOfUnit(Number));
    }
    return replace(nullptr);
  }

private:
  Error replace(Value *Result) {
    if (!I.use_empty())
      I.replaceAllUsesWith(Result);
    I.eraseFromParent();
    return Error::success();
  }

  Value *offsetOfUnit(size_t Number) {
    return B.CreateAdd(Offset, B.getInt32(Number * Unit));
  }
  Value *shiftInWord(Value *At) { return B.CreateShl(B.CreateAnd(At, 3), 3); }
  uint32_t unitMask() const { return maskTrailingOnes<uint32_t>(8 * Unit); }

  Value *wordAddress(Value *At) {
    Type *Words = isa<AllocaInst>(Storage)
                      ? cast<AllocaInst>(Storage)->getAllocatedType()
                      : cast<GlobalVariable>(Storage)->getValueType();
    return B.CreateGEP(Words, Storage, {B.getInt32(0), B.CreateLShr(At, 2)});
  }

  Value *loadFromBuffer(Type *Ty, Value *At) {
    return B.CreateExtractValue(
        B.CreateIntrinsic(Intrinsic::dx_resource_load_rawbuffer,
                          {Ty, Storage->getType()},
                          {Storage, At, PoisonValue::get(B.getInt32Ty())}),
        0);
  }

  void storeToBuffer(Value *V, Value *At) {
    B.CreateIntrinsic(Intrinsic::dx_resource_store_rawbuffer,
                      {Storage->getType(), V->getType()},
                      {Storage, At, PoisonValue::get(B.getInt32Ty()), V});
  }

  Value *loadUnit(Value *At) {
    Value *Word =
        IsBuffer
            ? loadFromBuffer(B.getInt32Ty(),
                             Unit == 4 ? At : B.CreateAnd(At, ~3u))
            : B.CreateLoad(B.getInt32Ty(), wordAddress(At), I.isVolatile());
    return Unit == 4
               ? Word
               : B.CreateAnd(B.CreateLShr(Word, shiftInWord(At)), unitMask());
  }

  void storeUnit(Value *Piece, Value *At) {
    if (IsBuffer)
      return storeToBuffer(B.CreateTrunc(Piece, B.getIntNTy(8 * Unit)), At);
    Value *Address = wordAddress(At);
    if (Unit < 4) {
      Value *Shift = shiftInWord(At);
      Value *Kept = B.CreateNot(B.CreateShl(B.getInt32(unitMask()), Shift));
      Piece = B.CreateShl(B.CreateAnd(Piece, unitMask()), Shift);
      // Other threads may be writing the rest of the word.
      if (IsShared) {
        B.CreateAtomicRMW(AtomicRMWInst::And, Address, Kept, Align(4), Order);
        B.CreateAtomicRMW(AtomicRMWInst::Or, Address, Piece, Align(4), Order);
        return;
      }
      Piece = B.CreateOr(
          B.CreateAnd(B.CreateLoad(B.getInt32Ty(), Address), Kept), Piece);
    }
    B.CreateStore(Piece, Address, I.isVolatile());
  }

  Error lowerAtomic() {
    if (!IsShared)
      return cannotExpress(I, "the DirectX back end has no atomics on buffers, "
                              "only on local memory");
    auto *Update = dyn_cast<AtomicRMWInst>(&I);
    Type *Ty = isa<LoadInst>(I) ? I.getType()
                                : I.getOperand(!isa<StoreInst>(I))->getType();
    AtomicRMWInst::BinOp Operation = Update             ? Update->getOperation()
                                     : isa<LoadInst>(I) ? AtomicRMWInst::Or
                                                        : AtomicRMWInst::Xchg;
    if (Ty->getPrimitiveSizeInBits() != 32 || Operation > AtomicRMWInst::UMin ||
        Operation == AtomicRMWInst::Nand)
      return cannotExpress(I,
                           "Direct3D's atomics are those on 32-bit integers");
    Value *Address = wordAddress(Offset);
    if (isa<AtomicCmpXchgInst>(I))
      return replace(B.CreateAtomicCmpXchg(
          Address, I.getOperand(1), I.getOperand(2), Align(4), Order, Order));
    Value *Input =
        isa<LoadInst>(I)
            ? B.getInt32(0)
            : B.CreateBitCast(I.getOperand(Update ? 1 : 0), B.getInt32Ty());
    if (Operation == AtomicRMWInst::Sub)
      std::tie(Operation, Input) =
          std::pair(AtomicRMWInst::Add, B.CreateNeg(Input));
    return replace(B.CreateBitCast(
        B.CreateAtomicRMW(Operation, Address, Input, Align(4), Order), Ty));
  }

  static constexpr AtomicOrdering Order =
      AtomicOrdering::SequentiallyConsistent;

  Value *Storage;
  Instruction &I;
  Value *Offset;
  IRBuilder<> B;
  bool IsBuffer, IsShared;
  /// The bytes that are moved at a time.
  uint64_t Unit = 4;
};

/// Returns null if a word is not a plain number.
Constant *asWords(Constant *Data, ArrayType *Words, const DataLayout &Layout) {
  SmallVector<uint32_t> Numbers;
  while (Numbers.size() < Words->getNumElements()) {
    Constant *Word = ConstantFoldLoadFromConst(
        Data, Words->getElementType(), APInt(64, 4 * Numbers.size()), Layout);
    if (!isa_and_present<ConstantInt, UndefValue>(Word))
      return nullptr;
    Numbers.push_back(
        isa<UndefValue>(Word) ? 0 : cast<ConstantInt>(Word)->getZExtValue());
  }
  return ConstantDataArray::get(Data->getContext(), Numbers);
}

} // namespace

Error lowerAccesses(Value *Storage, ArrayRef<Access> Accesses) {
  for (const Access &A : Accesses)
    if (Error E = AccessLowering(Storage, A).run())
      return E;
  return Error::success();
}

Expected<Value *> createWordArray(Value *Object, uint64_t Bytes,
                                  Instruction &FirstUse) {
  if (Bytes > MaxArrayBytes)
    return cannotExpress(FirstUse, "the variable has more than 16 MiB");
  Function &Entry = *FirstUse.getFunction();
  auto *Words = ArrayType::get(Type::getInt32Ty(Entry.getContext()),
                               std::max<uint64_t>(1, divideCeil(Bytes, 4)));
  if (isa<AllocaInst>(Object))
    return new AllocaInst(Words, 0, nullptr, Align(4), Object->getName(),
                          Entry.front().begin());

  auto *Global = cast<GlobalVariable>(Object);
  bool IsShared = Global->getAddressSpace() == GroupSharedSpace;
  Constant *Data =
      Global->hasInitializer() ? Global->getInitializer() : nullptr;
  if (IsShared && Data && !isa<UndefValue>(Data))
    return cannotExpress(FirstUse,
                         "group-shared memory cannot have an initial value");
  if (!IsShared && (!Global->isConstant() || !Data))
    return cannotExpress(FirstUse, "a shader's variables are local, private, "
                                   "or constants that it defines");
  Data = IsShared ? UndefValue::get(Words)
                  : asWords(Data, Words, Entry.getDataLayout());
  if (!Data)
    return cannotExpress(FirstUse, "a constant cannot hold pointers");
  auto *Array = new GlobalVariable(*Entry.getParent(), Words, !IsShared,
                                   GlobalValue::InternalLinkage, Data, "",
                                   nullptr, GlobalValue::NotThreadLocal,
                                   IsShared ? GroupSharedSpace : 0);
  Array->setAlignment(Align(4));
  Array->takeName(Global);
  return Array;
}

} // namespace SPIRV::DXIL
