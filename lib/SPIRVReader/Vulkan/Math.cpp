//===- Math.cpp - The instructions of GLSL.std.450 ------------------------===//
//
// An instruction with a row in the table becomes LLVM's intrinsic, or else
// OpenCL's builtin. The others follow the formulas of their specification.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "Mapping/GLSL/GLSLTable.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Composites.h"
#include "SPIRVReader/Declarations/Types.h"

using namespace llvm;

namespace SPIRV {
namespace {

using G = GLSLStd;

/// This is a number of lanes that are packed into one scalar.
struct Packing {
  G Pack, Unpack;
  unsigned Lanes;
  enum { Signed, Unsigned, Half, Words } Format;
};

constexpr Packing Packings[] = {
    {G::PackSnorm4x8, G::UnpackSnorm4x8, 4, Packing::Signed},
    {G::PackUnorm4x8, G::UnpackUnorm4x8, 4, Packing::Unsigned},
    {G::PackSnorm2x16, G::UnpackSnorm2x16, 2, Packing::Signed},
    {G::PackUnorm2x16, G::UnpackUnorm2x16, 2, Packing::Unsigned},
    {G::PackHalf2x16, G::UnpackHalf2x16, 2, Packing::Half},
    {G::PackDouble2x32, G::UnpackDouble2x32, 2, Packing::Words}};

constexpr G OnIntegers[] = {G::SAbs,     G::SSign,    G::SMin,    G::SMax,
                            G::UMin,     G::UMax,     G::SClamp,  G::UClamp,
                            G::FindILsb, G::FindSMsb, G::FindUMsb};

/// Its methods return null if the types do not fit.
class MathReader {
public:
  MathReader(ReaderState &R, const ResolvedInst &I, G Which)
      : R(R), B(R.B), I(I), Which(Which), Ty(I.typeOf(0)) {}

  ValueOrError run();

private:
  bool areAlike(size_t Count) const {
    return all_of(I.Operands.take_front(Count),
                  [&](Value *V) { return V->getType() == Ty; });
  }
  Constant *number(double Value) const { return ConstantFP::get(Ty, Value); }
  Value *spread(Value *Scalar) {
    return Ty->isVectorTy() ? B.CreateVectorSplat(countMembers(Ty), Scalar)
                            : Scalar;
  }
  Value *clamp(Value *V, Value *Low, Value *High, Intrinsic::ID Max,
               Intrinsic::ID Min) {
    return B.CreateBinaryIntrinsic(Min, B.CreateBinaryIntrinsic(Max, V, Low),
                                   High);
  }
  Value *clampFloat(Value *V, Value *Low, Value *High) {
    return clamp(V, Low, High, Intrinsic::maxnum, Intrinsic::minnum);
  }
  /// OpenCL's geometric functions take scalars, and two to four lanes.
  bool isGeometric() const {
    return is_contained({0U, 2U, 3U, 4U}, countMembers(Ty));
  }
  Value *dot(Value *Left, Value *Right);
  Value *length(Value *V) {
    return B.CreateUnaryIntrinsic(Intrinsic::sqrt, dot(V, V));
  }

  Value *emitRow();
  Value *emitOnIntegers();
  Value *emitOnFloats();
  Value *emitRefract();
  Value *emitScale();
  Value *packHalves();
  Value *unpackHalves(Type *Floats);
  Value *emitPacking(const Packing &How);
  Value *emitOnMatrix();
  ValueOrError readSplit();

  ReaderState &R;
  IRBuilderBase &B;
  const ResolvedInst &I;
  G Which;
  /// This is the type of the first operand.
  Type *Ty;
};

Value *MathReader::dot(Value *Left, Value *Right) {
  Type *Scalar = Ty->getScalarType();
  if (Ty == Scalar)
    return B.CreateFMul(Left, Right);
  if (isGeometric())
    return emitOperation(R, {Op::Dot, Scalar, {Left, Right}});
  return B.CreateFAddReduce(ConstantFP::getNegativeZero(Scalar),
                            B.CreateFMul(Left, Right));
}

Value *MathReader::emitRow() {
  const GLSLRow &Row = *findGLSLRow(Which);
  // The smallest integer is its own absolute value, and not poison.
  if (Row.Intrinsic == Intrinsic::abs)
    return B.CreateBinaryIntrinsic(Row.Intrinsic, I[0], B.getFalse());
  if (Row.Intrinsic)
    return B.CreateIntrinsic(Row.Intrinsic, {Ty}, I.Operands);
  bool IsLength = Which == G::Length || Which == G::Distance;
  return emitOperation(R, {Row.Kernel,
                           IsLength ? Ty->getScalarType() : Ty,
                           {I.Operands.begin(), I.Operands.end()}});
}

Value *MathReader::emitOnIntegers() {
  Value *X = I[0];
  unsigned Width = Ty->getScalarSizeInBits();
  Constant *MinusOne = Constant::getAllOnesValue(Ty);
  // A search that finds no bit gives minus one.
  auto AsResult = [&](Value *Position) -> Value * {
    bool Fits = I.Result->isIntOrIntVectorTy() &&
                countMembers(I.Result) == countMembers(Ty);
    return Fits ? B.CreateSExtOrTrunc(Position, I.Result) : nullptr;
  };
  switch (Which) {
  case G::SClamp:
    return clamp(X, I[1], I[2], Intrinsic::smax, Intrinsic::smin);
  case G::UClamp:
    return clamp(X, I[1], I[2], Intrinsic::umax, Intrinsic::umin);
  case G::SSign:
    return clamp(X, MinusOne, ConstantInt::get(Ty, 1), Intrinsic::smax,
                 Intrinsic::smin);
  case G::FindILsb: {
    Value *Zeros = B.CreateBinaryIntrinsic(Intrinsic::cttz, X, B.getFalse());
    return AsResult(B.CreateSelect(B.CreateIsNull(X), MinusOne, Zeros));
  }
  case G::FindSMsb:
    // This finds the first bit that differs from the sign.
    X = B.CreateXor(X, B.CreateAShr(X, Width - 1));
    [[fallthrough]];
  case G::FindUMsb:
    return AsResult(
        B.CreateSub(ConstantInt::get(Ty, Width - 1),
                    B.CreateBinaryIntrinsic(Intrinsic::ctlz, X, B.getFalse())));
  default:
    return emitRow();
  }
}

Value *MathReader::emitOnFloats() {
  Value *X = I[0];
  switch (Which) {
  case G::FClamp:
  case G::NClamp:
    return clampFloat(X, I[1], I[2]);
  // OpenCL's fract stays below one, and its mix and smoothstep are undefined
  // for operands that shaders do pass.
  case G::Fract:
    return B.CreateFSub(X, B.CreateUnaryIntrinsic(Intrinsic::floor, X));
  case G::FMix: {
    Value *First = B.CreateFMul(X, B.CreateFSub(number(1), I[2]));
    return B.CreateFAdd(First, B.CreateFMul(I[1], I[2]));
  }
  case G::SmoothStep: {
    Value *Distance = B.CreateFSub(I[2], X);
    Value *T = clampFloat(B.CreateFDiv(Distance, B.CreateFSub(I[1], X)),
                          number(0), number(1));
    Value *Square = B.CreateFMul(T, T);
    return B.CreateFMul(Square,
                        B.CreateFSub(number(3), B.CreateFMul(number(2), T)));
  }
  case G::Length:
    return isGeometric() ? emitRow() : length(X);
  case G::Distance:
    return isGeometric() ? emitRow() : length(B.CreateFSub(X, I[1]));
  case G::Normalize:
    return isGeometric() ? emitRow() : B.CreateFDiv(X, spread(length(X)));
  case G::Cross:
    return countMembers(Ty) == 3 ? emitRow() : nullptr;
  case G::FaceForward: {
    Value *Cosine = dot(I[2], I[1]);
    Value *Faces =
        B.CreateFCmpOLT(Cosine, ConstantFP::getZero(Cosine->getType()));
    return B.CreateSelect(Faces, X, B.CreateFNeg(X));
  }
  case G::Reflect: {
    Value *Cosine = dot(I[1], X);
    return B.CreateFSub(
        X, B.CreateFMul(spread(B.CreateFAdd(Cosine, Cosine)), I[1]));
  }
  default:
    return emitRow();
  }
}

Value *MathReader::emitRefract() {
  Type *Scalar = Ty->getScalarType(), *Given = I.typeOf(2);
  if (!Ty->isFPOrFPVectorTy() || !areAlike(2) || !Given->isFloatingPointTy() ||
      (Given != Scalar &&
       Given->getScalarSizeInBits() == Scalar->getScalarSizeInBits()))
    return nullptr;
  Value *Eta = B.CreateFPCast(I[2], Scalar);
  Value *One = ConstantFP::get(Scalar, 1.0), *Cosine = dot(I[1], I[0]);
  Value *SineSquared = B.CreateFSub(One, B.CreateFMul(Cosine, Cosine));
  Value *K =
      B.CreateFSub(One, B.CreateFMul(B.CreateFMul(Eta, Eta), SineSquared));
  Value *Root = B.CreateUnaryIntrinsic(Intrinsic::sqrt, K);
  Value *Along = spread(B.CreateFAdd(B.CreateFMul(Eta, Cosine), Root));
  Value *Straight = B.CreateFMul(spread(Eta), I[0]);
  Value *Bent = B.CreateFSub(Straight, B.CreateFMul(Along, I[1]));
  return B.CreateSelect(B.CreateFCmpOLT(K, ConstantFP::getZero(Scalar)),
                        number(0), Bent);
}

Value *MathReader::emitScale() {
  Type *Given = I.typeOf(1);
  if (!Ty->isFPOrFPVectorTy() || !Given->isIntOrIntVectorTy() ||
      countMembers(Given) != countMembers(Ty))
    return nullptr;
  Value *Exponent = I[1];
  if (unsigned Width = Given->getScalarSizeInBits(); Width > 32)
    Exponent = clamp(
        Exponent,
        ConstantInt::get(Given, APInt::getSignedMinValue(32).sext(Width)),
        ConstantInt::get(Given, INT32_MAX), Intrinsic::smax, Intrinsic::smin);
  Exponent = B.CreateSExtOrTrunc(Exponent, Given->getWithNewBitWidth(32));
  return B.CreateIntrinsic(Intrinsic::ldexp, {Ty, Exponent->getType()},
                           {I[0], Exponent});
}

/// A shader may pack halves on any device, and one without cl_khr_fp16 cannot
/// convert vectors of them.
Value *MathReader::packHalves() {
  Value *Fields = PoisonValue::get(Ty->getWithNewType(B.getInt16Ty()));
  for (unsigned At = 0; At < 2; ++At) {
    Value *Lane = B.CreateExtractElement(I[0], B.getInt32(At));
    Value *Half = ShaderState::of(R).WidthsTowardsZero & 16
                      ? narrowTowardsZero(B, Lane, B.getHalfTy())
                      : B.CreateFPTrunc(Lane, B.getHalfTy());
    Fields = B.CreateInsertElement(
        Fields, B.CreateBitCast(Half, B.getInt16Ty()), B.getInt32(At));
  }
  return B.CreateBitCast(Fields, B.getInt32Ty());
}

Value *MathReader::unpackHalves(Type *Floats) {
  Value *Fields = B.CreateBitCast(I[0], Floats->getWithNewType(B.getInt16Ty()));
  Value *Apart = PoisonValue::get(Floats);
  for (unsigned At = 0; At < 2; ++At) {
    Value *Half = B.CreateBitCast(
        B.CreateExtractElement(Fields, B.getInt32(At)), B.getHalfTy());
    Apart = B.CreateInsertElement(Apart, B.CreateFPExt(Half, B.getFloatTy()),
                                  B.getInt32(At));
  }
  return Apart;
}

/// The first lane has the lowest bits, as in a bitcast.
Value *MathReader::emitPacking(const Packing &How) {
  bool Packs = Which == How.Pack, IsSigned = How.Format == Packing::Signed;
  bool HasWords = How.Format == Packing::Words;
  Type *Packed = HasWords ? B.getDoubleTy() : B.getInt32Ty();
  Type *Apart = FixedVectorType::get(HasWords ? B.getInt32Ty() : B.getFloatTy(),
                                     How.Lanes);
  if (Ty != (Packs ? Apart : Packed))
    return nullptr;
  if (HasWords)
    return B.CreateBitCast(I[0], Packs ? Packed : Apart);
  unsigned Width = 32 / How.Lanes;
  if (How.Format == Packing::Half)
    return Packs ? packHalves() : unpackHalves(Apart);

  Type *Fields = Apart->getWithNewType(B.getIntNTy(Width));
  Constant *Largest = ConstantFP::get(Apart, (1U << (Width - IsSigned)) - 1);
  Constant *Low = ConstantFP::get(Apart, IsSigned ? -1.0 : 0.0);
  if (Packs) {
    Value *Fraction = clampFloat(I[0], Low, ConstantFP::get(Apart, 1.0));
    Value *Whole = B.CreateUnaryIntrinsic(Intrinsic::roundeven,
                                          B.CreateFMul(Fraction, Largest));
    return B.CreateBitCast(IsSigned ? B.CreateFPToSI(Whole, Fields)
                                    : B.CreateFPToUI(Whole, Fields),
                           Packed);
  }
  Value *Bits = B.CreateBitCast(I[0], Fields);
  if (!IsSigned)
    return B.CreateFDiv(B.CreateUIToFP(Bits, Apart), Largest);
  return B.CreateMaxNum(B.CreateFDiv(B.CreateSIToFP(Bits, Apart), Largest),
                        Low);
}

Value *MathReader::emitOnMatrix() {
  uint64_t Size = countMembers(Ty);
  if (!Ty->isArrayTy() || Size < 2 || Size > 4 ||
      !Ty->getArrayElementType()->isFPOrFPVectorTy() ||
      countMembers(Ty->getArrayElementType()) != Size)
    return nullptr;
  return Which == G::Determinant ? emitDeterminant(B, I[0])
                                 : emitInverse(B, I[0]);
}

/// Reads Modf or Frexp, whose second result is stored or is in a struct.
ValueOrError MathReader::readSplit() {
  bool Stores = I.Operands.size() == 2;
  Id Pointer = I.Source.operands().back(), Second = 0;
  if (const auto *Type = R.In.findTypeOf<OpTypePointer>(Pointer);
      Type && Stores)
    Second = Type->pointee();
  else if (const auto *Pair = R.In.find<OpTypeStruct>(I.Source.type());
           Pair && !Stores && Pair->members().size() == 2 &&
           R.findType(Pair->members()[0]) == Ty)
    Second = Pair->members()[1];
  Type *SecondType = R.findType(Second);
  if (!SecondType || !Ty->isFPOrFPVectorTy())
    return nullptr;

  Value *Fraction = nullptr, *Rest = nullptr;
  if (Which == G::Modf || Which == G::ModfStruct) {
    if (SecondType != Ty)
      return nullptr;
    Rest = B.CreateUnaryIntrinsic(Intrinsic::trunc, I[0]);
    // The fraction of an infinity is zero.
    Value *IsWhole = B.CreateFCmpOEQ(I[0], Rest);
    Fraction = B.CreateCopySign(
        B.CreateSelect(IsWhole, number(0), B.CreateFSub(I[0], Rest)), I[0]);
  } else {
    if (!SecondType->isIntOrIntVectorTy() ||
        countMembers(SecondType) != countMembers(Ty))
      return nullptr;
    Value *Both = B.CreateIntrinsic(
        Intrinsic::frexp, {Ty, SecondType->getWithNewBitWidth(32)}, {I[0]});
    Fraction = B.CreateExtractValue(Both, 0);
    Rest = B.CreateSExtOrTrunc(B.CreateExtractValue(Both, 1), SecondType);
  }
  if (!Stores)
    return B.CreateInsertValue(
        B.CreateInsertValue(PoisonValue::get(I.Result), Fraction, 0), Rest, 1);
  if (Error E = emitStore(ShaderState::of(R), Pointer, Second, Rest))
    return E;
  return Fraction;
}

ValueOrError MathReader::run() {
  switch (Which) {
  case G::IMix:
  case G::InterpolateAtCentroid:
  case G::InterpolateAtSample:
  case G::InterpolateAtOffset:
    return inexpressible(describe(Which) + " of GLSL.std.450");
  case G::Modf:
  case G::ModfStruct:
  case G::Frexp:
  case G::FrexpStruct:
    return readSplit();
  case G::Determinant:
  case G::MatrixInverse:
    // An inverse takes about this many instructions.
    if (Error E = R.charge(200))
      return E;
    return emitOnMatrix();
  case G::Ldexp:
    return emitScale();
  case G::Refract:
    return emitRefract();
  default:
    break;
  }
  for (const Packing &How : Packings)
    if (Which == How.Pack || Which == How.Unpack)
      return emitPacking(How);
  if (!areAlike(I.Operands.size()))
    return nullptr;
  if (is_contained(OnIntegers, Which))
    return Ty->isIntOrIntVectorTy() ? emitOnIntegers() : nullptr;
  return Ty->isFPOrFPVectorTy() ? emitOnFloats() : nullptr;
}

/// Vulkan defines these by their formulas ("Precision of Individual
/// Operations"), which cost far less than an exact remainder.
ValueOrError divideWhole(ReaderState &R, const ResolvedInst &I) {
  if (!I.Result->isFPOrFPVectorTy() || !I.operandsHaveResultType())
    return invalid("the operands and the result must have one type, of floats");
  Value *Times = R.B.CreateUnaryIntrinsic(
      I.opcode() == Op::FMod ? Intrinsic::floor : Intrinsic::trunc,
      R.B.CreateFDiv(I[0], I[1]));
  return R.B.CreateFSub(I[0], R.B.CreateFMul(I[1], Times));
}

ValueOrError quantize(ReaderState &R, const ResolvedInst &I) {
  IRBuilderBase &B = R.B;
  Type *Ty = I.typeOf(0);
  if (!Ty->getScalarType()->isFloatTy())
    return invalid("the operand must be floats of 32 bits");
  constexpr double SmallestNormalHalf = 0x1p-14;
  Value *Rounded = B.CreateFPExt(
      B.CreateFPTrunc(I[0], Ty->getWithNewType(B.getHalfTy())), Ty);
  Value *IsTiny = B.CreateFCmpOLT(B.CreateUnaryIntrinsic(Intrinsic::fabs, I[0]),
                                  ConstantFP::get(Ty, SmallestNormalHalf));
  return B.CreateSelect(IsTiny, B.CreateCopySign(ConstantFP::getZero(Ty), I[0]),
                        Rounded);
}

} // namespace

ValueOrError readGLSLInstruction(ReaderState &R, const Inst &I) {
  const auto &Extended = cast<OpExtInst>(I);
  const auto &Import = *R.In.find<OpExtInstImport>(Extended.set());
  if (Import.set() != InstructionSet::GLSL)
    return inexpressible("the instruction set " + Import.name());
  const Token *Grammar =
      findToken(OperandKind::GLSLStd, Extended.instruction());
  if (!Grammar)
    return invalid("GLSL.std.450 has no instruction " +
                   Twine(Extended.instruction()));
  if (Grammar->operands().size() != Extended.arguments().size())
    return makeError(ErrorCode::InvalidNumberOfOperands,
                     Grammar->name() + " takes " +
                         Twine(Grammar->operands().size()) + " arguments");
  Expected<Type *> Result = resultTypeOf(R, I);
  if (!Result)
    return Result.takeError();
  SmallVector<Value *, 3> Operands;
  if (Error E = resolveValues(R, Extended.arguments(), Operands))
    return E;
  ValueOrError Made =
      MathReader(R, {I, *Result, Operands}, G(Grammar->Value)).run();
  if (Made && !*Made)
    return invalid("the operands have types that " + Grammar->name() +
                   " does not take");
  return Made;
}

ValueOrError readRemainder(ReaderState &R, const Inst &I) {
  return readResolved(R, I, divideWhole);
}

ValueOrError readQuantize(ReaderState &R, const Inst &I) {
  return readResolved(R, I, quantize);
}

} // namespace SPIRV
