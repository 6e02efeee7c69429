//===- Conversions.cpp - Conversions and casts ----------------------------===//

#include "SPIRVReader/Code/Conversions.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/NativeOps.h"
#include "SPIRVReader/Code/Calls.h"

using namespace llvm;

namespace SPIRV {

static Error unsuitable() {
  return invalid("the opcode does not convert the operand's type to the "
                 "result's");
}

static Instruction::CastOps castFor(Op Opcode, Type *From, Type *To) {
  Instruction::CastOps Cast = *nativeFor(Casts, Opcode);
  if (From->getScalarSizeInBits() <= To->getScalarSizeInBits())
    return Cast;
  if (Cast == Instruction::FPExt)
    return Instruction::FPTrunc;
  return Cast == Instruction::ZExt || Cast == Instruction::SExt
             ? Instruction::Trunc
             : Cast;
}

static bool isPlain(ReaderState &R, const Inst &I) {
  return !roundingOf(R.In, I) &&
         !R.In.hasDecoration(I.result(), Decoration::SaturatedConversion);
}

static bool isOpenCLVector(const Type *Ty) {
  const auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector && !Vector->getElementType()->isBFloatTy() &&
         is_contained({2u, 3u, 4u, 8u, 16u}, Vector->getNumElements()) &&
         is_contained({8u, 16u, 32u, 64u}, Ty->getScalarSizeInBits());
}

/// OpenCL C has no cast of a vector, so its consumers expect convert_* (OpenCL
/// C, "Explicit Casts"). Nothing expects that of a shader.
static bool prefersBuiltin(ReaderState &R, const ResolvedInst &I) {
  return isOpenCLVector(I.Result) && isOpenCLVector(I.typeOf(0)) &&
         !R.wantsFriendlyIR() && !R.IsFolding && !R.Shader;
}

Expected<Value *> readConversion(ReaderState &R, const ResolvedInst &I) {
  Type *From = I.typeOf(0);
  Instruction::CastOps Cast = castFor(I.opcode(), From, I.Result);
  bool BetweenFloats = I.opcode() == Op::FConvert && From->isFPOrFPVectorTy() &&
                       I.Result->isFPOrFPVectorTy();
  bool Resizes = BetweenFloats ||
                 (From->isIntOrIntVectorTy() &&
                  (Cast == Instruction::ZExt || Cast == Instruction::SExt));
  // SPIR-V's "Conversion Instructions" require another width, but some
  // producers ignore that.
  if (Resizes && From == I.Result)
    return I[0];
  // LLVM has no direct cast between half and bfloat.
  bool NeedsDetour = BetweenFloats && From->getScalarSizeInBits() ==
                                          I.Result->getScalarSizeInBits();
  if (NeedsDetour) {
    From = From->getWithNewType(R.B.getFloatTy());
    Cast = Instruction::FPTrunc;
  }
  if (!CastInst::castIsValid(Cast, From, I.Result))
    return unsuitable();
  if (!isPlain(R, I.Source) || prefersBuiltin(R, I))
    return readAsCall(R, I.Source);
  return R.B.CreateCast(Cast, NeedsDetour ? R.B.CreateFPExt(I[0], From) : I[0],
                        I.Result);
}

Expected<Value *> readAddressSpaceCast(ReaderState &R, const ResolvedInst &I) {
  if (I.typeOf(0) == I.Result && I.Result->isPtrOrPtrVectorTy())
    return I[0];
  if (!CastInst::castIsValid(Instruction::AddrSpaceCast, I.typeOf(0), I.Result))
    return unsuitable();
  return R.B.CreateAddrSpaceCast(I[0], I.Result);
}

/// Pointers are cast to and from anything else by way of integers.
Expected<Value *> readBitcast(ReaderState &R, const ResolvedInst &I) {
  Type *From = I.typeOf(0), *To = I.Result;
  if (From == To)
    return I[0];
  if (From->isPtrOrPtrVectorTy() && To->isPtrOrPtrVectorTy()) {
    // Some producers write this for a cast to or from generic. A pointer to a
    // function gets an address space of its own whatever its storage class.
    for (unsigned Space :
         {From->getPointerAddressSpace(), To->getPointerAddressSpace()})
      if (Space == AddressSpace::Generic || Space == AddressSpace::Code)
        return readAddressSpaceCast(R, I);
    return invalid("the pointers must have one storage class");
  }
  auto AsNumbers = [&](Type *Ty) {
    return Ty->isPtrOrPtrVectorTy() ? R.layout().getIntPtrType(Ty) : Ty;
  };
  Type *FromBits = AsNumbers(From), *ToBits = AsNumbers(To);
  if (FromBits->getPrimitiveSizeInBits() == 0 ||
      !CastInst::castIsValid(Instruction::BitCast, FromBits, ToBits))
    return invalid("the operand and the result must be numbers or pointers of "
                   "one size");
  Value *Bits = R.B.CreateBitCast(R.B.CreatePtrToInt(I[0], FromBits), ToBits);
  return R.B.CreateIntToPtr(Bits, To);
}

} // namespace SPIRV
