//===- ReadOnlyVariables.cpp - From global to constant memory -------------===//
//
// A device without program-scope variables still has constant ones. Languages
// other than OpenCL C do not put their tables there.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Device/DeviceLowering.h"
#include "Lowering/Import/BuiltinVariables.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static bool onlyReads(const Use &U) {
  if (const auto *Load = dyn_cast<LoadInst>(U.getUser()))
    return !Load->isAtomic();
  const auto *Copy = dyn_cast<MemCpyInst>(U.getUser());
  return Copy && &U == &Copy->getRawSourceUse();
}

/// Returns the addresses in \p Variable, if they are all that is made of it and
/// are only read through.
static std::optional<SetVector<Value *>>
findAddresses(GlobalVariable &Variable) {
  SetVector<Value *> Addresses;
  Addresses.insert(&Variable);
  for (size_t At = 0; At < Addresses.size(); ++At)
    for (Use &U : Addresses[At]->uses()) {
      User *Next = U.getUser();
      if (isa<GetElementPtrInst, PHINode, SelectInst>(Next) &&
          Next->getType()->isPointerTy())
        Addresses.insert(Next);
      else if (!onlyReads(U))
        return std::nullopt;
    }
  for (Value *Address : drop_begin(Addresses))
    for (Value *Operand : cast<User>(Address)->operands())
      if (Operand->getType()->isPointerTy() && !Addresses.contains(Operand))
        return std::nullopt;
  return Addresses;
}

static void move(GlobalVariable &Variable, ArrayRef<Value *> Addresses) {
  GlobalVariable *Moved = redeclareVariable(AddressSpace::Constant, Variable,
                                            Variable.getValueType());
  Moved->setInitializer(Variable.getInitializer());
  Moved->setConstant(true);
  SmallSetVector<CallInst *, 4> Copies;
  for (Value *Address : Addresses)
    for (User *Reader : Address->users())
      if (auto *Copy = dyn_cast<CallInst>(Reader))
        Copies.insert(Copy);
  for (Value *Address : Addresses.drop_front())
    Address->mutateType(Moved->getType());
  for (Use &U : make_early_inc_range(Variable.uses()))
    U.set(Moved);
  Variable.eraseFromParent();
  for (CallInst *Copy : Copies)
    redeclareCallee(*Copy);
}

void moveReadOnlyVariables(Module &M) {
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    if (Variable.getAddressSpace() != AddressSpace::Global ||
        !isProgramVariable(Variable) || !Variable.hasDefinitiveInitializer() ||
        !(Variable.isConstant() || Variable.hasLocalLinkage()))
      continue;
    Variable.removeDeadConstantUsers();
    if (std::optional<SetVector<Value *>> Addresses = findAddresses(Variable))
      move(Variable, Addresses->getArrayRef());
  }
}

} // namespace SPIRV
