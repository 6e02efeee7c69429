//===- BufferAccess.cpp - Loads and stores of raw buffers -----------------===//

#include "DirectX/DXIL/Memory/BufferAccess.h"

#include "DirectX/DXIL/Entry.h"
#include "Lowering/Shader/Memory/Packing.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

constexpr uint64_t WordBytes = 4, MostLanes = 4;

class BufferAccess {
public:
  BufferAccess(Value *Handle, MemoryUse Access, Value *Offset)
      : Handle(Handle), I(Access.instruction()), Ty(Access.type()),
        Layout(I.getDataLayout()), B(&I), Offset(Offset),
        Bytes(Layout.getTypeStoreSize(Ty)) {
    // A view starts at a multiple of 16 bytes.
    unsigned Zeros = computeKnownBits(Offset, Layout).countMinTrailingZeros();
    Alignment = std::max(Access.alignment().value(),
                         uint64_t(1) << std::min(Zeros, 4u));
    Unit = MinAlign(MinAlign(Alignment, WordBytes), Bytes);
  }

  Expected<Value *> run() {
    if (I.isAtomic())
      return cannotExpress(I, "the DirectX back end has no atomics on buffers, "
                              "only on local memory");
    if (isa<LoadInst>(I))
      return load();
    if (Unit == 1)
      return cannotExpress(I, "storing single bytes to a buffer needs atomics, "
                              "which the DirectX back end lacks");
    store(I.getOperand(0));
    return nullptr;
  }

private:
  /// A raw buffer takes up to four aligned numbers of 32 or 64 bits at once.
  bool isWhole() const {
    uint64_t LaneBytes = Ty->getScalarSizeInBits() / 8;
    return (LaneBytes == 4 || LaneBytes == 8) && LaneBytes <= Alignment &&
           Bytes <= MostLanes * LaneBytes;
  }

  Value *offsetOf(uint64_t Byte) {
    return B.CreateAdd(Offset, B.getInt32(Byte));
  }

  Value *read(Type *Data, Value *At) {
    return B.CreateExtractValue(
        B.CreateIntrinsic(Intrinsic::dx_resource_load_rawbuffer,
                          {Data, Handle->getType()},
                          {Handle, At, PoisonValue::get(B.getInt32Ty())}),
        0);
  }

  void write(Value *Data, Value *At) {
    B.CreateIntrinsic(Intrinsic::dx_resource_store_rawbuffer,
                      {Handle->getType(), Data->getType()},
                      {Handle, At, PoisonValue::get(B.getInt32Ty()), Data});
  }

  Value *load() {
    if (isWhole())
      return read(Ty, Offset);
    if (!Bytes)
      return Constant::getNullValue(Ty);
    // Whole words are read where the value starts at one.
    if (Alignment >= WordBytes)
      Unit = WordBytes;
    SmallVector<Value *> Units;
    for (uint64_t Byte = 0; Byte < Bytes; Byte += Unit) {
      Value *At = offsetOf(Byte);
      if (Unit == WordBytes) {
        Units.push_back(read(B.getInt32Ty(), At));
        continue;
      }
      Value *Word = read(B.getInt32Ty(), B.CreateAnd(At, ~uint32_t(3)));
      Value *Shift = B.CreateShl(B.CreateAnd(At, 3), 3);
      Units.push_back(
          B.CreateAnd(B.CreateLShr(Word, Shift), maxUIntN(8 * Unit)));
    }
    return Packer{B, Layout, Unit}.join(Ty, Units);
  }

  void store(Value *Data) {
    if (isWhole())
      return write(Data, Offset);
    SmallVector<Value *> Units(Bytes / Unit, B.getInt32(0));
    if (Bytes)
      Packer{B, Layout, Unit}.split(Data, Units);
    for (auto [Number, Piece] : enumerate(Units))
      write(B.CreateTrunc(Piece, B.getIntNTy(8 * Unit)),
            offsetOf(Number * Unit));
  }

  Value *Handle;
  Instruction &I;
  Type *Ty;
  const DataLayout &Layout;
  FoldingBuilder B;
  Value *Offset;
  uint64_t Bytes, Alignment;
  /// This many bytes are moved at a time.
  uint64_t Unit;
};

} // namespace

Expected<Value *> accessBuffer(Value *Handle, MemoryUse Access, Value *Offset) {
  return BufferAccess(Handle, Access, Offset).run();
}

} // namespace SPIRV::DXIL
