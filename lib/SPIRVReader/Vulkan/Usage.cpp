//===- Usage.cpp - Which implicits each function needs --------------------===//

#include "SPIRV/DecodeStream.h"
#include "SPIRV/NonSemantic.h"
#include "SPIRVReader/Declarations/Functions.h"
#include "SPIRVReader/Vulkan/Handlers.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace SPIRV {
namespace {

class UsageFinder {
public:
  explicit UsageFinder(ShaderState &S)
      : S(S), R(S.R), Users(S.Implicits.size()), IsVariable(R.In.bound()) {}

  Error run();

private:
  struct Node {
    const InstList *Code;
    /// A caller is listed once for each call.
    SmallVector<unsigned, 2> Callers = {};
    /// The function has been given this implicit last.
    std::optional<unsigned> Latest = std::nullopt;
  };
  /// The code of a function needs a part of the resources behind a handle.
  struct HandleUse {
    unsigned Function;
    Id Handle;
    Part Which;
  };

  void markHandleTypes();
  bool isHandle(Id Value) const {
    return Value < IsHandle.size() &&
           (IsHandle[Value] || IsHandle[R.In.typeOf(Value)]);
  }
  void join(Id Left, Id Right, Part Which) {
    S.Resources.Flows.join(ResourceTable::nodeOf(Left, Which),
                           ResourceTable::nodeOf(Right, Which));
  }
  void joinHandles(Id Left, Id Right);
  void need(unsigned Implicit, unsigned Function);
  Error needVariable(Id Variable, unsigned Function);
  Error needAll(ArrayRef<const Resource *> Resources, Part Which,
                unsigned Function);
  Expected<unsigned> reach(Id Function);
  void followHandles(const Inst &I, unsigned Function);
  Error scan(const Inst &I, unsigned Function);
  Error resolveHandles();
  Error passUp();

  ShaderState &S;
  ReaderState &R;
  DenseMap<Id, const InstList *> Bodies;
  DenseMap<Id, unsigned> Positions;
  std::vector<Node> Nodes;
  /// Each implicit has the functions here whose own code needs it.
  std::vector<SmallVector<unsigned, 2>> Users;
  BitVector IsVariable;
  /// This marks the types that hold or lead to handles, and the variables that
  /// are handles. It is empty if there are none of the latter.
  BitVector IsHandle;
  std::vector<HandleUse> HandleUses;
};

/// Returns the operands of \p I that may be pointers or handles. Those of a phi
/// come with its blocks.
ArrayRef<Id> valuesOf(const Inst &I) {
  if (const auto *Extended = dyn_cast<OpExtInst>(&I))
    return Extended->arguments();
  if (const auto *Variable = dyn_cast<OpVariable>(&I))
    return I.operands().take_back(Variable->initializer() ? 1 : 0);
  return isa<OpPhi>(I) ? I.operands() : leadingIds(I);
}

void UsageFinder::markHandleTypes() {
  for (const auto &[Variable, Of] : S.Resources.OfVariable)
    if (!S.ImplicitOf.contains(Variable)) {
      IsHandle.resize(R.In.bound());
      IsHandle.set(Variable);
    }
  if (IsHandle.empty())
    return;
  S.Resources.Flows.grow(2 * R.In.bound());
  auto Holds = [&](Id Type) { return IsHandle[Type]; };
  for (const Inst *I : R.In.section(Section::Globals)) {
    const auto *Pointer = dyn_cast<OpTypePointer>(I);
    if (Pointer
            ? pointsToDescriptors(R.In, *Pointer) || Holds(Pointer->pointee())
        : isa<OpTypeArray, OpTypeStruct>(I)
            ? any_of(I->operands(), Holds)
            : isa<OpTypeImage, OpTypeSampledImage, Entry<Op::TypeSampler>>(I))
      IsHandle.set(I->result());
  }
}

void UsageFinder::joinHandles(Id Left, Id Right) {
  if (isHandle(Left) && isHandle(Right))
    for (Part Which : {Part::Object, Part::Companion})
      join(Left, Right, Which);
}

void UsageFinder::need(unsigned Implicit, unsigned Function) {
  if (Users[Implicit].empty() || Users[Implicit].back() != Function)
    Users[Implicit].push_back(Function);
}

/// A variable may start as the address of another, which is then needed too.
Error UsageFinder::needVariable(Id Variable, unsigned Function) {
  do {
    const auto &Declared = *R.In.find<OpVariable>(Variable);
    if (StringRef Reason = S.Unusable.lookup(Variable); !Reason.empty())
      return invalid("the " + describe(Declared.storage()) +
                     " variable with id " + Twine(Variable) + " " + Reason);
    unsigned First = S.ImplicitOf[Variable], Span = S.Implicits[First].Span;
    for (unsigned At = 0; At < Span; ++At)
      need(First + At, Function);
    Variable = Declared.initializer();
    if (Error E = R.charge(Span - 1 + IsVariable[Variable]))
      return E;
  } while (IsVariable[Variable]);
  return Error::success();
}

Error UsageFinder::needAll(ArrayRef<const Resource *> Resources, Part Which,
                           unsigned Function) {
  for (const Resource *Next : Resources) {
    if (Error E = R.charge(Next->Count))
      return E;
    for (unsigned Element = 0; Element < Next->Count; ++Element)
      need(Next->implicit(Element, Which), Function);
  }
  return Error::success();
}

Expected<unsigned> UsageFinder::reach(Id Function) {
  const InstList *Code = Bodies.lookup(Function);
  if (!Code)
    return invalid("id " + Twine(Function) +
                   " is not a function that is defined here");
  auto [Found, IsNew] = Positions.try_emplace(Function, Nodes.size());
  if (IsNew)
    Nodes.push_back({Code});
  return Found->second;
}

/// The id of a function stands for what it returns.
void UsageFinder::followHandles(const Inst &I, unsigned Function) {
  ArrayRef<Id> Values = valuesOf(I);
  if (const auto *Call = dyn_cast<OpFunctionCall>(&I)) {
    joinHandles(I.result(), Call->callee());
    if (any_of(Call->arguments(), [&](Id Next) { return isHandle(Next); }))
      for (auto [Argument, Parameter] :
           zip(Call->arguments(), parametersOf(*Bodies[Call->callee()])))
        joinHandles(Argument, Parameter);
  } else if (I.opcode() == Op::ReturnValue) {
    joinHandles(Values[0], Nodes[Function].Code->front()->result());
  } else if (I.opcode() == Op::SampledImage) {
    join(I.result(), Values[0], Part::Object);
    join(I.result(), Values[1], Part::Companion);
  } else if (isa<OpStore, OpCopyMemory>(I)) {
    joinHandles(Values[0], Values[1]);
  } else if (isHandle(I.result())) {
    for (Id Operand : Values)
      joinHandles(I.result(), Operand);
  } else {
    for (Id Operand : Values.take_front(2)) {
      if (!isHandle(Operand))
        continue;
      HandleUses.push_back({Function, Operand, Part::Object});
      if (usesSampler(I.opcode()))
        HandleUses.push_back({Function, Operand, Part::Companion});
    }
  }
}

Error UsageFinder::scan(const Inst &I, unsigned Function) {
  switch (I.opcode()) {
  case Op::ExtInst:
  case Op::ExtInstWithForwardRefsKHR:
    if (isNonSemantic(R.In, I))
      return Error::success();
    break;
  case Op::FunctionCall: {
    Expected<unsigned> Callee = reach(cast<OpFunctionCall>(I).callee());
    if (!Callee)
      return Callee.takeError();
    Nodes[*Callee].Callers.push_back(Function);
    break;
  }
  case Op::ArrayLength:
  case Op::UntypedArrayLengthKHR: {
    auto [Pointer, Block] = measuredBy(R.In, I);
    for (Part Which : {Part::Object, Part::Companion})
      if (Error E =
              needAll(S.Resources.buffersAt(Pointer, Block), Which, Function))
        return E;
    break;
  }
  case Op::MemoryBarrier:
    if (ConstantInt *Semantics = R.findInteger(I.operand(1)))
      S.FencedMemory |= Word(Semantics->getLimitedValue());
    [[fallthrough]];
  case Op::ControlBarrier:
  case Op::AtomicFAddEXT:
  case Op::AtomicFMinEXT:
  case Op::AtomicFMaxEXT:
    S.Synchronizes = true;
    break;
  default:
    S.LoadsAtomically |= I.opcode() == Op::AtomicLoad;
    S.Synchronizes |=
        I.opcode() >= Op::AtomicLoad && I.opcode() <= Op::AtomicXor;
  }

  // Most instructions have no word that could be a variable.
  auto MayBeVariable = [&](Word Operand) {
    return Operand < IsVariable.size() && IsVariable[Operand];
  };
  if (any_of(I.operands(), MayBeVariable))
    for (Id Operand : valuesOf(I))
      if (MayBeVariable(Operand))
        if (Error E = needVariable(Operand, Function))
          return E;
  if (!IsHandle.empty())
    followHandles(I, Function);
  return Error::success();
}

Error UsageFinder::resolveHandles() {
  if (IsHandle.empty())
    return Error::success();
  ResourceTable &Table = S.Resources;
  Table.Flows.compress();
  for (const Resource &Next : Table.All)
    for (const OpVariable *Variable : Next.Variables)
      for (Part Which : {Part::Object, Part::Companion}) {
        if (!IsHandle[Variable->result()] || !Next.has(Which))
          continue;
        auto &Members = Table.OfClass[Table.Flows[ResourceTable::nodeOf(
            Variable->result(), Which)]];
        if (Members.empty() || Members.back() != &Next)
          Members.push_back(&Next);
      }
  DenseSet<std::pair<unsigned, unsigned>> Seen;
  for (auto [Function, Handle, Which] : HandleUses)
    if (Seen.insert(
                {Function, Table.Flows[ResourceTable::nodeOf(Handle, Which)]})
            .second)
      if (Error E =
              needAll(Table.candidatesFor(Handle, Which), Which, Function))
        return E;
  return Error::success();
}

/// A caller needs what its callees do.
Error UsageFinder::passUp() {
  for (auto [Implicit, Pending] : enumerate(Users))
    while (!Pending.empty()) {
      Node &Next = Nodes[Pending.pop_back_val()];
      if (std::exchange(Next.Latest, Implicit) == Implicit)
        continue;
      if (Error E = R.charge(1 + Next.Callers.size()))
        return E;
      S.Usage[Next.Code->front()->result()].push_back(Implicit);
      append_range(Pending, Next.Callers);
    }
  return Error::success();
}

Error UsageFinder::run() {
  for (const InstList &Code : R.In.Functions)
    if (hasBody(Code))
      Bodies[Code.front()->result()] = &Code;
  for (Id Variable : make_first_range(S.ImplicitOf))
    IsVariable.set(Variable);
  for (Id Variable : make_first_range(S.Unusable))
    IsVariable.set(Variable);
  markHandleTypes();
  for (const KernelEntryPoint &Kernel : R.Kernels)
    cantFail(reach(Kernel.Body));
  size_t KernelCount = Nodes.size();
  for (unsigned Next = 0; Next < Nodes.size(); ++Next)
    for (const Inst *I : *Nodes[Next].Code)
      if (Error E = scan(*I, Next))
        return atInst(std::move(E), *I);
  for (const Node &Kernel : ArrayRef(Nodes).take_front(KernelCount))
    if (!Kernel.Callers.empty())
      return atInst(invalid("an entry point cannot be called"),
                    *Kernel.Code->front());
  for (const InstList &Code : R.In.Functions)
    R.Reached[Code.front()->result()] =
        Positions.contains(Code.front()->result());
  if (Error E = resolveHandles())
    return E;
  return passUp();
}

} // namespace

Error findUsage(ReaderState &R) {
  return UsageFinder(ShaderState::of(R)).run();
}

} // namespace SPIRV
