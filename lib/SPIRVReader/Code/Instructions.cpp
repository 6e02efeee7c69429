//===- Instructions.cpp - Finds the handler of an instruction -------------===//

#include "SPIRVReader/Code/Instructions.h"

#include "Mapping/NativeOps.h"
#include "SPIRVReader/Code/Arithmetic.h"
#include "SPIRVReader/Code/BitFields.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Composites.h"
#include "SPIRVReader/Code/Conversions.h"
#include "SPIRVReader/Code/Matrices.h"
#include "SPIRVReader/Code/Memory.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Declarations/Decorations.h"
#include "SPIRVReader/Declarations/Globals.h"
#include "SPIRVReader/Declarations/Types.h"
#include "SPIRVReader/Extensions/Extensions.h"
#include "SPIRVReader/ShaderHooks.h"

using namespace llvm;

namespace SPIRV {

/// Returns null for an instruction that becomes a call.
static ResolvedReader findReader(Op Opcode) {
  switch (Opcode) {
  case Op::Store:
    return readStore;
  case Op::CopyMemory:
  case Op::CopyMemorySized:
    return readCopyMemory;
  case Op::AccessChain:
  case Op::InBoundsAccessChain:
  case Op::PtrAccessChain:
  case Op::InBoundsPtrAccessChain:
    return readAccessChain;
  case Op::LifetimeStart:
  case Op::LifetimeStop:
    return readLifetime;
  case Op::PtrDiff:
    return readPointerDifference;

  case Op::SNegate:
  case Op::FNegate:
  case Op::Not:
  case Op::LogicalNot:
  case Op::BitReverse:
    return readUnary;
  case Op::SMod:
  case Op::FMod:
    return readModulo;
  case Op::IAddCarry:
  case Op::ISubBorrow:
    return readCarry;
  case Op::LogicalAnd:
  case Op::LogicalOr:
    return readBinary;
  case Op::LogicalEqual:
  case Op::LogicalNotEqual:
  case Op::PtrEqual:
  case Op::PtrNotEqual:
    return readComparison;
  case Op::Select:
    return readSelect;
  case Op::BitFieldInsert:
  case Op::BitFieldSExtract:
  case Op::BitFieldUExtract:
    return readBitField;

  case Op::UConvert:
  case Op::SConvert:
  case Op::FConvert:
  case Op::ConvertFToU:
  case Op::ConvertFToS:
  case Op::ConvertUToF:
  case Op::ConvertSToF:
  case Op::ConvertPtrToU:
  case Op::ConvertUToPtr:
    return readConversion;
  case Op::PtrCastToGeneric:
  case Op::GenericCastToPtr:
  case Op::PtrCastToCrossWorkgroupINTEL:
  case Op::CrossWorkgroupCastToPtrINTEL:
    return readAddressSpaceCast;
  case Op::Bitcast:
    return readBitcast;

  case Op::CompositeExtract:
    return readCompositeExtract;
  case Op::CompositeInsert:
    return readCompositeInsert;
  case Op::CompositeConstruct:
    return readCompositeConstruct;
  case Op::VectorExtractDynamic:
  case Op::VectorInsertDynamic:
    return readDynamicLane;
  case Op::VectorShuffle:
    return readShuffle;
  case Op::CopyObject:
  case Op::CopyLogical:
    return readCopy;

  case Op::VectorTimesScalar:
  case Op::MatrixTimesScalar:
    return readTimesScalar;
  case Op::VectorTimesMatrix:
  case Op::MatrixTimesVector:
  case Op::MatrixTimesMatrix:
  case Op::OuterProduct:
    return readMatrixProduct;
  case Op::Transpose:
    return readTranspose;

  default:
    if (nativeFor(BinaryOps, Opcode))
      return readBinary;
    return nativeFor(Comparisons, Opcode) ? readComparison : nullptr;
  }
}

ArrayRef<Id> leadingIds(const Inst &I) {
  size_t Count = 0;
  for (OperandSpec Spec : I.token().operands()) {
    if (Spec.Kind != OperandKind::IdRef &&
        categoryOf(Spec.Kind) != OperandCategory::Id)
      break;
    if (Spec.Count == Quantifier::Variadic)
      return I.operands();
    ++Count;
  }
  return I.operands().take_front(Count);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE static Error
resolveEach(ReaderState &R, ArrayRef<Id> Ids,
            SmallVectorImpl<Value *> &Values) {
  for (Id Operand : Ids) {
    Value *Known = R.findValue(Operand);
    if (LLVM_UNLIKELY(!Known))
      if (Error E = R.value(Operand).moveInto(Known))
        return E;
    Values.push_back(Known);
  }
  return Error::success();
}

Error resolveValues(ReaderState &R, ArrayRef<Id> Ids,
                    SmallVectorImpl<Value *> &Values) {
  return resolveEach(R, Ids, Values);
}

Expected<Value *> readResolved(ReaderState &R, const Inst &I,
                               ResolvedReader Read) {
  Expected<Type *> Result = resultTypeOf(R, I);
  if (!Result)
    return Result.takeError();
  SmallVector<Value *, 8> Operands;
  if (Error E = resolveEach(R, leadingIds(I), Operands))
    return E;
  return Read(R, {I, *Result, Operands});
}

static Expected<Value *> readPlaceholder(ReaderState &R, const Inst &I) {
  Type *Ty = R.findType(I.type());
  if (!Ty || !Ty->isSized())
    return invalid("the result type is not one that values can have");
  // A phi gets its operands when all blocks are read.
  if (const auto *Phi = dyn_cast<OpPhi>(&I))
    return R.B.CreatePHI(Ty, Phi->size());
  return UndefValue::get(Ty);
}

static Expected<Value *> dispatch(ReaderState &R, const Inst &I) {
  if (InstReader Read = R.Shader ? R.Shader->findReader(I) : nullptr)
    return Read(R, I);
  if (InstReader Read =
          mayBelongToExtension(R, I) ? findExtensionInstReader(R, I) : nullptr)
    return Read(R, I);
  switch (I.opcode()) {
  case Op::Phi:
  case Op::Undef:
    return readPlaceholder(R, I);
  case Op::Variable:
  case Op::UntypedVariableKHR:
    return readLocalVariable(R, I,
                             R.findType(cast<OpVariable>(I).dataType(R.In)),
                             cast<OpVariable>(I).initializer());
  case Op::Load:
    if (Id Contents =
            R.Deferred.empty() ? 0 : deferredContentsOf(R, I.operand(0)))
      return R.value(Contents);
    return readResolved(R, I, readLoad);
  case Op::SizeOf:
    return readSizeOf(R, I);
  case Op::FunctionCall:
    return readFunctionCall(R, cast<OpFunctionCall>(I));
  // These come here as deferred constants.
  case Op::ConstantSampler:
    return emitSampler(R, cast<OpConstantSampler>(I));
  case Op::ConstantComposite:
  case Op::SpecConstantComposite:
    return readResolved(R, I, readCompositeConstruct);
  default:
    if (ResolvedReader Read = findReader(I.opcode()))
      return readResolved(R, I, Read);
    return readAsCall(R, I);
  }
}

Expected<Value *> readValue(ReaderState &R, const Inst &I) {
  Expected<Value *> Made = dispatch(R, I);
  if (!Made || !I.type() || isa<OpVariable>(I))
    return Made;
  Type *Actual = *Made ? (*Made)->getType() : R.B.getVoidTy();
  if (Actual != R.findType(I.type()))
    return invalid("the result type does not suit the operands");
  return Made;
}

static Instruction *lastInstruction(const IRBuilderBase &B) {
  return B.GetInsertBlock()->empty() ? nullptr : &B.GetInsertBlock()->back();
}

Error readInstruction(ReaderState &R, const Inst &I) {
  Instruction *Before = lastInstruction(R.B);
  Expected<Value *> Made = readValue(R, I);
  if (!Made)
    return Made.takeError();
  if (!I.result() || !*Made)
    return Error::success();

  // A copy, or a cast that changes nothing, gives the value of another id.
  // That one must keep its own name and flags.
  Value *Result = *Made;
  bool IsNew = isa<OpVariable>(I) ||
               (Result != Before && Result == lastInstruction(R.B));
  bool IsVoid = Result->getType()->isVoidTy();
  if (StringRef Name = R.In.nameOf(I.result());
      !Name.empty() && IsNew && !IsVoid)
    Result->setName(Name);
  if (!R.In.annotationsOf(I.result()).empty())
    if (Error E = decorateResult(R, I, Result, IsNew).moveInto(Result))
      return E;
  if (!IsVoid)
    R.define(I.result(), Result);
  return Error::success();
}

} // namespace SPIRV
