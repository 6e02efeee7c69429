//===- GenericAccesses.cpp - Accesses that test a pointer's tag -----------===//

#include "Lowering/Shader/Memory/GenericAccesses.h"

#include "IR/Editing.h"
#include "Lowering/Shader/Memory/Access.h"
#include "Lowering/Shader/Memory/Memory.h"

#include "llvm/ADT/SmallSet.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

/// Returns the address space that stands for the kind of memory in \p Space.
static unsigned kindOf(unsigned Space) {
  return Space == AddressSpace::Private || Space == AddressSpace::Local
             ? Space
             : AddressSpace::Global;
}

/// A cast from another kind of memory makes an address space as good as
/// generic. A byref argument, for one, is a private copy in constant memory.
static SmallSet<unsigned, 4> findMixedSpaces(ArrayRef<Function *> Functions) {
  SmallSet<unsigned, 4> Mixed;
  Mixed.insert(AddressSpace::Generic);
  for (Function *F : Functions)
    for (Instruction &I : instructions(F))
      if (auto *Cast = dyn_cast<AddrSpaceCastInst>(&I);
          Cast && Cast->getSrcAddressSpace() != AddressSpace::Generic &&
          kindOf(Cast->getSrcAddressSpace()) !=
              kindOf(Cast->getDestAddressSpace()) &&
          !all_of(Cast->users(), IsaPred<ICmpInst>))
        Mixed.insert(Cast->getDestAddressSpace());
  return Mixed;
}

static void split(MemoryUse Access, bool HasPrivate, bool HasLocal) {
  Instruction &I = Access.instruction();
  Value *Pointer = Access.pointer();
  IRBuilder<> B(&I);
  unsigned Device =
      isReadOnly(Access.space()) ? Access.space() : AddressSpace::Global;
  if (!HasPrivate && !HasLocal) {
    if (kindOf(Access.space()) != AddressSpace::Global)
      Access.pointer() = B.CreateAddrSpaceCast(Pointer, B.getPtrTy(Device));
    return;
  }

  BasicBlock *Before = I.getParent(), *After = Before->splitBasicBlock(&I);
  B.SetInsertPoint(&I);
  PHINode *Result =
      I.getType()->isVoidTy() ? nullptr : B.CreatePHI(I.getType(), 3);
  auto CopyFor = [&](unsigned Space) {
    BasicBlock *Block =
        BasicBlock::Create(I.getContext(), "", After->getParent(), After);
    B.SetInsertPoint(Block);
    Value *Specific = B.CreateAddrSpaceCast(Pointer, B.getPtrTy(Space));
    Instruction *Copy = B.Insert(I.clone());
    MemoryUse(*Copy).pointer() = Specific;
    B.CreateBr(After);
    if (Result)
      Result->addIncoming(Copy, Block);
    return Block;
  };
  BasicBlock *Global = CopyFor(Device);
  Before->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Before);
  SwitchInst *Switch = B.CreateSwitch(tagOf(B, Pointer), Global);
  if (HasPrivate && !Access.isOfMatrix())
    Switch->addCase(B.getInt32(uint32_t(PointerTag::Private)),
                    CopyFor(AddressSpace::Private));
  if (HasLocal)
    Switch->addCase(B.getInt32(uint32_t(PointerTag::Local)),
                    CopyFor(AddressSpace::Local));
  replace(I, Result);
}

void splitGenericAccesses(ArrayRef<Function *> Functions, bool HasPrivate,
                          bool HasLocal) {
  SmallSet<unsigned, 4> Mixed = findMixedSpaces(Functions);
  for (Function *F : Functions)
    for (Instruction *I : findBackwards(*F, MemoryUse::covers))
      if (MemoryUse Access(*I); Mixed.contains(Access.space()))
        split(Access, HasPrivate, HasLocal);
}

} // namespace SPIRV
