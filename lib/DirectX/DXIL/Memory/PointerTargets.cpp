//===- PointerTargets.cpp - The objects that each pointer may be in -------===//

#include "DirectX/DXIL/Memory/PointerTargets.h"

#include "DirectX/DXIL/Memory/Reach.h"
#include "IR/Editing.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV::DXIL {

PointerTargets::PointerTargets(Function &Entry, ArrayRef<Value *> All)
    : Objects(All), Memory(All.size() + 1) {
  auto Only = [&](size_t Number) { return Set(Memory.size()).set(Number); };
  for (auto [Number, Object] : enumerate(Objects))
    add(Object, Only(Number));
  for (Value *Object : Objects)
    if (auto *Variable = dyn_cast<GlobalVariable>(Object))
      forEachHolder(*Variable, [&](User &Holder) {
        if (Set Own = Sets.lookup(&Holder); Own.any())
          Memory[Own.find_first()].Targets |= Sets.lookup(Object);
      });
  propagate();

  SmallVector<Value *> Foreign;
  for (Instruction &I : instructions(Entry))
    if (!Sets.contains(&I) &&
        (isa<LoadInst>(I)
             ? holdsPointer(I.getType())
             : isa<IntToPtrInst>(I) && !isa<Constant>(I.getOperand(0))))
      Foreign.push_back(&I);
  for (Value *Pointer : Foreign)
    add(Pointer, Only(Objects.size()));
  propagate();
}

void PointerTargets::add(Value *V, const Set &More) {
  if (More.none())
    return;
  Set &Known = Sets[V];
  if (!More.test(Known))
    return;
  Known |= More;
  Pending.push_back(V);
}

void PointerTargets::visit(MemoryUse Access) {
  Instruction &I = Access.instruction();
  Set Reached = Sets.lookup(Access.pointer()), Written;
  for (Use &Operand : I.operands())
    if (&Operand != &Access.pointer())
      Written |= Sets.lookup(Operand);
  for (unsigned Number : Reached.set_bits()) {
    Contents &Held = Memory[Number];
    if (!isa<StoreInst>(I) && Held.Readers.insert(&I))
      add(&I, Held.Targets);
    if (!Written.test(Held.Targets))
      continue;
    Held.Targets |= Written;
    for (Value *Reader : Held.Readers)
      add(Reader, Held.Targets);
  }
}

void PointerTargets::follow(Use &U, const Set &Targets) {
  auto *I = dyn_cast<Instruction>(U.getUser());
  if (!I || isa<CmpInst>(I) || I->isTerminator())
    return;
  if (MemoryUse::covers(*I))
    return visit(MemoryUse(*I));
  // An index leads to no other object, unless it is added to null.
  auto *GEP = dyn_cast<GetElementPtrInst>(I);
  if (!GEP || U.getOperandNo() == 0 ||
      isa<ConstantPointerNull>(GEP->getPointerOperand()))
    add(I, Targets);
}

void PointerTargets::propagate() {
  while (!Pending.empty()) {
    Value *Next = Pending.pop_back_val();
    Set Targets = Sets.lookup(Next);
    for (Use &U : Next->uses())
      follow(U, Targets);
  }
}

SmallVector<Value *, 2> PointerTargets::of(const Value *Pointer) const {
  SmallVector<Value *, 2> Found;
  Set Targets = Sets.lookup(Pointer);
  for (unsigned Number : Targets.set_bits())
    if (Number < Objects.size())
      Found.push_back(Objects[Number]);
  return Found;
}

bool PointerTargets::mayBeForeign(const Value *Pointer) const {
  auto Known = Sets.find(Pointer);
  return Known != Sets.end() && Known->second.test(Objects.size());
}

} // namespace SPIRV::DXIL
