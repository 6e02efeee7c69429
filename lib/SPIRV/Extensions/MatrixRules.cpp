//===- MatrixRules.cpp - The rules for cooperative matrices ---------------===//

#include "SPIRV/Extensions/MatrixRules.h"

#include "SPIRV/Diagnostics.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {
namespace {

using Operand = MatrixOperand;
using Flags = CooperativeMatrixOperands;
using MatrixUse = CooperativeMatrixUse;

constexpr MatrixAccessForm AccessForms[] = {
    {Op::CooperativeMatrixLoadKHR, 0, 0, 1, 0, 2},
    {Op::CooperativeMatrixStoreKHR, 0, 1, 2, 0, 3},
    {Op::CooperativeMatrixLoadOffsetINTEL, 1, 0, 3, 0, 4},
    {Op::CooperativeMatrixStoreOffsetINTEL, 1, 3, 4, 0, 5},
    {Op::CooperativeMatrixLoadCheckedINTEL, 1, 0, 3, 4, 6},
    {Op::CooperativeMatrixStoreCheckedINTEL, 1, 3, 4, 5, 7}};

enum class Form {
  Elementwise,
  Scale,
  Conversion,
  Bitcast,
  Construct,
  Extract,
  Insert,
  Length,
  Product,
  Coordinates,
  Apply
};
enum class Number { Any, Integer, Float };

struct OperationRule {
  Op Opcode;
  Form Shape;
  /// The instruction has this many operands that are not optional.
  unsigned Count;
  Number Result = Number::Any;
  Number Source = Number::Any;
};

constexpr Number Integer = Number::Integer, Float = Number::Float;
constexpr OperationRule Rules[] = {
    {Op::SNegate, Form::Elementwise, 1, Integer},
    {Op::IAdd, Form::Elementwise, 2, Integer},
    {Op::ISub, Form::Elementwise, 2, Integer},
    {Op::IMul, Form::Elementwise, 2, Integer},
    {Op::SDiv, Form::Elementwise, 2, Integer},
    {Op::UDiv, Form::Elementwise, 2, Integer},
    {Op::FNegate, Form::Elementwise, 1, Float},
    {Op::FAdd, Form::Elementwise, 2, Float},
    {Op::FSub, Form::Elementwise, 2, Float},
    {Op::FMul, Form::Elementwise, 2, Float},
    {Op::FDiv, Form::Elementwise, 2, Float},
    {Op::RoundFToTF32INTEL, Form::Elementwise, 1, Float},
    {Op::MatrixTimesScalar, Form::Scale, 2},
    {Op::ConvertFToU, Form::Conversion, 1, Integer, Float},
    {Op::ConvertFToS, Form::Conversion, 1, Integer, Float},
    {Op::ConvertSToF, Form::Conversion, 1, Float, Integer},
    {Op::ConvertUToF, Form::Conversion, 1, Float, Integer},
    {Op::UConvert, Form::Conversion, 1, Integer, Integer},
    {Op::SConvert, Form::Conversion, 1, Integer, Integer},
    {Op::FConvert, Form::Conversion, 1, Float, Float},
    {Op::ConvertFToBF16INTEL, Form::Conversion, 1, Integer, Float},
    {Op::ConvertBF16ToFINTEL, Form::Conversion, 1, Float, Integer},
    {Op::Bitcast, Form::Bitcast, 1},
    {Op::CompositeConstruct, Form::Construct, 1},
    {Op::CompositeConstructReplicateEXT, Form::Construct, 1},
    {Op::ConstantComposite, Form::Construct, 1},
    {Op::SpecConstantComposite, Form::Construct, 1},
    {Op::CooperativeMatrixConstructCheckedINTEL, Form::Construct, 5},
    {Op::CompositeExtract, Form::Extract, 2},
    {Op::CompositeInsert, Form::Insert, 3},
    {Op::VectorExtractDynamic, Form::Extract, 2},
    {Op::VectorInsertDynamic, Form::Insert, 3},
    {Op::CooperativeMatrixLengthKHR, Form::Length, 1},
    {Op::CooperativeMatrixMulAddKHR, Form::Product, 3},
    {Op::JointMatrixGetElementCoordINTEL, Form::Coordinates, 2},
    {Op::CooperativeMatrixApplyFunctionINTEL, Form::Apply, 2}};

const OperationRule *findRule(Op Opcode) {
  const OperationRule *Found = find_if(
      Rules, [&](const OperationRule &Rule) { return Rule.Opcode == Opcode; });
  return Found == std::end(Rules) ? nullptr : Found;
}

bool isMatrix(const Operand &V) { return V.Is == Operand::Matrix; }
bool isInteger(const Operand &V) {
  return V.Is == Operand::Scalar && !V.IsFloat;
}
bool holds(const Operand &V, Number Kind) {
  return Kind == Number::Any || (Kind == Float) == V.IsFloat;
}
bool holdsIEEE(const Operand &V) { return V.IsFloat && !V.Encoding; }
bool haveSameNumber(const Operand &A, const Operand &B) {
  return A.Width == B.Width && A.IsFloat == B.IsFloat &&
         A.Encoding == B.Encoding;
}
bool isComponent(const Operand &V, const Operand &Matrix) {
  return V.Is == Operand::Scalar && haveSameNumber(V, Matrix);
}

/// Specialization constants may turn out equal, so only known values differ.
bool mayEqual(std::optional<uint64_t> A, std::optional<uint64_t> B) {
  return !A || !B || A == B;
}
bool haveSameSize(const Operand &A, const Operand &B) {
  return isMatrix(A) && isMatrix(B) && mayEqual(A.Scope, B.Scope) &&
         mayEqual(A.Rows, B.Rows) && mayEqual(A.Columns, B.Columns);
}
bool haveSameType(const Operand &A, const Operand &B) {
  return haveSameSize(A, B) && mayEqual(A.Use, B.Use) && haveSameNumber(A, B);
}

unsigned matrixIndexOf(Op Opcode) { return Opcode == Op::CompositeInsert; }

class Checker {
public:
  Checker(Op Opcode, const Operand &Result, ArrayRef<Operand> Operands,
          Rigor How)
      : Opcode(Opcode), Result(Result), Operands(Operands), How(How) {}

  /// Returns the first rule that is broken, or an empty string.
  StringRef run() {
    if (const MatrixAccessForm *Access = MatrixAccessForm::find(Opcode))
      checkAccess(*Access);
    else if (const OperationRule *Rule = findRule(Opcode))
      checkOperation(*Rule);
    else // An instruction from another extension has rules of its own.
      need(!tokenOf(Opcode).firstVersion(), "it does not take them");
    return Broken;
  }

private:
  bool need(bool Holds, StringRef Rule) {
    if (!Holds && Broken.empty())
      Broken = Rule;
    return Holds;
  }
  /// States a rule that Rigor::Lax waives.
  void expect(bool Holds, StringRef Rule) {
    need(Holds || How == Rigor::Lax, Rule);
  }
  std::optional<uint64_t> valueAt(size_t At) const {
    return At < Operands.size() ? Operands[At].Value : std::nullopt;
  }
  /// Returns an optional mask, which must be a literal.
  uint64_t maskAt(size_t At) {
    need(At >= Operands.size() || valueAt(At), "its flags must be a constant");
    return valueAt(At).value_or(0);
  }

  void checkAccess(const MatrixAccessForm &Form) {
    if (!need(Operands.size() >= Form.Stride, "it has too few operands"))
      return;
    need(isMatrix(Form.isStore() ? Operands[Form.Object] : Result),
         "the object must be a matrix");
    need(!Form.isStore() || Result.Is == Operand::Other, "it has no result");
    need(Operands[0].Is == Operand::Pointer,
         "the first operand must be a pointer");
    expect(Operands[0].Width, "the pointer must be to a scalar or a vector");
    for (unsigned First : {Form.Offsets, Form.Bounds})
      need(!First || all_of(Operands.slice(First, 2), isInteger),
           "the offsets and bounds must be integers");

    const Operand &Layout = Operands[Form.Layout];
    need(isInteger(Layout), "the layout must be an integer");
    expect(Layout.IsConstant && Layout.Width == 32,
           "the layout must be a 32-bit constant");
    expect(
        Layout.Value.value_or(0) <= PackedMatrixLayout,
        "the layout must be 0 for rows, 1 for columns, or 2 for packed rows");

    bool HasStride = Operands.size() > Form.Stride;
    expect(HasStride, "the layout needs a stride");
    if (!HasStride)
      return;
    const Operand &Stride = Operands[Form.Stride];
    need(isInteger(Stride), "the stride must be an integer");
    expect(!Form.isStore() || Stride.Value != 0U,
           "the stride must be greater than zero");
    uint64_t Access = maskAt(Form.Stride + 1);
    if (Form.isStore())
      expect(!(Access & MemoryAccess::MakePointerVisible),
             "a store cannot have MakePointerVisible");
    else
      expect(!(Access & MemoryAccess::MakePointerAvailable),
             "a load cannot have MakePointerAvailable");
  }

  void checkOperation(const OperationRule &Rule) {
    size_t Most = Rule.Count + (Rule.Shape == Form::Product);
    if (!need(Operands.size() >= Rule.Count && Operands.size() <= Most,
              "it has the wrong number of operands"))
      return;
    const Operand &First = Operands.front(), &Last = Operands.back();
    switch (Rule.Shape) {
    case Form::Elementwise:
      checkResult(Rule.Result);
      need(all_of(Operands,
                  [&](const Operand &V) { return haveSameType(V, Result); }),
           "the operands must have the result's type");
      return;
    case Form::Scale:
      need(haveSameType(First, Result) && isComponent(Last, Result),
           "it takes a matrix like the result, and a component");
      return;
    case Form::Conversion:
    case Form::Bitcast:
      return checkConversion(Rule, First);
    case Form::Construct:
      checkResult(Number::Any);
      need(all_of(Operands.drop_back(), isInteger),
           "the offsets and bounds must be integers");
      // SYCL passes its bfloat16 and half classes by pointer.
      need(isComponent(Last, Result) ||
               (How == Rigor::Lax && Last.Is == Operand::Pointer),
           "it takes one component");
      return;
    case Form::Extract:
      need(isComponent(Result, First), "the result must be a component");
      return checkIndex(Last);
    case Form::Insert:
      need(haveSameType(Operands[matrixIndexOf(Opcode)], Result) &&
               isComponent(Operands[1 - matrixIndexOf(Opcode)], Result),
           "it takes a matrix like the result, and a component");
      return checkIndex(Last);
    case Form::Length:
      need(isMatrix(First) && isInteger(Result),
           "it takes a matrix and gives an integer");
      return expect(Result.Width == 32, "the result must have 32 bits");
    case Form::Product:
      return checkProduct(First, Operands[1], Operands[2]);
    case Form::Coordinates:
      need(isMatrix(First) && isInteger(Last) && Result.Lanes == 2 &&
               Result.Is == Operand::Vector && !Result.IsFloat &&
               Result.Width == 32,
           "it takes a matrix and an index, and gives two 32-bit integers");
      return;
    case Form::Apply:
      need(First.Is == Operand::Pointer && haveSameSize(Last, Result),
           "it takes a pointer, and a matrix of the result's size");
      return;
    }
  }

  void checkResult(Number Kind) {
    need(isMatrix(Result) && holds(Result, Kind),
         Kind == Integer ? "the result must be a matrix of integers"
         : Kind == Float ? "the result must be a matrix of floats"
                         : "the result must be a matrix");
  }

  void checkIndex(const Operand &Index) {
    need(isInteger(Index), "the index must be an integer");
    expect(Opcode == Op::CompositeExtract || Opcode == Op::CompositeInsert,
           "only an access chain takes an index that is not a literal");
  }

  void checkConversion(const OperationRule &Rule, const Operand &Source) {
    checkResult(Rule.Result);
    need(haveSameSize(Source, Result) && holds(Source, Rule.Source),
         "the operand must be a matrix of the same scope and size, with "
         "components that the opcode converts");
    expect(mayEqual(Source.Use, Result.Use),
           "the operand and the result must have the same use");
    if (Rule.Shape == Form::Conversion)
      return expect(!haveSameNumber(Source, Result),
                    "the components must change their type");
    need(Source.Width == Result.Width, "the components must keep their width");
    // The extensions for narrow floats let them be cast to their bits.
    expect(!holdsIEEE(Source) && !holdsIEEE(Result),
           "the components must be integers");
  }

  void checkProduct(const Operand &A, const Operand &B, const Operand &C) {
    if (!need(isMatrix(A) && isMatrix(B) && isMatrix(C) && isMatrix(Result),
              "the operands and result must be matrices"))
      return;
    need(mayEqual(A.Columns, B.Rows) && mayEqual(A.Rows, C.Rows) &&
             mayEqual(A.Rows, Result.Rows) && mayEqual(B.Columns, C.Columns) &&
             mayEqual(B.Columns, Result.Columns),
         "the sizes must be MxK, KxN and MxN");

    struct Role {
      const Operand &Matrix;
      MatrixUse Use;
      Word IsSigned, IsBFloat;
    };
    const Role Roles[] = {
        {A, MatrixUse::MatrixAKHR, Flags::MatrixASignedComponentsKHR,
         Flags::MatrixAAndBBFloat16ComponentsINTEL},
        {B, MatrixUse::MatrixBKHR, Flags::MatrixBSignedComponentsKHR,
         Flags::MatrixAAndBBFloat16ComponentsINTEL},
        {C, MatrixUse::MatrixAccumulatorKHR, Flags::MatrixCSignedComponentsKHR,
         Flags::MatrixCBFloat16ComponentsINTEL},
        {Result, MatrixUse::MatrixAccumulatorKHR,
         Flags::MatrixResultSignedComponentsKHR,
         Flags::MatrixResultBFloat16ComponentsINTEL}};
    uint64_t Mask = maskAt(3);
    for (const Role &Next : Roles) {
      const Operand &Matrix = Next.Matrix;
      expect(mayEqual(Matrix.Scope, Result.Scope),
             "all matrices must have the same scope");
      expect(mayEqual(Matrix.Use, Word(Next.Use)),
             "the uses must be A, B, and accumulator for C and the result");
      bool IsBFloat = Mask & Next.IsBFloat;
      expect(!(Mask & Next.IsSigned) || (!Matrix.IsFloat && !IsBFloat),
             "only a matrix of integers can be signed");
      expect(!IsBFloat || (!Matrix.IsFloat && Matrix.Width == 16),
             "only 16-bit integers can stand for bfloat16");
    }
    expect(!(Mask & Flags::MatrixAAndBTF32ComponentsINTEL) ||
               (holdsIEEE(A) && A.Width == 32 && haveSameNumber(A, B)),
           "only 32-bit floats can stand for TF32");
    expect(Mask < 2 * Flags::MatrixResultBFloat16ComponentsINTEL,
           "it has a flag that no extension defines");
  }

  Op Opcode;
  const Operand &Result;
  ArrayRef<Operand> Operands;
  Rigor How;
  StringRef Broken;
};

} // namespace

const MatrixAccessForm *MatrixAccessForm::find(Op Opcode) {
  for (const MatrixAccessForm &Form : AccessForms)
    if (Form.Opcode == Opcode)
      return &Form;
  return nullptr;
}

Error checkMatrixType(const MatrixOperand &Matrix, Rigor How) {
  if (!Matrix.Width)
    return invalid("a cooperative matrix must hold integers or floats");
  if (Matrix.Use > Word(MatrixUse::MatrixAccumulatorKHR))
    return invalid("the use of a cooperative matrix must be 0, 1 or 2");
  bool IsOfGroup = mayEqual(Matrix.Scope, Word(Scope::Subgroup)) ||
                   mayEqual(Matrix.Scope, Word(Scope::Workgroup));
  if (How == Rigor::Strict ? !IsOfGroup
                           : Matrix.Scope > Word(Scope::Invocation))
    return invalid("the scope of a cooperative matrix must be the work-group, "
                   "2, or the sub-group, 3");
  if (How == Rigor::Strict && (Matrix.Rows == 0U || Matrix.Columns == 0U))
    return invalid("a cooperative matrix must have rows and columns");
  return Error::success();
}

bool isOnlyForMatrices(Op Opcode) {
  return MatrixAccessForm::find(Opcode) ||
         (findRule(Opcode) && tokenOf(Opcode).name().contains("Matrix") &&
          Opcode != Op::MatrixTimesScalar);
}

bool worksOnMatrix(Op Opcode, const MatrixOperand &Result,
                   ArrayRef<MatrixOperand> Operands) {
  if (isOnlyForMatrices(Opcode))
    return true;
  const OperationRule *Rule = findRule(Opcode);
  if (Rule && Rule->Shape == Form::Construct)
    return isMatrix(Result);
  if (Rule && (Rule->Shape == Form::Extract || Rule->Shape == Form::Insert)) {
    unsigned At = matrixIndexOf(Opcode);
    return At < Operands.size() && isMatrix(Operands[At]);
  }
  if (Opcode == Op::ExtInst)
    return isMatrix(Result);
  bool OnlyMoves =
      is_contained({Op::Select, Op::CopyObject, Op::Load, Op::Store, Op::Phi,
                    Op::Undef, Op::Variable, Op::UntypedVariableKHR,
                    Op::ReturnValue, Op::FreezeKHR, Op::PoisonKHR,
                    Op::FunctionPointerCallINTEL},
                   Opcode) ||
      is_contained({InstClass::Function, InstClass::ConstantCreation},
                   tokenOf(Opcode).Class);
  return !OnlyMoves && (isMatrix(Result) || any_of(Operands, isMatrix));
}

Error checkMatrixInstruction(Op Opcode, const MatrixOperand &Result,
                             ArrayRef<MatrixOperand> Operands, Rigor How) {
  StringRef Broken = Checker(Opcode, Result, Operands, How).run();
  if (Broken.empty())
    return Error::success();
  return invalid(describe(Opcode) + " on cooperative matrices: " + Broken);
}

} // namespace SPIRV
