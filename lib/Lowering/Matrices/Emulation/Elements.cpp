//===- Elements.cpp - Emulates what treats each element on its own --------===//

#include "Lowering/Matrices/Emulation/Emulation.h"
#include "Mapping/Extensions/FormatConversions.h"
#include "Mapping/NativeOps.h"

using namespace llvm;

namespace SPIRV {

/// Returns null unless LLVM has an instruction for \p What.
static Value *emitNative(ShareBuilder &B, const Operation &What, Type *Result,
                         ArrayRef<Value *> Operands) {
  if (What.Rounding || What.IsSaturated)
    return nullptr;
  if (auto Binary = nativeFor(BinaryOps, What.Opcode))
    return B.CreateBinOp(*Binary, Operands[0], Operands[1]);
  switch (What.Opcode) {
  case Op::MatrixTimesScalar:
    return B.CreateBinOp(Result->isIntegerTy() ? Instruction::Mul
                                               : Instruction::FMul,
                         Operands[0], Operands[1]);
  case Op::SNegate:
    return B.CreateNeg(Operands[0]);
  case Op::FNegate:
    return B.CreateFNeg(Operands[0]);
  case Op::UConvert:
  case Op::SConvert:
    return B.CreateIntCast(Operands[0], Result, What.Opcode == Op::SConvert);
  case Op::FConvert:
    // LLVM has no cast between half and bfloat, and a float holds both.
    if (Result->getScalarSizeInBits() ==
        Operands[0]->getType()->getScalarSizeInBits())
      return B.CreateFPTrunc(B.CreateFPExt(Operands[0], B.getFloatTy()),
                             Result);
    return B.CreateFPCast(Operands[0], Result);
  default:
    auto Cast = nativeFor(Casts, What.Opcode);
    return Cast ? B.CreateCast(*Cast, Operands[0], Result) : nullptr;
  }
}

static Value *emitOnElements(ShareBuilder &B, const MatrixCall &Given,
                             Type *Result, ArrayRef<Value *> Operands) {
  const CallInst &Call = *Given.Call;
  Op Opcode = Given.What.Opcode;
  if (Opcode == Op::CompositeConstruct ||
      Opcode == Op::CompositeConstructReplicateEXT ||
      Given.What.token().Class == InstClass::ConstantCreation)
    return Operands[0];
  Value *Made = nullptr;
  if (Opcode == Op::Nop)
    Made = FormatConversion::parse(Call.getCalledOperand()->getName())
               ->call(B, B.Matrices.Builtins, Result,
                      SmallVector<TypedValue, 3>(Operands));
  else
    Made = emitNative(B, Given.What, Result, Operands);
  if (!Made)
    Made = B.builtin(Given.What, Result, Operands);
  // The decorations may give a rounding mode.
  if (auto *I = dyn_cast<Instruction>(Made))
    I->setMetadata("spirv.Decorations", Call.getMetadata("spirv.Decorations"));
  return Made;
}

/// The rules know the operands of core instructions, but not those of every
/// vendor's.
static bool isElementwise(const MatrixCall &Given) {
  Type *Result = Given.Call->getType();
  return isMatrix(Result) &&
         !Given.What.token().name().starts_with("CooperativeMatrix") &&
         all_of(Given.Call->args(), [&](const Value *Argument) {
           Type *Ty = Argument->getType();
           return !isMatrix(Ty) ||
                  withNumberType(Ty, numberTypeOf(Result)) == Result;
         });
}

void emulateElementwise(ShareBuilder &B, const MatrixCall &Given) {
  CallInst &Call = *Given.Call;
  if (Given.What.Opcode == Op::CooperativeMatrixApplyFunctionINTEL)
    return B.Matrices.Report.error(
        &Call,
        "OpCooperativeMatrixApplyFunctionINTEL cannot be emulated, as it "
        "names an object and no function; loop over the elements instead");
  if (!isElementwise(Given))
    return B.Matrices.Report.error(&Call, describe(Given.What.Opcode) +
                                              " cannot be emulated on "
                                              "cooperative matrices");
  MatrixType Matrix(Call.getType());
  B.forEachOwn(Matrix, [&](Value *Index) {
    SmallVector<Value *, 3> Operands(Call.args());
    for (Value *&Operand : Operands)
      if (isMatrix(Operand->getType()))
        Operand = B.get(B.slotOf(Operand), Index);
    Value *Element = emitOnElements(B, Given, Matrix.Component, Operands);
    B.set(B.slotOf(&Call), Index, Element);
  });
}

} // namespace SPIRV
