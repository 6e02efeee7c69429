//===- CanonicalCalls.cpp - Calls on matrices, as the extension has them --===//

#include "IR/Editing.h"
#include "Lowering/Matrices/MatrixSteps.h"
#include "SPIRV/Target.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {
namespace {

class Canonicalizer {
public:
  Canonicalizer(const MatrixCall &Given, MatrixContext &Context)
      : Call(*Given.Call), What(Given.What), Context(Context),
        Layout(Call.getDataLayout()), B(&Call), Arguments(Call.args()) {}

  void run() {
    if (const MatrixAccessForm *Form = MatrixAccessForm::find(What.Opcode))
      return rewriteAccess(*Form);
    switch (What.Opcode) {
    case Op::CompositeConstruct:
    case Op::CooperativeMatrixConstructCheckedINTEL:
      return loadComponent();
    case Op::CooperativeMatrixLengthKHR:
      // SYCL declares that it returns a size_t.
      if (!Call.getType()->isIntegerTy(32))
        replace(Call,
                B.CreateZExtOrTrunc(emit(B.getInt32Ty()), Call.getType()));
      return;
    case Op::CooperativeMatrixMulAddKHR:
      return dropSignsOfFloats();
    case Op::Bitcast:
      // LLVM's types do not tell signed from unsigned.
      if (Arguments[0].Ty == Call.getType())
        replaceCall(Call, Arguments[0].V);
      return;
    case Op::CompositeExtract:
    case Op::VectorExtractDynamic:
    case Op::CompositeInsert:
    case Op::VectorInsertDynamic:
      return rewriteElementAccess();
    default:
      return;
    }
  }

private:
  Value *emit(Type *Result) {
    auto *Made = cast<CallInst>(
        emitFriendlyCall(B, Context.Builtins, {What, Result, Arguments}));
    Made->getCalledFunction()->setConvergent();
    return Made;
  }

  /// SYCL passes its half and bfloat16 classes as objects in memory.
  void loadComponent() {
    Value *Given = Arguments.back().V;
    if (!Given->getType()->isPointerTy())
      return;
    Arguments.back() =
        B.CreateLoad(MatrixType(Call.getType()).Component, Given);
    replaceCall(Call, emit(Call.getType()));
  }

  /// SYCL asks std::is_signed, which holds for float.
  void dropSignsOfFloats() {
    if (Call.arg_size() < 4)
      return;
    Type *Matrices[] = {Arguments[0].Ty, Arguments[1].Ty, Arguments[2].Ty,
                        Call.getType()};
    auto *Given = cast<ConstantInt>(Arguments[3].V);
    uint64_t Flags = Given->getLimitedValue();
    for (auto [At, Matrix] : enumerate(Matrices))
      if (MatrixType(Matrix).Component->isFloatingPointTy())
        Flags &= ~uint64_t(CooperativeMatrixOperands::MatrixASignedComponentsKHR
                           << At);
    Call.setArgOperand(3, ConstantInt::get(Given->getType(), Flags));
  }

  /// Only an access chain takes an index that is not a literal.
  void rewriteElementAccess() {
    Value *Index = Arguments.back().V;
    bool IsDynamic = What.Opcode == Op::VectorExtractDynamic ||
                     What.Opcode == Op::VectorInsertDynamic;
    if (!IsDynamic && isa<ConstantInt>(Index))
      return;
    unsigned MatrixAt = What.Opcode == Op::CompositeInsert;
    MatrixType Matrix(Arguments[MatrixAt].Ty);
    Value *Slot = createLocal(*Call.getFunction(), Matrix.Ty,
                              Layout.getABITypeAlign(Matrix.Ty), "matrix");
    B.CreateStore(Arguments[MatrixAt].V, Slot);
    Value *Address = emitFriendlyCall(
        B, Context.Builtins,
        {Op::AccessChain,
         TypedPointerType::get(Matrix.Component, 0),
         {{Slot, TypedPointerType::get(Matrix.Ty, 0)}, Index}});
    if (Call.getType() != Matrix.Ty)
      return replace(Call, B.CreateLoad(Matrix.Component, Address));
    B.CreateStore(Arguments[1 - MatrixAt].V, Address);
    replace(Call, B.CreateLoad(Matrix.Ty, Slot));
  }

  /// Returns whether every reader of a mangled name understands \p Ty.
  static bool isNameable(Type *Ty) {
    auto *Vector = dyn_cast<FixedVectorType>(Ty);
    return !Ty->isAggregateType() && !Ty->getScalarType()->isBFloatTy() &&
           is_contained({8U, 16U, 32U, 64U}, Ty->getScalarSizeInBits()) &&
           (!Vector ||
            is_contained({2U, 4U, 8U, 16U}, Vector->getNumElements()));
  }

  /// Returns a scalar or vector to count in, instead of \p Unit, and scales
  /// \p Stride to it. Returns null if that cannot be exact.
  Type *nameableUnit(Type *Unit, Type *Component, Value *&Stride) {
    if (isNameable(Unit))
      return Unit;
    if (Unit == Component && Unit->getScalarSizeInBits() < 8) {
      unsigned InByte = 8 / Unit->getScalarSizeInBits();
      auto *Known = dyn_cast<ConstantInt>(Stride);
      if (!Known || Known->getValue().urem(InByte))
        return nullptr;
      Stride = B.getInt(Known->getValue().udiv(InByte));
      return B.getInt8Ty();
    }
    uint64_t Bytes = Layout.getTypeAllocSize(Unit);
    uint64_t Piece = MinAlign(Bytes, Layout.getABITypeAlign(Unit).value());
    Piece = std::min<uint64_t>(Piece, 8);
    if (Piece != Bytes) {
      Type *Wide = Layout.getIndexType(Arguments[0].V->getType());
      Stride = B.CreateMul(B.CreateZExtOrTrunc(Stride, Wide),
                           ConstantInt::get(Wide, Bytes / Piece));
    }
    return B.getIntNTy(8 * Piece);
  }

  void rewriteAccess(const MatrixAccessForm &Form) {
    // The strict rules refuse an access without a stride.
    if (Call.arg_size() <= Form.Stride)
      return;
    MatrixType Matrix(Form.isStore() ? Arguments[Form.Object].Ty
                                     : Call.getType());
    Expected<Type *> Named = strideUnitOf(Call, Matrix.Component);
    if (!Named)
      return Context.Report.error(&Call, messageOf(Named.takeError()));
    Value *Stride = Arguments[Form.Stride].V;
    Type *Unit = nameableUnit(*Named, Matrix.Component, Stride);
    if (!Unit)
      return Context.Report.error(
          &Call, "a stride in components that are smaller than a byte must be "
                 "a constant number of whole bytes");
    // Lavapipe crashes on a wider stride, which GLSL cannot give.
    if (Context.Legal.Env->isForShaders())
      Stride = B.CreateZExtOrTrunc(Stride, B.getInt32Ty());
    Arguments[Form.Stride] = Stride;
    Arguments[0].Ty = TypedPointerType::get(
        Unit, Arguments[0].V->getType()->getPointerAddressSpace());

    auto *Known = dyn_cast<ConstantInt>(Arguments[Form.Layout].V);
    if (!Known)
      return branchOnLayout(Form, Matrix);
    Arguments[Form.Layout] = B.getInt32(Known->getLimitedValue(UINT32_MAX));
    replaceCall(Call, emit(Call.getType()));
  }

  /// Without optimization, SYCL computes the layout of an accumulator.
  void branchOnLayout(const MatrixAccessForm &Form, const MatrixType &Matrix) {
    bool MayBePacked =
        Matrix.Use != CooperativeMatrixUse::MatrixAccumulatorKHR &&
        (Context.Allowed.allows(ExtensionID::SPV_INTEL_joint_matrix) ||
         !Context.Allowed.allows(Capability::CooperativeMatrixKHR));
    Value *Given =
        B.CreateZExtOrTrunc(Arguments[Form.Layout].V, B.getInt32Ty());
    BasicBlock *Before = Call.getParent();
    BasicBlock *After = Before->splitBasicBlock(&Call);
    Before->getTerminator()->eraseFromParent();
    SwitchInst *Choice = SwitchInst::Create(Given, After, 2, Before);
    PHINode *Result = Form.isStore()
                          ? nullptr
                          : PHINode::Create(Matrix.Ty, 3, "", After->begin());
    for (Word Next = 0; Next < PackedMatrixLayout + MayBePacked; ++Next) {
      auto *Case =
          BasicBlock::Create(B.getContext(), "", After->getParent(), After);
      B.SetInsertPoint(Case);
      if (Next)
        Choice->addCase(B.getInt32(Next), Case);
      else
        Choice->setDefaultDest(Case);
      Arguments[Form.Layout] = B.getInt32(Next);
      Value *Made = emit(Call.getType());
      B.CreateBr(After);
      if (Result)
        Result->addIncoming(Made, Case);
    }
    replace(Call, Result);
  }

  CallInst &Call;
  const Operation What;
  MatrixContext &Context;
  const DataLayout &Layout;
  IRBuilder<> B;
  SmallVector<TypedValue, 6> Arguments;
};

/// OpSelect takes no matrix, and only LLVM's select is lowered for one.
void respellSelects(Function &F, MatrixContext &Context) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    std::optional<Operation> What = Context.holdsMatrix(I.getType())
                                        ? Context.Operations.calledBy(I)
                                        : std::nullopt;
    if (!What || What->Opcode != Op::Select)
      continue;
    SmallVector<Value *, 3> Given(cast<CallInst>(I).args());
    if (Given.size() != 3 || Given[1]->getType() != I.getType() ||
        SelectInst::areInvalidOperands(Given[0], Given[1], Given[2]))
      Context.Report.error(&I, "OpSelect on cooperative matrices: it takes a "
                               "bool, and two objects of the result's type");
    else
      replace(I, IRBuilder<>(&I).CreateSelect(Given[0], Given[1], Given[2]));
  }
}

} // namespace

void canonicalizeMatrixCalls(Module &M, MatrixContext &Context) {
  for (Function &F : M) {
    respellSelects(F, Context);
    SmallVector<MatrixCall> Calls = Context.findCalls(F);
    // Going backwards moves a block only once, however often it is split.
    for (const MatrixCall &Next : reverse(Calls))
      Canonicalizer(Next, Context).run();
  }
}

} // namespace SPIRV
