//===- BitFields.cpp - Bit field instructions -----------------------------===//
//
// A field may be empty, and then start at the very end. Either would shift by
// the full width, which gives poison (LangRef, "'shl' Instruction"), so a
// select handles it.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Code/BitFields.h"

#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Composites.h"

using namespace llvm;

namespace SPIRV {

static Value *spread(IRBuilderBase &B, Value *Scalar, Type *Ty) {
  Value *Lane = B.CreateZExtOrTrunc(Scalar, Ty->getScalarType());
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return B.CreateVectorSplat(Vector->getNumElements(), Lane);
  return Lane;
}

Expected<Value *> readBitField(ReaderState &R, const ResolvedInst &I) {
  Type *Ty = I.Result;
  ResolvedInst Fields{I.Source, Ty, I.Operands.drop_back(2)};
  Value *ScalarOffset = I.Operands.take_back(2).front();
  Value *ScalarCount = I.Operands.back();
  if (!Ty->isIntOrIntVectorTy() || !Fields.operandsHaveResultType() ||
      !ScalarOffset->getType()->isIntegerTy() ||
      !ScalarCount->getType()->isIntegerTy())
    return invalid("the base must have the result's integer type, and the "
                   "offset and count must be integer scalars");
  // OpenCL C has these only with cl_khr_extended_bit_ops.
  if (!R.IsFolding &&
      (R.wantsFriendlyIR() || R.uses(ExtensionID::SPV_KHR_bit_instructions)))
    return readAsCall(R, I.Source);

  if (Error E = R.charge(countMembers(Ty)))
    return E;
  IRBuilderBase &B = R.B;
  Value *IsEmpty = B.CreateIsNull(ScalarCount);
  Value *Offset = spread(B, ScalarOffset, Ty);
  Value *Count = spread(B, ScalarCount, Ty);
  Value *Unused =
      B.CreateSub(ConstantInt::get(Ty, Ty->getScalarSizeInBits()), Count);
  if (I.opcode() == Op::BitFieldInsert) {
    Value *Mask = B.CreateShl(
        B.CreateLShr(Constant::getAllOnesValue(Ty), Unused), Offset);
    Value *Kept = B.CreateAnd(I[0], B.CreateNot(Mask));
    Value *Field = B.CreateAnd(B.CreateShl(I[1], Offset), Mask);
    return B.CreateSelect(IsEmpty, I[0], B.CreateOr(Kept, Field));
  }
  Value *AtTop = B.CreateShl(I[0], B.CreateSub(Unused, Offset));
  Value *Field = I.opcode() == Op::BitFieldSExtract
                     ? B.CreateAShr(AtTop, Unused)
                     : B.CreateLShr(AtTop, Unused);
  return B.CreateSelect(IsEmpty, Constant::getNullValue(Ty), Field);
}

} // namespace SPIRV
