//===- Evaluator.cpp - Control flow and memory of evaluated code ----------===//

#include "Lowering/Program/Evaluator.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Linking/LinkedIR.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {

/// Deeper calls would overflow a device's stack.
static constexpr size_t CallDepth = 1 << 12;

Evaluator::~Evaluator() {
  for (const auto &Slot : Stack)
    Slot->removeDeadConstantUsers();
}

bool Evaluator::spend(uint64_t Count) {
  if (Count > Steps)
    return false;
  Steps -= Count;
  return true;
}

bool Evaluator::run(Function &F) {
  if (!enter(F, {}))
    return false;
  while (!Frames.empty())
    if (!step())
      return false;
  return true;
}

bool Evaluator::runAfter(Instruction &Known, Constant *Value,
                         function_ref<bool(Instruction &)> IsEnd) {
  Frames.push_back({&Known, StackSize, Frame::Results()});
  define(Known, Value);
  while (Frames.size() > 1 || !IsEnd(*Frames.back().Next))
    if (!step() || Frames.empty())
      return false;
  return true;
}

Constant *Evaluator::valueOf(Value *V) {
  auto *Known = dyn_cast<Constant>(V);
  return Known ? Known : Frames.back().Values.lookup(V);
}

bool Evaluator::define(Instruction &I, Constant *Value) {
  if (!I.getType()->isVoidTy())
    Frames.back().Values[&I] = Value;
  Frames.back().Next = I.getNextNode();
  return Value;
}

bool Evaluator::step() {
  Instruction &I = *Frames.back().Next;
  if (!spend(1))
    return false;
  if (auto *Branch = dyn_cast<BranchInst>(&I);
      Branch && !Branch->isConditional())
    return jump(I, Branch->getSuccessor(0));
  if (isa<BranchInst, SwitchInst>(I)) {
    auto *Choice = dyn_cast_if_present<ConstantInt>(valueOf(I.getOperand(0)));
    if (auto *Switch = dyn_cast<SwitchInst>(&I); Switch && Choice)
      return spend(Switch->getNumCases() / 8) &&
             jump(I, Switch->findCaseValue(Choice)->getCaseSuccessor());
    return Choice && jump(I, I.getSuccessor(Choice->isZero()));
  }

  SmallVector<Constant *> Operands;
  for (Value *Operand : I.operands())
    Operands.push_back(valueOf(Operand));
  // An unknown value does no harm until something depends on it.
  if (is_contained(Operands, nullptr) && !I.mayHaveSideEffects() &&
      !I.isTerminator())
    return define(I, nullptr), true;
  if (I.isLifetimeStartOrEnd() || I.isDroppable() ||
      isa<NoAliasScopeDeclInst>(I))
    return define(I, succeeded(true));
  if (is_contained(Operands, nullptr))
    return false;
  if (isa<ReturnInst>(I))
    return leave(Operands.empty() ? succeeded(true) : Operands[0]);
  auto *Call = dyn_cast<CallInst>(&I);
  if (!Call)
    return !I.isTerminator() && define(I, compute(I, Operands));

  auto *Callee = dyn_cast<Function>(Operands.back()->stripPointerCasts());
  if (!Callee || Callee->getFunctionType() != Call->getFunctionType())
    return false;
  ArrayRef<Constant *> Arguments =
      ArrayRef(Operands).take_front(Call->arg_size());
  return Callee->isDeclaration()
             ? define(I, callDeclared(*Call, *Callee, Arguments))
             : enter(*Callee, Arguments);
}

bool Evaluator::jump(Instruction &From, BasicBlock *To) {
  // The phis of a block take their values together.
  SmallVector<Constant *> Incoming;
  for (PHINode &Phi : To->phis()) {
    if (!spend(1 + Phi.getNumIncomingValues() / 8))
      return false;
    Incoming.push_back(valueOf(Phi.getIncomingValueForBlock(From.getParent())));
  }
  Frames.back().Next = &To->front();
  for (auto [Phi, Value] : zip(To->phis(), Incoming))
    define(Phi, Value);
  return true;
}

bool Evaluator::enter(Function &F, ArrayRef<Constant *> Arguments) {
  if (F.isDeclaration() || F.arg_size() != Arguments.size() ||
      Frames.size() == CallDepth || !MayUse(F, /*Write=*/false))
    return false;
  Frames.push_back({&F.front().front(), StackSize, Frame::Results()});
  for (auto [Parameter, Argument] : zip(F.args(), Arguments)) {
    Constant *Given = Argument;
    if (Parameter.hasByValAttr()) {
      uint64_t Size = Parameter.getPassPointeeByValueCopySize(Layout);
      Given = allocate(Size, Parameter.getType());
      if (!Given || !copy(Given, Argument, Size))
        return false;
    }
    Frames.back().Values[&Parameter] = Given;
  }
  return true;
}

bool Evaluator::leave(Constant *Result) {
  StackSize = Frames.back().StackBase;
  Frames.pop_back();
  return Frames.empty() || define(*Frames.back().Next, Result);
}

Constant *Evaluator::allocate(uint64_t Size, Type *Pointer) {
  if (!spendOnBytes(Size) || (StackSize == Stack.size() && !spend(64)))
    return nullptr;
  if (StackSize == Stack.size())
    Stack.push_back(std::make_unique<GlobalVariable>(
        Type::getInt8Ty(M.getContext()), /*isConstant=*/false,
        GlobalValue::ExternalLinkage));
  GlobalVariable *Slot = Stack[StackSize++].get();
  Objects[Slot] = std::make_unique<Object>(Object{MemoryImage(Layout, Size)});
  return SymbolicAddress{Slot}.as(Pointer, Layout);
}

Evaluator::Object *Evaluator::objectOf(GlobalVariable &Variable) {
  if (auto *Known = Objects.find(&Variable); Known != Objects.end())
    return Known->second.get();
  // Each group or work-item has its own copy of a variable in another space.
  bool IsShared = Variable.getAddressSpace() == AddressSpace::Global &&
                  !Variable.isDeclarationForLinker();
  bool IsFixed =
      Variable.isConstant() || isReadOnly(Variable.getAddressSpace());
  if (!Variable.hasInitializer() || Variable.isExternallyInitialized() ||
      !(IsShared || IsFixed) || !MayUse(Variable, /*Write=*/false))
    return nullptr;
  // Specialization is still to decide the contents, or perhaps the size.
  if (Variable.hasMetadata(LinkedIR::Formula) ||
      (Variable.getValueType()->isAggregateType() &&
       Variable.getParent()->getNamedMetadata(LinkedIR::SpecLengths)))
    return nullptr;
  uint64_t Size = Layout.getTypeAllocSize(Variable.getValueType());
  if (!spendOnBytes(Size))
    return nullptr;
  auto Made = std::make_unique<Object>(Object{MemoryImage(Layout, Size)});
  if (!Made->Image.write(0, Variable.getInitializer()))
    return nullptr;
  return (Objects[&Variable] = std::move(Made)).get();
}

Evaluator::Place Evaluator::locate(Constant *Pointer, uint64_t Size,
                                   bool Write) {
  std::optional<SymbolicAddress> Address = SymbolicAddress::of(Pointer, Layout);
  auto *Variable =
      Address ? dyn_cast_if_present<GlobalVariable>(Address->Base) : nullptr;
  Object *Found = Variable ? objectOf(*Variable) : nullptr;
  if (!Found || Size > Found->Image.size() ||
      Address->Offset > Found->Image.size() - Size || !spendOnBytes(Size))
    return {};
  if (Write && Variable->getParent() &&
      !std::exchange(Found->IsWritten, true) &&
      (Variable->isDeclarationForLinker() ||
       Variable->getAddressSpace() != AddressSpace::Global ||
       !MayUse(*Variable, Write)))
    return {};
  return {&Found->Image, Address->Offset};
}

Constant *Evaluator::load(Constant *Pointer, Type *Ty) {
  if (Ty->isScalableTy())
    return nullptr;
  Place From = locate(Pointer, Layout.getTypeStoreSize(Ty), /*Write=*/false);
  return From ? From.Image->read(From.Offset, Ty) : nullptr;
}

bool Evaluator::store(Constant *Pointer, Constant *Value) {
  if (!Value || Value->getType()->isScalableTy())
    return false;
  Place To = locate(Pointer, Layout.getTypeStoreSize(Value->getType()),
                    /*Write=*/true);
  return To && To.Image->write(To.Offset, Value);
}

bool Evaluator::copy(Constant *To, Constant *From, uint64_t Size) {
  Place Source = locate(From, Size, /*Write=*/false);
  Place Target = locate(To, Size, /*Write=*/true);
  return Source && Target &&
         Target.Image->copy(Target.Offset, *Source.Image, Source.Offset, Size);
}

bool Evaluator::isOnStack(Constant *Pointer) const {
  std::optional<SymbolicAddress> Address = SymbolicAddress::of(Pointer, Layout);
  return Address && Address->Base && !Address->Base->getParent();
}

Initializers Evaluator::results() {
  Initializers Changes;
  for (auto &[Variable, Held] : Objects) {
    if (!Held->IsWritten)
      continue;
    // A pointer to an object whose life has ended has no defined value.
    Held->Image.clearAddresses(
        [](GlobalValue &Symbol) { return !Symbol.getParent(); });
    Changes[Variable] = Held->Image.contents(Variable->getValueType());
  }
  return Changes;
}

} // namespace SPIRV
