//===- Matrices.cpp - Native cooperative matrices in a shader's memory ----===//

#include "Lowering/Shader/Memory/Matrices.h"

#include "Lowering/Matrices/MatrixIR.h"
#include "Lowering/Shader/Memory/Packing.h"
#include "Lowering/Shader/Memory/PointerTrace.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

#include <numeric>

using namespace llvm;

namespace SPIRV {

bool isMatrixAccess(const Value &V) {
  const auto *Call = dyn_cast<CallInst>(&V);
  if (!Call || Call->arg_size() < 2 ||
      !(Call->getType()->isTargetExtTy() ||
        Call->getArgOperand(1)->getType()->isTargetExtTy()))
    return false;
  std::optional<OperationInst> Typed = OperationInst::match(Call);
  return Typed && MatrixAccessForm::find(Typed->operation().Opcode);
}

static MatrixAccess viewOf(Instruction &Access) {
  return *MatrixAccess::of(
      {cast<CallInst>(&Access), OperationInst::match(&Access)->operation()});
}

Type *strideUnitOfAccess(Instruction &Access) { return viewOf(Access).Unit; }

/// Vulkan has the pointer and the stride aligned to 16 bytes or to a whole line
/// (VUID-RuntimeSpirv-OpCooperativeMatrixLoadKHR-08986), so both are whole
/// numbers of units.
Value *redirectMatrixAccess(Instruction &I, Value *Address, Type *Unit) {
  MatrixAccess Access = viewOf(I);
  const DataLayout &Layout = I.getDataLayout();
  uint64_t Old = Layout.getTypeAllocSize(Access.Unit);
  uint64_t New = Layout.getTypeAllocSize(Unit);
  FoldingBuilder B(&I);
  Value *Stride = Old >= New
                      ? B.CreateMul(Access.stride(), B.getInt32(Old / New))
                      : B.CreateUDiv(Access.stride(), B.getInt32(New / Old));

  OperationCall Call{Access.Form->Opcode, I.getType(), {}};
  Call.Arguments.append(Access.Call->arg_begin(), Access.Call->arg_end());
  Call.Arguments[0] = {Address,
                       TypedPointerType::get(Unit, ShaderSpace::Workgroup)};
  Call.Arguments[Access.Form->Stride] = Stride;
  BuiltinDeclarations Builtins(*I.getModule(), BoolVectors::AsBools);
  Value *Made = emitFriendlyCall(B, Builtins, Call);
  return Access.Form->isStore() ? nullptr : Made;
}

namespace {

/// The offsets First, First + Step and so on, up to Last.
struct Progression {
  void add(Progression More) {
    uint64_t Least = std::min(First, More.First);
    Step = std::gcd(std::gcd(Step, More.Step),
                    std::max(First, More.First) - Least);
    First = Least;
    Last = std::max(Last, More.Last);
  }

  uint64_t First, Last, Step = 0;
};

/// Adds offsets among which are those of each \p Matrix in a \p Ty at \p Start.
void findOffsets(Type *Ty, uint64_t Start, Type *Matrix,
                 const DataLayout &Layout, std::optional<Progression> &Found) {
  std::optional<Progression> Own;
  if (Ty == Matrix) {
    Own = {Start, Start};
  } else if (Ty->isStructTy()) {
    for (auto [Member, Offset] : partsOf(Ty, Layout))
      findOffsets(Member, Start + Offset, Matrix, Layout, Own);
  } else if (Ty->isArrayTy() && Ty->getArrayNumElements()) {
    Type *Element = Ty->getArrayElementType();
    findOffsets(Element, Start, Matrix, Layout, Own);
    if (uint64_t Size = Layout.getTypeAllocSize(Element);
        Own && Ty->getArrayNumElements() > 1) {
      Own->Last += (Ty->getArrayNumElements() - 1) * Size;
      Own->Step = std::gcd(Own->Step, Size);
    }
  }
  if (Own && Found)
    Found->add(*Own);
  else if (Own)
    Found = Own;
}

class MatrixVariables {
public:
  MatrixVariables(Function &F, StepContext Context)
      : F(F), Layout(F.getDataLayout()), Context(Context),
        Matrices(*F.getParent(), Context.Allowed, Context.Legal,
                 Context.Report) {}

  void run() {
    SmallVector<Value *> Objects;
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (isa<AllocaInst>(I) && Matrices.mentionsMatrix(I))
        Objects.push_back(&I);
      else if (Matrices.isAccessChain(&I))
        standInFor(cast<CallInst>(I));
      else if (auto *Extract = dyn_cast<ExtractValueInst>(&I))
        bypassAggregate(*Extract);
    for (const ObjectGroup &Group : tracePointers(Objects))
      if (Group.Escape)
        refuse(*Group.Escape);
      else
        lower(Group);
    for (auto [StandIn, Chain] : Chains)
      if (Chain)
        refuse(*Chain);
  }

private:
  void refuse(const Instruction &I) {
    Context.Report.error(&I,
                         "a shader cannot keep the address of a cooperative "
                         "matrix or of a component, or pass it to a call "
                         "that is not inlined");
  }

  /// Mesa refuses an insertion into an aggregate that holds a matrix, and each
  /// copy of such a variable has become a chain of those.
  void bypassAggregate(ExtractValueInst &Extract) {
    Value *Whole = Extract.getAggregateOperand();
    if (Matrices.holdsMatrix(Whole->getType()))
      if (Value *Part = FindInsertedValue(Whole, Extract.getIndices()))
        replace(Extract, Part);
  }

  /// To the tracing of pointers, a chain then looks like a load.
  void standInFor(CallInst &Chain) {
    Type *Matrix = matrixOfAccessChain(Chain);
    if (!Matrix)
      return;
    Value *Base = Chain.getArgOperand(0);
    Chains[IRBuilder<>(&Chain).CreateLoad(Matrix, Base)] = &Chain;
    Chain.setArgOperand(0, PoisonValue::get(Base->getType()));
  }

  void lower(const ObjectGroup &Group) {
    SmallVector<uint64_t> Bytes;
    SmallVector<Value *> Starts;
    uint64_t Top = 0;
    for (Value *Object : Group.Objects) {
      auto *Slot = cast<AllocaInst>(Object);
      std::optional<TypeSize> Size = Slot->getAllocationSize(Layout);
      if (!Size)
        return Context.Report.error(Slot,
                                    "a shader's array of cooperative matrices "
                                    "needs a length that is a constant");
      Bytes.push_back(Top);
      Starts.push_back(ConstantInt::get(Type::getInt32Ty(F.getContext()), Top));
      Top += *Size;
    }
    OffsetBuilder Offsets(Group, Starts, /*Granule=*/1);
    MapVector<Type *, SmallVector<MemoryUse>> ByType;
    for (MemoryUse Access : Group.Accesses)
      if (isMatrix(Access.type()))
        ByType[Access.type()].push_back(Access);
    for (auto &[Matrix, Accesses] : ByType) {
      std::optional<Progression> Places;
      for (auto [Object, Start] : zip(Group.Objects, Bytes)) {
        auto &Slot = *cast<AllocaInst>(Object);
        auto *Count = cast<ConstantInt>(Slot.getArraySize());
        findOffsets(
            ArrayType::get(Slot.getAllocatedType(), Count->getLimitedValue()),
            Start, Matrix, Layout, Places);
      }
      if (!Places)
        return refuse(Accesses.front().instruction());
      moveToVariable(Accesses, *Places, Offsets, Group.Objects[0]->getName());
    }
  }

  void moveToVariable(ArrayRef<MemoryUse> Accesses, Progression Places,
                      const OffsetBuilder &Offsets, StringRef Name) {
    Type *Held = Accesses.front().type();
    if (Places.Step)
      Held =
          ArrayType::get(Held, (Places.Last - Places.First) / Places.Step + 1);
    auto *Variable =
        new AllocaInst(Held, ShaderSpace::Function, Name, F.front().begin());
    for (MemoryUse Access : Accesses) {
      Instruction &I = Access.instruction();
      Value *Address = Variable;
      if (Places.Step) {
        FoldingBuilder B(&I);
        Value *Offset = B.CreateSub(Offsets.offsetOf(Access.pointer()),
                                    B.getInt32(Places.First));
        Value *Index = B.CreateUDiv(Offset, B.getInt32(Places.Step));
        Address = B.Insert(
            GetElementPtrInst::Create(Held, Variable, {B.getInt32(0), Index}));
      }
      Access.pointer() = Address;
      if (auto Chain = Chains.find(&I); Chain != Chains.end())
        lowerChain(*std::exchange(Chain->second, nullptr), cast<LoadInst>(I));
    }
  }

  void lowerChain(CallInst &Chain, LoadInst &StandIn) {
    MatrixType Matrix(StandIn.getType());
    IRBuilder<> B(&Chain);
    Value *Index = B.CreateZExtOrTrunc(Chain.getArgOperand(1), B.getInt32Ty());
    Value *Logical = emitFriendlyCall(
        B, Context.Builtins,
        {Op::AccessChain,
         TypedPointerType::get(Matrix.Component, ShaderSpace::Function),
         {{StandIn.getPointerOperand(),
           TypedPointerType::get(Matrix.Ty, ShaderSpace::Function)},
          Index}});
    StandIn.eraseFromParent();
    SmallVector<Instruction *> Copies{&Chain};
    for (size_t At = 0; At < Copies.size(); ++At)
      for (Use *Next : to_vector(make_pointer_range(Copies[At]->uses()))) {
        auto *User = cast<Instruction>(Next->getUser());
        if (isa<AddrSpaceCastInst>(User))
          Copies.push_back(User);
        else if (!redirect(*Next, Logical, Matrix.Component))
          return refuse(*User);
      }
    for (Instruction *Copy : reverse(Copies))
      Copy->eraseFromParent();
  }

  /// The optimizer may access a component as another type of its size.
  static bool redirect(Use &Pointer, Value *Logical, Type *Component) {
    auto &I = *cast<Instruction>(Pointer.getUser());
    if (!isa<LoadInst, StoreInst>(I) || I.isAtomic() ||
        &MemoryUse(I).pointer() != &Pointer ||
        !CastInst::isBitCastable(MemoryUse(I).type(), Component))
      return false;
    IRBuilder<> B(&I);
    if (isa<StoreInst>(I)) {
      I.setOperand(0, B.CreateBitCast(I.getOperand(0), Component));
      Pointer = Logical;
    } else {
      replace(I,
              B.CreateBitCast(B.CreateLoad(Component, Logical), I.getType()));
    }
    return true;
  }

  Function &F;
  const DataLayout &Layout;
  StepContext Context;
  MatrixContext Matrices;
  /// This maps each load that stands in for a chain to it, until it is lowered.
  MapVector<Instruction *, CallInst *> Chains;
};

} // namespace

void lowerMatrixVariables(Function &F, StepContext Context) {
  MatrixVariables(F, Context).run();
}

} // namespace SPIRV
