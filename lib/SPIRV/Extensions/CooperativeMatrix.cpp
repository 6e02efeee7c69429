//===- CooperativeMatrix.cpp - Which operand types must agree -------------===//

#include "SPIRV/Extensions/CooperativeMatrix.h"

#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRV/Producers.h"

using namespace llvm;

namespace SPIRV {
namespace {

using Matrix = OpTypeCooperativeMatrix;

enum class Form { Elementwise, Scale, Conversion, Construct, Extract, Insert };
enum class Number { Any, Integer, Float };

struct OperationRule {
  Op Opcode;
  Form Shape;
  Number Result = Number::Any;
  Number Source = Number::Any;
};

constexpr OperationRule Rules[] = {
    {Op::SNegate, Form::Elementwise, Number::Integer},
    {Op::IAdd, Form::Elementwise, Number::Integer},
    {Op::ISub, Form::Elementwise, Number::Integer},
    {Op::IMul, Form::Elementwise, Number::Integer},
    {Op::SDiv, Form::Elementwise, Number::Integer},
    {Op::UDiv, Form::Elementwise, Number::Integer},
    {Op::FNegate, Form::Elementwise, Number::Float},
    {Op::FAdd, Form::Elementwise, Number::Float},
    {Op::FSub, Form::Elementwise, Number::Float},
    {Op::FMul, Form::Elementwise, Number::Float},
    {Op::FDiv, Form::Elementwise, Number::Float},
    {Op::MatrixTimesScalar, Form::Scale},
    {Op::ConvertFToU, Form::Conversion, Number::Integer, Number::Float},
    {Op::ConvertFToS, Form::Conversion, Number::Integer, Number::Float},
    {Op::ConvertSToF, Form::Conversion, Number::Float, Number::Integer},
    {Op::ConvertUToF, Form::Conversion, Number::Float, Number::Integer},
    {Op::UConvert, Form::Conversion, Number::Integer, Number::Integer},
    {Op::SConvert, Form::Conversion, Number::Integer, Number::Integer},
    {Op::FConvert, Form::Conversion, Number::Float, Number::Float},
    {Op::Bitcast, Form::Conversion},
    {Op::CompositeConstruct, Form::Construct},
    {Op::CompositeExtract, Form::Extract},
    {Op::CompositeInsert, Form::Insert},
    {Op::VectorExtractDynamic, Form::Extract},
    {Op::VectorInsertDynamic, Form::Insert}};

const OperationRule *findRule(Op Opcode) {
  const OperationRule *Found = find_if(
      Rules, [&](const OperationRule &Rule) { return Rule.Opcode == Opcode; });
  return Found == std::end(Rules) ? nullptr : Found;
}

Error require(bool Holds, const Inst &I, const Twine &Rule) {
  if (Holds)
    return Error::success();
  return invalid(describe(I.opcode()) + " on cooperative matrices: " + Rule);
}

bool holds(const SPIRVModule &M, const Matrix &Type, Number Kind) {
  return Kind == Number::Any ||
         (Kind == Number::Integer) == !!M.find<OpTypeInt>(Type.component());
}

/// Specialization constants may turn out equal, so only known values differ.
bool mayEqual(const SPIRVModule &M, Id First, Id Second) {
  std::optional<uint64_t> A = M.integerValueOf(First);
  std::optional<uint64_t> B = M.integerValueOf(Second);
  return !A || !B || A == B;
}

/// Returns the operand that is the matrix, for all forms but Construct.
Id matrixOperand(const Inst &I) {
  return I.operand(isa<OpCompositeInsert>(I) ? 1 : 0);
}

Error verifyAccess(const SPIRVModule &M, const Inst &I, Id Pointer, Id Type) {
  if (!M.find<Matrix>(Type))
    return require(false, I, "the object must be a matrix");
  return require(M.findTypeOf<OpTypePointer>(Pointer), I,
                 "the first operand must be a pointer");
}

} // namespace

Error OpTypeCooperativeMatrix::verify(const SPIRVModule &M) const {
  if (!M.find<OpTypeInt>(component()) && !M.find<OpTypeFloat>(component()))
    return invalid("a cooperative matrix must hold integers or floats");
  if (M.integerValueOf(scope()).value_or(0) > Word(Scope::Invocation))
    return invalid(
        "the scope of a cooperative matrix is not one that kernels have");
  if (M.integerValueOf(use()).value_or(0) >
      Word(CooperativeMatrixUse::MatrixAccumulatorKHR))
    return invalid("the use of a cooperative matrix must be 0, 1 or 2");
  return Error::success();
}

Error OpCooperativeMatrixLoad::verify(const SPIRVModule &M) const {
  return verifyAccess(M, *this, pointer(), type());
}

Error OpCooperativeMatrixStore::verify(const SPIRVModule &M) const {
  return verifyAccess(M, *this, pointer(), M.typeOf(object()));
}

Error OpCooperativeMatrixLength::verify(const SPIRVModule &M) const {
  return require(M.find<Matrix>(matrixType(M)) && M.find<OpTypeInt>(type()),
                 *this, "it takes a matrix and gives an integer");
}

Error OpCooperativeMatrixMulAdd::verify(const SPIRVModule &M) const {
  const auto *A = M.findTypeOf<Matrix>(a());
  const auto *B = M.findTypeOf<Matrix>(b());
  const auto *C = M.findTypeOf<Matrix>(c());
  const auto *Result = M.find<Matrix>(type());
  if (!A || !B || !C || !Result)
    return require(false, *this, "the operands and result must be matrices");
  // Use operands go unchecked: SYCL has set them wrongly, and drivers cope.
  bool Fits = mayEqual(M, A->columns(), B->rows()) &&
              all_of(ArrayRef({C, Result}), [&](const Matrix *Sum) {
                return mayEqual(M, A->rows(), Sum->rows()) &&
                       mayEqual(M, B->columns(), Sum->columns());
              });
  return require(Fits, *this, "the sizes must be MxK, KxN and MxN");
}

const CooperativeMatrixOperation *
CooperativeMatrixOperation::match(const SPIRVModule &M, const Inst &I) {
  const OperationRule *Rule = findRule(I.opcode());
  if (!Rule)
    return nullptr;
  auto IsMatrix = [&](Id Value) { return M.findTypeOf<Matrix>(Value); };
  // An aggregate that merely holds a matrix follows the core rules.
  bool Matches = false;
  if (Rule->Shape == Form::Construct)
    Matches = IsMatrix(I.result());
  else if (Rule->Shape == Form::Extract || Rule->Shape == Form::Insert)
    Matches = IsMatrix(matrixOperand(I));
  else
    Matches = IsMatrix(I.result()) || any_of(I.operands(), IsMatrix);
  return Matches ? static_cast<const CooperativeMatrixOperation *>(&I)
                 : nullptr;
}

Error CooperativeMatrixOperation::verify(const SPIRVModule &M) const {
  const OperationRule &Rule = *findRule(opcode());
  if (Rule.Shape == Form::Extract)
    return require(M.findTypeOf<Matrix>(operand(0))->component() == type(),
                   *this, "the result must be a component");

  const auto *Result = M.find<Matrix>(type());
  if (!Result || !holds(M, *Result, Rule.Result))
    return require(false, *this,
                   Twine("the result must be a matrix") +
                       (Rule.Result == Number::Integer ? " of integers"
                        : Rule.Result == Number::Float ? " of floats"
                                                       : ""));
  auto IsLikeResult = [&](Id Value) { return M.typeOf(Value) == type(); };
  auto IsComponent = [&](Id Value) {
    return M.typeOf(Value) == Result->component();
  };
  switch (Rule.Shape) {
  case Form::Elementwise:
    return require(all_of(operands(), IsLikeResult), *this,
                   "the operands must have the result's type");
  case Form::Construct:
    // The Khronos translator passes SYCL's bfloat16 class by pointer.
    return require(operands().size() == 1 &&
                       (IsComponent(operand(0)) ||
                        (isFromKhronosTranslator(M) &&
                         M.findTypeOf<OpTypePointer>(operand(0)))),
                   *this, "it takes one component");
  case Form::Conversion: {
    const auto *Source = M.findTypeOf<Matrix>(operand(0));
    return require(Source && holds(M, *Source, Rule.Source) &&
                       mayEqual(M, Source->scope(), Result->scope()) &&
                       mayEqual(M, Source->rows(), Result->rows()) &&
                       mayEqual(M, Source->columns(), Result->columns()),
                   *this,
                   "the operand must be a matrix of the same size, with "
                   "components that the opcode converts");
  }
  default:
    return require(
        IsLikeResult(matrixOperand(*this)) &&
            IsComponent(operand(isa<OpCompositeInsert>(this) ? 0 : 1)),
        *this, "it takes a matrix like the result, and a component");
  }
}

Error verifyCooperativeMatrixInst(const SPIRVModule &M, const Inst &I) {
  if (const auto *Load = dyn_cast<OpCooperativeMatrixLoad>(&I))
    return Load->verify(M);
  if (const auto *Store = dyn_cast<OpCooperativeMatrixStore>(&I))
    return Store->verify(M);
  if (const auto *Length = dyn_cast<OpCooperativeMatrixLength>(&I))
    return Length->verify(M);
  if (const auto *MulAdd = dyn_cast<OpCooperativeMatrixMulAdd>(&I))
    return MulAdd->verify(M);
  if (const auto *Operation = CooperativeMatrixOperation::match(M, I))
    return Operation->verify(M);
  return Error::success();
}

} // namespace SPIRV
