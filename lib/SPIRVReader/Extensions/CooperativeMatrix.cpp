//===- CooperativeMatrix.cpp - Cooperative matrices -----------------------===//

#include "SPIRVReader/Extensions/CooperativeMatrix.h"

#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/Entries.h"
#include "SPIRV/Extensions/CooperativeMatrix.h"
#include "SPIRV/Producers.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Declarations/Types.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

/// Our own modules have no generator number, and those of earlier releases must
/// still open.
static Rigor rigorFor(const SPIRVModule &M) {
  return isFromKhronosTranslator(M) || !M.Generator ? Rigor::Lax
                                                    : Rigor::Strict;
}

Expected<Type *> readCooperativeMatrixType(ReaderState &R, const Inst &I) {
  const auto &Matrix = cast<OpTypeCooperativeMatrix>(I);
  if (Error E = Matrix.verify(R.In, rigorFor(R.In)))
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
  return CooperativeMatrixOperation::match(M, I);
}

bool breaksCooperativeMatrixRule(const SPIRVModule &M, const Inst &I) {
  return errorToBool(verifyCooperativeMatrixInst(M, I, rigorFor(M)));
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
static void mendAlignment(ReaderState &R, const OpCooperativeMatrixAccess &I,
                          CallInst &Call) {
  size_t At = I.form().Stride + 2;
  if (isFromKhronosTranslator(R.In) && At < I.operands().size() &&
      (I.operand(At - 1) & MemoryAccess::Aligned))
    if (std::optional<uint64_t> Bytes = R.In.integerValueOf(I.operand(At)))
      Call.setArgOperand(At, R.B.getInt32(Word(*Bytes)));
}

/// The stride counts pointees, and only the call's name can say what those are.
static Expected<Value *> readAccess(ReaderState &R,
                                    const OpCooperativeMatrixAccess &I) {
  Id Pointee = R.In.findTypeOf<OpTypePointer>(I.pointer())->pointee();
  if (const auto *Int = R.In.find<OpTypeInt>(R.In.scalarTypeOf(Pointee));
      Int && !is_contained({8U, 16U, 32U, 64U}, Int->width()))
    return invalid("no call can give a stride in integers of " +
                   Twine(Int->width()) + " bits");
  Expected<Value *> Call = readAsCall(R, I);
  if (Call)
    mendAlignment(R, I, *cast<CallInst>(*Call));
  return Call;
}

Expected<Value *> readCooperativeMatrixInst(ReaderState &R, const Inst &I) {
  if (Error E = verifyCooperativeMatrixInst(R.In, I, rigorFor(R.In)))
    return E;
  if (isa<OpConstantComposite>(I))
    return emitConstant(R, I);
  if (const auto *Access = dyn_cast<OpCooperativeMatrixAccess>(&I))
    return readAccess(R, *Access);
  const auto *Length = dyn_cast<OpCooperativeMatrixLength>(&I);
  if (!Length)
    return readAsCall(R, I);
  // A call cannot take a type, so it takes a value of that type.
  Expected<Type *> Matrix = R.type(Length->matrixType(R.In));
  if (!Matrix)
    return Matrix.takeError();
  return emitOperation(
      R, {I.opcode(), R.findType(I.type()), {Constant::getNullValue(*Matrix)}});
}

Error finishCooperativeMatrices(ReaderState &R) {
  if (!R.HasCooperativeMatrices)
    return Error::success();
  // Even arithmetic needs the whole group (SPV_KHR_cooperative_matrix, 2.2.5).
  for (Function &F : R.Out)
    if (F.isDeclaration() &&
        any_of(F.getFunctionType()->subtypes(), componentOfMatrix))
      F.setConvergent();
  return rigorFor(R.In) == Rigor::Strict ? verifyCooperativeMatrixStorage(R.In)
                                         : Error::success();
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
