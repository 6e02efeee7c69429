//===- Direct.cpp - Instructions that are one builtin ---------------------===//

#include "Mapping/AddressSpaces.h"
#include "SPIRVReader/OpenCL/InstructionRaiser.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Encodes in \p Name an operand that is not passed as an argument. Returns
/// false if the table's row cannot express its value.
bool takeImplied(Slot Where, std::optional<Word> Given, NameParts &Name) {
  if (!Given)
    return false;
  switch (Where.Kind) {
  case SlotKind::Group:
    Name.Group = Scope(*Given);
    return true;
  case SlotKind::Reduction:
    Name.Reduction = GroupOperation(*Given);
    return true;
  case SlotKind::Rounding:
    Name.Rounding = FPRoundingMode(*Given);
    return true;
  case SlotKind::Lanes:
    return *Given == Name.Lanes;
  default:
    return *Given == Where.Value;
  }
}

bool followsSign(Slot Where) {
  return Where.Kind == SlotKind::Gen || Where.Kind == SlotKind::GenOrScalar;
}

/// Returns what the pointers of a copy or a prefetch point to, if OpenCL C has
/// it.
Type *dataPointeeOf(const TypedValue &Pointer) {
  auto *Typed = dyn_cast<TypedPointerType>(Pointer.Ty);
  return Typed && isNumeric(Typed->getElementType()) ? Typed->getElementType()
                                                     : nullptr;
}

TypedValue argumentFor(InstructionRaiser &I, const Overload &Types, Slot Where,
                       const TypedValue &Operand) {
  if (Where.Kind == SlotKind::DataPointer)
    return Operand;
  Value *V = Operand.V;
  // Only waiting for events has other address spaces before OpenCL C 2.0.
  if (Where.has(Slot::Generic) &&
      (I.HasOpenCL20 || Where.Kind != SlotKind::EventPointer))
    V = I.toGeneric(V);
  if (Where.Kind == SlotKind::Truth)
    return convertTruth(I.B, V, I.B.getInt32Ty());
  if (Where.Kind == SlotKind::Size)
    return I.B.CreateZExtOrTrunc(V, I.sizeType());
  if (!Where.isPointer())
    return V;
  return {V, Types.typeIn(Language::OpenCL, Where, V->getType())};
}

void appendEntry(SmallString<32> &Signature, Slot Where, bool IsUnsigned) {
  if (Where.has(Slot::Unsigned) || (IsUnsigned && followsSign(Where)))
    Signature += 'u';
  if (Where.has(Slot::Const))
    Signature += 'K';
  if (Where.has(Slot::VoidPointee))
    Signature += 'v';
  Signature += ',';
}

std::optional<Overload> fitOperands(InstructionRaiser &I,
                                    const OpenCLBuiltin &Row) {
  if (I.size() != Row.NumSlots)
    return std::nullopt;
  SmallVector<Type *, OpenCLBuiltin::MaxSlots> Types;
  for (auto [Where, Operand] : zip(Row.slots(), I.Call.Arguments)) {
    if (Where.Kind == SlotKind::DataPointer && !dataPointeeOf(Operand))
      return std::nullopt;
    Types.push_back(Where.isImplied() ? nullptr : Operand.V->getType());
  }
  return Overload::fit(Row, I.resultType(), Types, Language::SPIRV);
}

struct ConversionClasses {
  Op Opcode;
  bool FromFloat, FromUnsigned, ToFloat, ToUnsigned;
};

constexpr ConversionClasses Conversions[] = {
    {Op::FConvert, true, false, true, false},
    {Op::ConvertFToS, true, false, false, false},
    {Op::ConvertFToU, true, false, false, true},
    {Op::ConvertSToF, false, false, true, false},
    {Op::ConvertUToF, false, true, true, false},
    {Op::SConvert, false, false, false, false},
    {Op::UConvert, false, true, false, true},
    {Op::SatConvertSToU, false, false, false, true},
    {Op::SatConvertUToS, false, true, false, false}};

bool isConvertible(const Type *Ty, bool IsFloat) {
  return isNumeric(Ty) && Ty->isFPOrFPVectorTy() == IsFloat &&
         !Ty->getScalarType()->isBFloatTy();
}

} // namespace

Value *raiseDirect(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  std::optional<Overload> Types = fitOperands(I, Row);
  if (!Types)
    return nullptr;
  OperationCode Code = I.Call.What;
  bool IsUnsigned = !(Types->code(false) == Code);
  NameParts Parts;
  if (Types->gen())
    describeInName(Parts, Types->gen());
  unsigned OperandOf[OpenCLBuiltin::MaxSlots] = {};
  for (auto [Index, Where] : enumerate(Row.slots())) {
    if (!Where.isImplied())
      OperandOf[Where.Parameter] = Index;
    else if (!takeImplied(Where, I.constant(Index), Parts))
      return nullptr;
  }
  SmallString<64> Name;
  if (!(Types->code(IsUnsigned) == Code) || !spellName(Row.Name, Parts, Name))
    return nullptr;

  SmallVector<TypedValue, OpenCLBuiltin::MaxSlots> Arguments;
  SmallString<32> Signature;
  for (unsigned Index : ArrayRef(OperandOf, Row.NumParameters)) {
    Slot Where = Row.slots()[Index];
    Arguments.push_back(argumentFor(I, *Types, Where, I.Call.Arguments[Index]));
    appendEntry(Signature, Where, IsUnsigned);
  }
  Type *Result = Types->typeIn(Language::OpenCL, Row.Result, I.resultType());
  return convertTruth(
      I.B, I.call(Name, Signature, Result, Arguments, Row.isMangled()),
      I.resultType());
}

Value *raiseWorkItem(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  IRBuilderBase &B = I.B;
  Type *Result = I.resultType();
  Type *Returned = Row.Result.Kind == SlotKind::Size
                       ? I.sizeType()
                       : withLanes(B.getInt32Ty(), Row.Result.Value);
  if (!isNumeric(Result) || !Result->isIntOrIntVectorTy() || I.size() > 1 ||
      (I.size() && (Result->isVectorTy() || !I[0]->getType()->isIntegerTy())))
    return nullptr;
  auto Read = [&](ArrayRef<TypedValue> Arguments, Type *As) {
    return B.CreateZExtOrTrunc(I.call(Row.Name, "u", Returned, Arguments), As);
  };
  if (Row.NumParameters == 0 && I.size() == 0)
    return lanesOf(Result) == lanesOf(Returned) ? Read({}, Result) : nullptr;
  if (Row.NumParameters == 0) {
    if (!Returned->isVectorTy())
      return nullptr;
    return B.CreateExtractElement(Read({}, Returned->getWithNewType(Result)),
                                  I[0]);
  }
  if (I.size())
    return Read({B.CreateZExtOrTrunc(I[0], B.getInt32Ty())}, Result);
  if (!Result->isVectorTy())
    return nullptr;
  Value *All = PoisonValue::get(Result);
  for (unsigned Lane = 0; Lane < lanesOf(Result); ++Lane)
    All = B.CreateInsertElement(
        All, Read({B.getInt32(Lane)}, Result->getScalarType()),
        B.getInt32(Lane));
  return All;
}

Value *raiseAnyAll(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  Type *Bools = I[0]->getType();
  if (!Bools->isIntOrIntVectorTy(1) || !I.resultType()->isIntegerTy(1) ||
      !isNumeric(Bools->getWithNewBitWidth(8)))
    return nullptr;
  Value *Mask = I.B.CreateSExt(I[0], Bools->getWithNewBitWidth(8));
  return I.B.CreateIsNotNull(I.call(Row.Name, "", I.B.getInt32Ty(), {Mask}));
}

Value *raiseConvert(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  const ConversionClasses &Classes =
      *find_if(Conversions, [&](const ConversionClasses &Candidate) {
        return Candidate.Opcode == I.opcode();
      });
  Type *From = I[0]->getType(), *To = I.resultType();
  NameParts Parts;
  Parts.IsSaturated = I.Call.What.IsSaturated ||
                      I.opcode() == Op::SatConvertSToU ||
                      I.opcode() == Op::SatConvertUToS;
  if (!isConvertible(From, Classes.FromFloat) ||
      !isConvertible(To, Classes.ToFloat) || lanesOf(From) != lanesOf(To) ||
      (Parts.IsSaturated && Classes.ToFloat) ||
      I.Call.What.Rounding.has_value() != Row.Name.contains("{r}"))
    return nullptr;
  describeInName(Parts, To);
  // By convention, a type whose sign cannot change the result is signed.
  bool Wraps = !Classes.FromFloat && !Classes.ToFloat && !Parts.IsSaturated;
  bool Truncates =
      Wraps && From->getScalarSizeInBits() > To->getScalarSizeInBits();
  Parts.IsUnsigned = Classes.ToUnsigned && !Wraps;
  Parts.Rounding = I.Call.What.Rounding;
  return I.call(Row, Parts, Classes.FromUnsigned && !Truncates ? "u" : "", To,
                {I[0]});
}

Value *raisePrintf(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  if (I[0]->getType() != I.B.getPtrTy(AddressSpace::Constant) ||
      !I.resultType()->isIntegerTy(32))
    return nullptr;
  return I.call(Row, {}, "K,.", I.resultType(), I.Call.Arguments);
}

Value *raiseBroadcast(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  Type *Gen = I.resultType(), *LocalId = I[2]->getType();
  unsigned Rank = lanesOf(LocalId);
  if (I.constant(0) != Word(Scope::Workgroup) || !isNumeric(Gen) ||
      I[1]->getType() != Gen || !LocalId->isIntOrIntVectorTy() || Rank < 2 ||
      Rank > 3)
    return nullptr;
  SmallVector<TypedValue, 4> Arguments{I[1]};
  for (unsigned Lane = 0; Lane < Rank; ++Lane)
    Arguments.push_back(I.B.CreateZExtOrTrunc(
        I.B.CreateExtractElement(I[2], I.B.getInt32(Lane)), I.sizeType()));
  return I.call(Row.Name, "u*", Gen, Arguments);
}

Value *raiseBlockPrefetch(InstructionRaiser &I, const OpenCLBuiltin &Row) {
  constexpr Word MaxBytes = 64, LongBytes = 8;
  Word Bytes = I.constant(1).value_or(0);
  if (I.size() != 2 || !isPowerOf2_32(Bytes) || Bytes > MaxBytes ||
      I[0]->getType() != I.B.getPtrTy(AddressSpace::Global))
    return nullptr;
  // Only the product of width and length matters.
  Word ElementBytes = std::min(Bytes, LongBytes);
  Type *Element = I.B.getIntNTy(ElementBytes * CHAR_BIT);
  NameParts Parts;
  describeInName(Parts, withLanes(Element, Bytes / ElementBytes));
  return I.call(Row, Parts, "uK", I.resultType(), {pointerTo(Element, I[0])});
}

} // namespace SPIRV
