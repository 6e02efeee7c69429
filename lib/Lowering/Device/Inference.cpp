//===- Inference.cpp - What a generic pointer points to -------------------===//
//
// LLVM's InferAddressSpaces rewrites only plain accesses, as it serves targets
// on which a generic pointer is merely slower. Here every use must go.
//
//===----------------------------------------------------------------------===//

#include "IR/LLVMCompat.h"
#include "Lowering/Device/DeviceLowering.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

static bool isGeneric(const Value *V) {
  return V->getType()->isPointerTy() &&
         V->getType()->getPointerAddressSpace() == AddressSpace::Generic;
}

/// Only the name of a builtin tells what its pointers point to.
static std::string nameForArguments(const CallInst &Call) {
  StringRef Name = Call.getCalledFunction()->getName().split('.').first;
  auto Parameters = demangleParameters(Call.getContext(), Name);
  StringRef Identifier = mangledIdentifier(Name);
  if (!Parameters || Identifier.empty())
    return Name.str();
  for (auto [Parameter, Argument] :
       zip(*Parameters, drop_begin(Call.args(), Call.hasStructRetAttr())))
    if (!Parameter.Pointers.empty() && Argument->getType()->isPointerTy())
      Parameter.Pointers.front().Space =
          Argument->getType()->getPointerAddressSpace();
  return mangle(Identifier, *Parameters, Call.getFunctionType()->isVarArg());
}

bool redeclareCallee(CallInst &Call) {
  Function &Old = *Call.getCalledFunction();
  Module &M = *Old.getParent();
  SmallVector<Type *> Parameters, Overloads;
  for (unsigned At : seq<unsigned>(Old.arg_size()))
    Parameters.push_back(Call.getArgOperand(At)->getType());
  auto *Ty = FunctionType::get(Call.getType(), Parameters, Old.isVarArg());
  if (Old.isIntrinsic()) {
    Intrinsic::ID ID = Old.getIntrinsicID();
    if (!ID || !Intrinsic::getIntrinsicSignature(ID, Ty, Overloads))
      return false;
    Call.setCalledFunction(compat::declareIntrinsic(&M, ID, Overloads));
    return true;
  }
  std::string Name = nameForArguments(Call);
  Function *New = M.getFunction(Name);
  if (!New || New->getFunctionType() != Ty) {
    New = Function::Create(Ty, Old.getLinkage(), Name, M);
    New->copyAttributesFrom(&Old);
  }
  Call.setCalledFunction(New);
  return true;
}

namespace {

class Inference {
public:
  Inference(Function &F, StepContext Context) : F(F), Context(Context) {}

  bool run() {
    propagate();
    retype();
    SmallVector<WeakTrackingVH> Casts;
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (isa<AddrSpaceCastInst>(I) && isGeneric(&I))
        Casts.emplace_back(&I);
      else if (isa<AddrSpaceCastInst>(I) && isNull(I.getOperand(0)))
        replace(I, Constant::getNullValue(I.getType()));
      else if (any_of(I.operands(), sourceOf))
        HasResolved |= bypassCasts(I);
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Casts);
    return HasResolved;
  }

private:
  /// A null pointer is in any space.
  static constexpr unsigned Any = ~0U;

  static bool passesOn(const Value *V) {
    return isa<GetElementPtrInst, PHINode, SelectInst, FreezeInst>(V) &&
           isGeneric(V);
  }

  static bool isNull(const Value *V) {
    return isa<ConstantPointerNull, UndefValue>(V);
  }

  /// Returns what \p V is a cast of, if it is a cast to the generic space.
  static Value *sourceOf(Value *V) {
    auto *Cast = dyn_cast<AddrSpaceCastInst>(V);
    return Cast && isGeneric(Cast) ? Cast->getPointerOperand() : nullptr;
  }

  /// \p V is a cast from \p Ty, or is null.
  static Value *withType(Value *V, Type *Ty) {
    return isNull(V) ? Constant::getNullValue(Ty) : sourceOf(V);
  }

  unsigned spaceOf(Value *V) const {
    if (Value *Source = sourceOf(V))
      return Source->getType()->getPointerAddressSpace();
    if (auto Found = Spaces.find(V); Found != Spaces.end())
      return Found->second;
    return isNull(V) ? Any : unsigned(AddressSpace::Generic);
  }

  /// A space only ever moves from Any to one space, and on to Generic.
  void propagate() {
    SmallVector<Instruction *> Pending;
    auto AddUsers = [&](Instruction &I) {
      for (User *Next : I.users())
        if (passesOn(Next))
          Pending.push_back(cast<Instruction>(Next));
    };
    for (Instruction &I : instructions(F))
      if (passesOn(&I)) {
        Spaces[&I] = Any;
        Pending.push_back(&I);
      }
    while (!Pending.empty()) {
      Instruction *I = Pending.pop_back_val();
      unsigned Space = Any;
      for (Value *Operand : make_filter_range(I->operands(), isGeneric))
        if (unsigned Next = spaceOf(Operand); Next != Any)
          Space = Space == Any || Space == Next
                      ? Next
                      : unsigned(AddressSpace::Generic);
      if (std::exchange(Spaces[I], Space) != Space)
        AddUsers(*I);
    }
    // What is made of nothing but null serves as an integer.
    for (auto &[V, Space] : Spaces)
      if (Space == Any)
        Pending.push_back(cast<Instruction>(V));
    while (!Pending.empty()) {
      Instruction *I = Pending.pop_back_val();
      if (std::exchange(Spaces[I], unsigned(AddressSpace::Generic)) !=
          AddressSpace::Generic)
        AddUsers(*I);
    }
  }

  /// Gives each resolved pointer its space, and its users a cast of it.
  void retype() {
    Spaces.remove_if(
        [](auto &Entry) { return Entry.second == AddressSpace::Generic; });
    for (auto [V, Space] : Spaces) {
      auto *I = cast<Instruction>(V);
      Type *Generic = I->getType();
      SmallVector<Use *> Uses(make_pointer_range(I->uses()));
      I->mutateType(PointerType::get(F.getContext(), Space));
      auto *Cast = new AddrSpaceCastInst(I, Generic, "",
                                         *I->getInsertionPointAfterDef());
      for (Use *U : Uses)
        U->set(Cast);
    }
    for (auto [V, Space] : Spaces)
      for (Use &Operand : cast<Instruction>(V)->operands())
        if (isGeneric(Operand))
          Operand = withType(Operand, V->getType());
    HasResolved = !Spaces.empty();
    Spaces.clear();
  }

  bool bypassInComparison(ICmpInst &Compare) {
    Value *Left = Compare.getOperand(0), *Right = Compare.getOperand(1);
    if (!sourceOf(Left))
      std::swap(Left, Right);
    Type *Ty = sourceOf(Left)->getType();
    Value *Other = withType(Right, Ty);
    if (Other && Other->getType() == Ty) {
      for (Use &Operand : Compare.operands())
        Operand = withType(Operand, Ty);
      return true;
    }
    if (!Other || !Compare.isEquality())
      return false;
    IRBuilder<> B(&Compare);
    Value *IsLeftNull = B.CreateIsNull(sourceOf(Left));
    Value *AreEqual = B.CreateAnd(IsLeftNull, B.CreateIsNull(Other));
    replace(Compare,
            Compare.isTrueWhenEqual() ? AreEqual : B.CreateNot(AreEqual));
    return true;
  }

  /// Replaces \p Cast, which gives null for a pointer to other memory.
  static void castBack(Instruction &Cast, Value *Source) {
    replace(Cast, Source->getType() == Cast.getType()
                      ? Source
                      : Constant::getNullValue(Cast.getType()));
  }

  bool bypassInCall(CallInst &Call) {
    std::optional<Operation> What = Context.Operations.calledBy(Call);
    if ((!What && !isa<IntrinsicInst>(Call)) || isGeneric(&Call))
      return false;
    Value *First = Call.arg_empty() ? nullptr : sourceOf(Call.getArgOperand(0));
    Op Opcode = What ? What->Opcode : Op::Nop;
    if (First && Call.getType()->isPointerTy() &&
        (Opcode == Op::GenericCastToPtr ||
         Opcode == Op::GenericCastToPtrExplicit)) {
      castBack(Call, First);
      return true;
    }
    if (First && Call.getType()->isIntegerTy() &&
        Opcode == Op::GenericPtrMemSemantics) {
      unsigned Space = First->getType()->getPointerAddressSpace();
      replace(Call, ConstantInt::get(
                        Call.getType(),
                        Space == AddressSpace::Private ? 0
                        : Space == AddressSpace::Local
                            ? Word(MemorySemantics::WorkgroupMemory)
                            : Word(MemorySemantics::CrossWorkgroupMemory)));
      return true;
    }
    SmallVector<Value *> Given(Call.args());
    for (Use &Argument : Call.args())
      if (Value *Source = sourceOf(Argument))
        Argument = Source;
    if (redeclareCallee(Call))
      return true;
    copy(Given, Call.arg_begin());
    return false;
  }

  /// An operand of \p I is a cast to the generic space.
  bool bypassCasts(Instruction &I) {
    if (auto *Compare = dyn_cast<ICmpInst>(&I))
      return bypassInComparison(*Compare);
    if (auto *Call = dyn_cast<CallInst>(&I))
      return bypassInCall(*Call);
    if (!isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst,
             PtrToIntInst, AddrSpaceCastInst>(I))
      return false;
    Use &Pointer = I.getOperandUse(isa<StoreInst>(I));
    Value *Source = sourceOf(Pointer);
    if (Source && isa<AddrSpaceCastInst>(I))
      castBack(I, Source);
    else if (Source)
      Pointer = Source;
    return Source;
  }

  Function &F;
  StepContext Context;
  MapVector<Value *, unsigned> Spaces;
  bool HasResolved = false;
};

} // namespace

bool resolveGenericPointers(Function &F, StepContext Context) {
  expandConstantExpressions(F, Context);
  return Inference(F, Context).run();
}

} // namespace SPIRV
