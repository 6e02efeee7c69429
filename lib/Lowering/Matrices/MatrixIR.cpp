//===- MatrixIR.cpp - Views of cooperative matrices in LLVM IR ------------===//

#include "Lowering/Matrices/MatrixIR.h"

#include "Mapping/Extensions/FormatConversions.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/Limits.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

bool isMatrix(const Type *Ty) {
  const auto *Opaque = dyn_cast<TargetExtType>(Ty);
  return Opaque && Opaque->getNumTypeParameters() == 1 &&
         Opaque->getNumIntParameters() == 4 &&
         opaqueOpcodeOf(Ty) == Op::TypeCooperativeMatrixKHR;
}

MatrixType::MatrixType(Type *Ty) : Ty(Ty), Component(Ty->getContainedType(0)) {
  ArrayRef<unsigned> Shape = cast<TargetExtType>(Ty)->int_params();
  Group = Scope(Shape[0]);
  Rows = Shape[1];
  Columns = Shape[2];
  Use = CooperativeMatrixUse(Shape[3]);
}

bool MatrixContext::holdsMatrix(Type *Ty) {
  if (Ty->getNumContainedTypes() == 0)
    return false;
  if (auto Known = Holders.find(Ty); Known != Holders.end())
    return Known->second;
  bool Holds = Ty->isTargetExtTy() ? isMatrix(Ty)
                                   : any_of(Ty->subtypes(), [&](Type *Part) {
                                       return holdsMatrix(Part);
                                     });
  return Holders[Ty] = Holds;
}

bool MatrixContext::mentionsMatrix(const Instruction &I) {
  if (const auto *Slot = dyn_cast<AllocaInst>(&I))
    return holdsMatrix(Slot->getAllocatedType());
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    return holdsMatrix(GEP->getSourceElementType());
  return holdsMatrix(I.getType()) || any_of(I.operands(), [&](const Value *V) {
           return holdsMatrix(V->getType());
         });
}

/// Front ends declare one builtin for several types, so the callee need not
/// have the call's type.
static const Function *declarationCalledBy(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  const auto *Callee =
      Call ? dyn_cast<Function>(Call->getCalledOperand()) : nullptr;
  return Callee && Callee->isDeclaration() ? Callee : nullptr;
}

std::optional<MatrixCall> MatrixContext::asMatrixCall(Instruction &I) {
  const Function *Callee = declarationCalledBy(&I);
  if (!Callee)
    return std::nullopt;
  auto *Call = cast<CallInst>(&I);
  std::optional<Operation> What = Operations.declaredBy(*Callee);
  if (!What) {
    std::optional<FormatConversion> Does;
    if (isMatrix(Call->getType()))
      Does = FormatConversion::parse(Callee->getName());
    if (Does && Does->takes(*Call))
      return MatrixCall{Call, Op::Nop};
    return std::nullopt;
  }
  SmallVector<MatrixOperand, 4> Operands;
  for (const Value *Argument : Call->args())
    Operands.push_back(describeForRules(Argument->getType()));
  if (!worksOnMatrix(What->Opcode, describeForRules(Call->getType()), Operands))
    return std::nullopt;
  return MatrixCall{Call, *What};
}

SmallVector<MatrixCall> MatrixContext::findCalls(Function &F) {
  SmallVector<MatrixCall> Calls;
  for (Instruction &I : instructions(F))
    if (std::optional<MatrixCall> Call = asMatrixCall(I))
      Calls.push_back(*Call);
  return Calls;
}

bool MatrixContext::isAccessChain(const Value *V) {
  const Function *Callee = declarationCalledBy(V);
  std::optional<Operation> What =
      Callee ? Operations.declaredBy(*Callee) : std::nullopt;
  if (!What || !is_contained({Op::AccessChain, Op::InBoundsAccessChain,
                              Op::UntypedAccessChainKHR,
                              Op::UntypedInBoundsAccessChainKHR},
                             What->Opcode))
    return false;
  const auto *Call = cast<CallInst>(V);
  return Call->arg_size() == 2 &&
         Call->getArgOperand(0)->getType()->isPointerTy() &&
         Call->getType()->isPointerTy() &&
         Call->getArgOperand(1)->getType()->isIntegerTy();
}

MatrixOperand describeForRules(Type *Ty) {
  MatrixOperand Described;
  Type *Number = Ty->getScalarType();
  if (isMatrix(Ty)) {
    MatrixType Matrix(Ty);
    Number = Matrix.Component;
    Described.Is = MatrixOperand::Matrix;
    Described.Scope = Word(Matrix.Group);
    Described.Rows = Matrix.Rows;
    Described.Columns = Matrix.Columns;
    Described.Use = Word(Matrix.Use);
  } else if (Ty->isPointerTy()) {
    // LLVM's pointers have no pointee to be wrong about.
    Number = Type::getInt8Ty(Ty->getContext());
    Described.Is = MatrixOperand::Pointer;
  }
  if (!Number->isIEEELikeFPTy() &&
      (!Number->isIntegerTy() || Number->isIntegerTy(1)))
    return Described;
  Described.Width = Number->getScalarSizeInBits();
  Described.IsFloat = Number->isFloatingPointTy();
  if (Number->isBFloatTy())
    Described.Encoding = FPEncoding::BFloat16KHR;
  if (const auto *Vector = dyn_cast<VectorType>(Ty)) {
    Described.Is = MatrixOperand::Vector;
    Described.Lanes = Vector->getElementCount().getKnownMinValue();
  } else if (Ty == Number) {
    Described.Is = MatrixOperand::Scalar;
  }
  return Described;
}

MatrixOperand describeForRules(const Value *V) {
  MatrixOperand Described = describeForRules(V->getType());
  if (const auto *Known = dyn_cast<ConstantInt>(V)) {
    Described.IsConstant = true;
    Described.Value = Known->getLimitedValue();
  }
  return Described;
}

/// Returns the last part of a name such as "class.sycl::_V1::half.3".
static StringRef unqualified(StringRef Name) {
  if (!Name.consume_front("class."))
    Name.consume_front("struct.");
  Name = Name.split('.').first;
  return Name.substr(Name.rfind(':') + 1);
}

/// Returns a type as large as the class \p Name, or null if the module does not
/// tell its size.
static Type *findClass(const Module &M, StringRef Name) {
  Name = unqualified(Name);
  // The optimizer may have left no mention of SYCL's two floats.
  if (Name == "bfloat16" || Name == "half")
    return Type::getInt16Ty(M.getContext());
  const DataLayout &Layout = M.getDataLayout();
  Type *Found = nullptr;
  for (StructType *Next : M.getIdentifiedStructTypes()) {
    if (!Next->isSized() || Next->isScalableTy() ||
        unqualified(Next->getName()) != Name)
      continue;
    if (Found &&
        Layout.getTypeAllocSize(Found) != Layout.getTypeAllocSize(Next))
      return nullptr;
    Found = Next;
  }
  return Found;
}

Expected<Type *> strideUnitOf(const CallInst &Call, Type *Component) {
  StringRef Name = Call.getCalledOperand()->getName();
  if (Name.starts_with("_Z") && Name.size() > limits::MangledName)
    return invalid("the name is too long to tell what the stride counts");
  auto Parameters = demangleParameters(Call.getContext(), Name);
  if (!Parameters || Parameters->empty() ||
      Parameters->front().Pointers.empty())
    return Component;
  const SourceType &Pointee = Parameters->front();
  if (Pointee.Pointers.size() == 1 && Pointee.Base)
    return Pointee.Base->isVoidTy() ? Type::getInt8Ty(Call.getContext())
                                    : Pointee.Base;
  if (Pointee.Pointers.size() == 1 && !Pointee.Name.empty())
    if (Type *Class = findClass(*Call.getModule(), Pointee.Name))
      return Class;
  return invalid("the stride of a cooperative matrix counts what the builtin's "
                 "name points to, and the size of that is unknown; pass a "
                 "pointer to a scalar or a vector");
}

std::optional<MatrixAccess> MatrixAccess::of(const MatrixCall &Access) {
  const MatrixAccessForm *Form = MatrixAccessForm::find(Access.What.Opcode);
  if (!Form)
    return std::nullopt;
  CallInst *Call = Access.Call;
  MatrixType Matrix(Form->isStore()
                        ? Call->getArgOperand(Form->Object)->getType()
                        : Call->getType());
  return MatrixAccess{Call, Form, Matrix,
                      cantFail(strideUnitOf(*Call, Matrix.Component))};
}

Word MatrixAccess::literalAt(unsigned At) const {
  const auto *Literal = At < Call->arg_size()
                            ? dyn_cast<ConstantInt>(Call->getArgOperand(At))
                            : nullptr;
  return Literal ? Word(Literal->getLimitedValue()) : 0;
}

Type *matrixOfAccessChain(const CallInst &Call) {
  if (const auto *Base = dyn_cast<GetElementPtrInst>(Call.getArgOperand(0));
      Base && isMatrix(Base->getResultElementType()))
    return Base->getResultElementType();
  auto Parameters =
      demangleParameters(Call.getContext(), Call.getCalledOperand()->getName());
  auto *Named = dyn_cast_if_present<TypedPointerType>(
      Parameters && !Parameters->empty()
          ? typeFromSource(Call.getContext(), Parameters->front())
          : nullptr);
  return Named && isMatrix(Named->getElementType()) ? Named->getElementType()
                                                    : nullptr;
}

} // namespace SPIRV
