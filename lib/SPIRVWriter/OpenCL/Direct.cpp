//===- Direct.cpp - Builtins that are one instruction ---------------------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/NativeOps.h"
#include "SPIRVWriter/OpenCL/BuiltinCall.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {
namespace {

constexpr unsigned Dimensions = 3;

/// A pipe's instructions take their packet through a generic pointer only.
bool needsCastToGeneric(Slot Where, const Type *Given) {
  return Where.Kind == SlotKind::BytePointer && Where.has(Slot::Generic) &&
         Given->getPointerAddressSpace() != AddressSpace::Generic;
}

Type *operandType(const KnownBuiltin &Builtin, Slot Where, Type *Given,
                  Type *Size) {
  if (Where.Kind == SlotKind::DataPointer)
    return TypedPointerType::get(Builtin.Data, Given->getPointerAddressSpace());
  if (Where.Kind == SlotKind::Size)
    return Size;
  return Builtin.Types.typeIn(Language::SPIRV, Where, Given);
}

Value *impliedOperand(CallRewriter &Call, Slot Where, const NameParts &Name) {
  switch (Where.Kind) {
  case SlotKind::FixedSize:
    return ConstantInt::get(Call.sizeType(), Where.Value);
  case SlotKind::Group:
    return Call.word(Name.Group);
  case SlotKind::Reduction:
    return Call.word(Name.Reduction);
  case SlotKind::Rounding:
    return Call.word(Name.Rounding.value_or(FPRoundingMode::RTE));
  case SlotKind::Number:
    return Call.word(Name.Numbers[Where.Value]);
  case SlotKind::Lanes:
    return Call.word(Name.Lanes);
  default:
    return Call.word(Where.Value);
  }
}

TypedValue operandFor(CallRewriter &Call, const KnownBuiltin &Builtin,
                      Slot Where) {
  if (Where.isImplied())
    return impliedOperand(Call, Where, Builtin.Name);
  Value *V = Call[Where.Parameter];
  if (needsCastToGeneric(Where, V->getType()))
    V = Call.B.CreateAddrSpaceCast(V, Call.B.getPtrTy(AddressSpace::Generic));
  Type *Ty = operandType(Builtin, Where, V->getType(), Call.sizeType());
  if (Where.Kind == SlotKind::Size)
    return Call.B.CreateZExtOrTrunc(V, Ty);
  if (Ty->isVectorTy() && !V->getType()->isVectorTy())
    return Call.B.CreateVectorSplat(lanesOf(Ty), V);
  return {convertTruth(Call.B, V, Ty), Ty};
}

bool isNative(Op Opcode) {
  return Opcode == Op::FMul || nativeFor(Comparisons, Opcode);
}

/// Whether \p Variable is 1 beyond the last dimension, and not 0.
bool isExtent(BuiltIn Variable) {
  return is_contained({BuiltIn::GlobalSize, BuiltIn::WorkgroupSize,
                       BuiltIn::EnqueuedWorkgroupSize, BuiltIn::NumWorkgroups},
                      Variable);
}

Op conversionOpcode(bool FromFloat, bool FromUnsigned, const NameParts &To) {
  if (FromFloat)
    return To.IsFloat      ? Op::FConvert
           : To.IsUnsigned ? Op::ConvertFToU
                           : Op::ConvertFToS;
  if (To.IsFloat)
    return FromUnsigned ? Op::ConvertUToF : Op::ConvertSToF;
  if (To.IsSaturated && FromUnsigned != To.IsUnsigned)
    return FromUnsigned ? Op::SatConvertUToS : Op::SatConvertSToU;
  return FromUnsigned ? Op::UConvert : Op::SConvert;
}

} // namespace

Function *declareOperation(const Function &F, const KnownBuiltin &Builtin,
                           BuiltinDeclarations &Declarations) {
  const OpenCLBuiltin &Row = Builtin.row();
  Operation What = Builtin.operation();
  Type *Result = F.getReturnType();
  if (Row.Form != Shape::Direct || isNative(What.Opcode) ||
      Result != Builtin.Types.typeIn(Language::SPIRV, Row.Result, Result))
    return nullptr;

  Type *Size = F.getParent()->getDataLayout().getIntPtrType(F.getContext());
  SmallVector<Type *, OpenCLBuiltin::MaxSlots> Types;
  for (Slot Where : Row.slots()) {
    if (Where.Parameter != Types.size() || Where.has(Slot::Constant))
      return nullptr;
    Type *Given = F.getFunctionType()->getParamType(Where.Parameter);
    Types.push_back(operandType(Builtin, Where, Given, Size));
    if (Where.isPointer() ? needsCastToGeneric(Where, Given)
                          : Types.back() != Given)
      return nullptr;
  }
  return declareFriendly(Declarations, What, Result, Types);
}

Value *lowerDirect(CallRewriter &Call, const KnownBuiltin &Builtin) {
  const OpenCLBuiltin &Row = Builtin.row();
  for (Slot Where : Row.slots()) {
    if (!Where.has(Slot::Constant))
      continue;
    const auto *Size = dyn_cast<ConstantInt>(Call[Where.Parameter]);
    if (!Size || !Size->getValue().isPowerOf2())
      return Call.fail("the size of a cluster must be a constant power of two");
  }
  SmallVector<TypedValue, OpenCLBuiltin::MaxSlots> Operands;
  for (Slot Where : Row.slots())
    Operands.push_back(operandFor(Call, Builtin, Where));

  Operation What = Builtin.operation();
  if (What.Opcode == Op::FMul)
    return Call.B.CreateFMul(Operands[0].V, Operands[1].V);
  Value *Result = nullptr;
  if (auto Predicate = nativeFor(Comparisons, What.Opcode))
    Result = Call.B.CreateFCmp(*Predicate, Operands[0].V, Operands[1].V);
  else
    Result = Call.emit(
        What,
        Builtin.Types.typeIn(Language::SPIRV, Row.Result, Call.resultType()),
        Operands);
  return convertTruth(Call.B, Result, Call.resultType());
}

Value *lowerWorkItem(CallRewriter &Call, const KnownBuiltin &Builtin) {
  IRBuilder<> &B = Call.B;
  Operation What = Builtin.operation();
  Type *Result = Call.resultType();
  auto Read = [&](ArrayRef<TypedValue> Dimension) {
    bool IsSize = Builtin.row().Result.Kind == SlotKind::Size;
    return B.CreateZExtOrTrunc(
        Call.emit(What, IsSize ? Call.sizeType() : Result, Dimension), Result);
  };
  if (Call.size() == 0)
    return Read({});

  // OpenCL C defines the value for any dimension; a vector has only three.
  Value *Beyond = ConstantInt::get(Result, isExtent(BuiltIn(What.Number)));
  if (auto *Known = dyn_cast<ConstantInt>(Call[0]))
    return Known->getZExtValue() < Dimensions ? Read({Call[0]}) : Beyond;
  Value *Exists = B.CreateICmpULT(Call[0], B.getInt32(Dimensions));
  Value *Lane = Read({B.CreateSelect(Exists, Call[0], B.getInt32(0))});
  return B.CreateSelect(Exists, Lane, Beyond);
}

Value *lowerAnyAll(CallRewriter &Call, const KnownBuiltin &Builtin) {
  Value *IsSet = Call.B.CreateIsNeg(Call[0]);
  if (IsSet->getType()->isVectorTy())
    IsSet = Call.emit(Builtin.operation(), Call.B.getInt1Ty(), {IsSet});
  return Call.B.CreateZExt(IsSet, Call.resultType());
}

Value *lowerConvert(CallRewriter &Call, const KnownBuiltin &Builtin) {
  const NameParts &Name = Builtin.Name;
  Type *From = Call[0]->getType(), *To = Call.resultType();
  if (!isNumeric(From) || lanesOf(From) != lanesOf(To) ||
      (Name.IsSaturated && Name.IsFloat) || To->getScalarType()->isBFloatTy() ||
      From->getScalarType()->isBFloatTy())
    return nullptr;

  bool FromFloat = From->isFPOrFPVectorTy();
  Operation What = conversionOpcode(FromFloat, Builtin.IsUnsigned, Name);
  bool ChangesSign =
      What.Opcode == Op::SatConvertSToU || What.Opcode == Op::SatConvertUToS;
  if (From == To && !ChangesSign)
    return Call[0];
  What.IsSaturated = Name.IsSaturated && !ChangesSign;
  // Between integers there is nothing to round.
  if (FromFloat || Name.IsFloat)
    What.Rounding = Name.Rounding;
  if (Name.IsSaturated || What.Rounding)
    return Call.emit(What, To, {Call[0]});
  // A folded cast would be poison out of range, which OpenCL C's is not.
  Instruction::CastOps Cast = CastInst::getCastOpcode(
      Call[0], !Builtin.IsUnsigned, To, !Name.IsUnsigned);
  return Call.B.Insert(CastInst::Create(Cast, Call[0], To));
}

Value *lowerPrintf(CallRewriter &Call, const KnownBuiltin &Builtin) {
  SmallVector<TypedValue> Operands;
  for (Value *Argument : Call.Call.args())
    Operands.push_back(Argument);
  return Call.emit(Builtin.operation(), Call.resultType(), Operands);
}

Value *lowerBroadcast(CallRewriter &Call, const KnownBuiltin &Builtin) {
  unsigned Rank = Call.size() - 1;
  Value *LocalId = PoisonValue::get(withLanes(Call.sizeType(), Rank));
  for (unsigned Lane = 0; Lane < Rank; ++Lane)
    LocalId = Call.B.CreateInsertElement(
        LocalId, Call.B.CreateZExtOrTrunc(Call[Lane + 1], Call.sizeType()),
        Call.B.getInt32(Lane));
  return Call.emit(Builtin.operation(), Call.resultType(),
                   {Call.word(Scope::Workgroup), Call[0], LocalId});
}

Value *lowerBlockPrefetch(CallRewriter &Call, const KnownBuiltin &Builtin) {
  unsigned Bytes = Builtin.Name.Width / CHAR_BIT * Builtin.Name.Lanes;
  return Call.emit(Builtin.operation(), Call.resultType(),
                   {Call[0], Call.word(Bytes)});
}

} // namespace SPIRV
