//===- CooperativeMatrix.cpp - Cooperative matrices -----------------------===//

#include "SPIRVReader/Extensions/CooperativeMatrix.h"

#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/Extensions/CooperativeMatrix.h"
#include "SPIRV/Producers.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Declarations/Types.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

Expected<Type *> readCooperativeMatrixType(ReaderState &R, const Inst &I) {
  const auto &Matrix = cast<OpTypeCooperativeMatrix>(I);
  if (Error E = Matrix.verify(R.In))
    return E;
  for (Id Parameter : Matrix.shape())
    if (Error E = R.word(Parameter).takeError())
      return E;
  R.HasCooperativeMatrices = true;
  return readOpaqueType(R, I);
}

Type *componentOfMatrix(Type *Ty) {
  auto *Opaque = dyn_cast<TargetExtType>(Ty);
  return Opaque && opaqueOpcodeOf(Ty) == Op::TypeCooperativeMatrixKHR
             ? Opaque->getTypeParameter(0)
             : nullptr;
}

bool isCooperativeMatrixConstant(const SPIRVModule &M, const Inst &I) {
  return isa<OpConstantComposite>(I) &&
         M.find<OpTypeCooperativeMatrix>(I.type());
}

Expected<Constant *> readCooperativeMatrixConstant(ReaderState &R,
                                                   const Inst &I, Type *) {
  return deferConstant(R, I);
}

bool worksOnCooperativeMatrix(const SPIRVModule &M, const Inst &I) {
  return isCooperativeMatrixConstant(M, I) ||
         CooperativeMatrixOperation::match(M, I);
}

/// By convention the name is not mangled, but spells out the result.
static Expected<Value *> emitConstant(ReaderState &R, const Inst &I) {
  Type *Matrix = R.findType(I.type());
  if (I.operands().size() != 1 ||
      R.findType(R.In.typeOf(I.operand(0))) != componentOfMatrix(Matrix))
    return invalid("a constant cooperative matrix takes one component");
  Expected<Value *> Component = R.value(I.operand(0));
  if (!Component)
    return Component;
  std::string Name =
      friendlyName("ConstantComposite_R" +
                   mangleType(sourceFromType(Matrix, "", Dialect::Friendly)));
  BuiltinName Builtin;
  Builtin.Name = Name;
  Builtin.IsMangled = false;
  return R.Builtins.call(R.B, Builtin, Matrix, {*Component});
}

/// The Khronos translator writes the id of a constant where the alignment
/// belongs, after the pointer, any object, the layout, the stride and the mask.
static void mendAlignment(ReaderState &R, const Inst &I, CallInst &Call) {
  size_t At = isa<OpCooperativeMatrixLoad>(I) ? 4 : 5;
  if (isFromKhronosTranslator(R.In) && At < I.operands().size() &&
      (I.operand(At - 1) & MemoryAccess::Aligned))
    if (std::optional<uint64_t> Bytes = R.In.integerValueOf(I.operand(At)))
      Call.setArgOperand(At, R.B.getInt32(Word(*Bytes)));
}

Expected<Value *> readCooperativeMatrixInst(ReaderState &R, const Inst &I) {
  if (isa<OpConstantComposite>(I))
    return emitConstant(R, I);
  if (Error E = verifyCooperativeMatrixInst(R.In, I))
    return E;
  const auto *Length = dyn_cast<OpCooperativeMatrixLength>(&I);
  if (!Length) {
    Expected<Value *> Call = readAsCall(R, I);
    if (Call && isa<OpCooperativeMatrixLoad, OpCooperativeMatrixStore>(I))
      mendAlignment(R, I, *cast<CallInst>(*Call));
    return Call;
  }
  // A call cannot take a type, so it takes a value of that type.
  Expected<Type *> Matrix = R.type(Length->matrixType(R.In));
  if (!Matrix)
    return Matrix.takeError();
  return emitOperation(
      R, {I.opcode(), R.findType(I.type()), {Constant::getNullValue(*Matrix)}});
}

Value *extractFromMatrix(ReaderState &R, Value *Matrix, Value *Index) {
  return emitFriendlyCall(R.B, R.Builtins,
                          {Op::CompositeExtract,
                           componentOfMatrix(Matrix->getType()),
                           {Matrix, Index}});
}

Value *insertIntoMatrix(ReaderState &R, Value *Matrix, Value *Component,
                        Value *Index) {
  return emitFriendlyCall(
      R.B, R.Builtins,
      {Op::CompositeInsert, Matrix->getType(), {Component, Matrix, Index}});
}

Expected<Value *> addressInMatrix(ReaderState &R, Op Chain, Value *Address,
                                  Type *Matrix, ArrayRef<Value *> Indices) {
  if (Indices.size() != 1 || !Address->getType()->isPointerTy())
    return invalid("a cooperative matrix takes one pointer and one index");
  unsigned Space = Address->getType()->getPointerAddressSpace();
  return emitFriendlyCall(
      R.B, R.Builtins,
      {Chain,
       TypedPointerType::get(componentOfMatrix(Matrix), Space),
       {{Address, TypedPointerType::get(Matrix, Space)}, Indices.front()}});
}

} // namespace SPIRV
