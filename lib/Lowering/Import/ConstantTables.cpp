//===- ConstantTables.cpp - Constant memory behind a generic pointer ------===//
//
// A pointer to constant memory cannot become generic (SPIR-V,
// OpPtrCastToGeneric). If it points into variables whose contents are known,
// the cast starts from copies of them in global memory.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Import/Import.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

static bool isKnownTable(const Value *V) {
  const auto *Variable = dyn_cast<GlobalVariable>(V);
  return Variable && Variable->getAddressSpace() == AddressSpace::Constant &&
         Variable->hasDefinitiveInitializer() && isProgramVariable(*Variable);
}

/// Whether \p V points where one of its pointer operands does.
static bool derivesAddress(const Value *V) {
  return isa<GEPOperator, SelectInst, PHINode>(V) &&
         V->getType()->isPointerTy();
}

/// Whether an address in a table may be cast. Only selects and phis join paths,
/// so the many offsets need no set.
static bool mayCastTables(Module &M) {
  SmallVector<Value *> Pending;
  SmallPtrSet<Value *, 8> Joins;
  for (GlobalVariable &Variable : M.globals())
    if (isKnownTable(&Variable))
      Pending.push_back(&Variable);
  while (!Pending.empty())
    for (User *Next : Pending.pop_back_val()->users()) {
      if (isa<AddrSpaceCastOperator>(Next))
        return true;
      if (derivesAddress(Next) &&
          (isa<GEPOperator>(Next) || Joins.insert(Next).second))
        Pending.push_back(Next);
    }
  return false;
}

/// Returns the tables, then each address that can only point into them. A
/// constant follows the one that it is derived from.
static SetVector<Value *> findAddresses(Module &M) {
  SetVector<Value *> Found;
  for (GlobalVariable &Variable : M.globals())
    if (isKnownTable(&Variable))
      Found.insert(&Variable);
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (User *Derived : Found[Next]->users())
      if (derivesAddress(Derived))
        Found.insert(Derived);

  SetVector<Value *> Mixed;
  for (Value *Address : Found)
    if (isa<SelectInst, PHINode>(Address) &&
        any_of(cast<User>(Address)->operands(), [&](Value *Source) {
          return Source->getType()->isPointerTy() &&
                 !isa<ConstantData>(Source) && !Found.contains(Source);
        }))
      Mixed.insert(Address);
  for (size_t Next = 0; Next < Mixed.size(); ++Next)
    for (User *Derived : Mixed[Next]->users())
      if (derivesAddress(Derived))
        Mixed.insert(Derived);
  Found.remove_if([&](Value *Address) { return Mixed.contains(Address); });
  return Found;
}

/// The copy of an instruction still has the old operands.
static Value *copyInGlobalMemory(Value *Address, PointerType *Ty,
                                 const DenseMap<Value *, Value *> &Copies) {
  if (auto *I = dyn_cast<Instruction>(Address)) {
    Instruction *Copy = I->clone();
    Copy->mutateType(Ty);
    Copy->insertAfter(I);
    return Copy;
  }
  if (auto *Offset = dyn_cast<ConstantExpr>(Address)) {
    SmallVector<Constant *> Operands;
    for (Value *Operand : Offset->operands())
      Operands.push_back(cast<Constant>(Operand));
    Operands.front() = cast<Constant>(Copies.lookup(Operands.front()));
    return Offset->getWithOperands(Operands, Ty);
  }
  auto *Table = cast<GlobalVariable>(Address);
  auto *Copy = new GlobalVariable(
      *Table->getParent(), Table->getValueType(), /*isConstant=*/true,
      GlobalValue::InternalLinkage, Table->getInitializer(),
      Table->getName() + ".global", Table, GlobalValue::NotThreadLocal,
      AddressSpace::Global);
  Copy->setAlignment(Table->getAlign());
  return Copy;
}

void copyConstantTables(Module &M) {
  if (!mayCastTables(M))
    return;
  SetVector<Value *> Addresses = findAddresses(M), Needed;
  SmallVector<WeakTrackingVH> Casts;
  for (Value *Address : Addresses)
    for (User *Cast : Address->users())
      if (isa<AddrSpaceCastOperator>(Cast) && !Cast->use_empty()) {
        Casts.emplace_back(Cast);
        Needed.insert(Address);
      }
  if (Casts.empty())
    return;
  for (size_t Next = 0; Next < Needed.size(); ++Next)
    if (derivesAddress(Needed[Next]))
      for (Value *Source : cast<User>(Needed[Next])->operands())
        if (Addresses.contains(Source))
          Needed.insert(Source);

  auto *Ty = PointerType::get(M.getContext(), AddressSpace::Global);
  DenseMap<Value *, Value *> Copies;
  SmallVector<Constant *> Tables;
  for (Value *Address : Addresses)
    if (Needed.contains(Address)) {
      Value *Copy = copyInGlobalMemory(Address, Ty, Copies);
      Copies[Address] = Copy;
      if (auto *Table = dyn_cast<GlobalVariable>(Address))
        Tables.push_back(Table);
    }
  for (Value *Address : Needed)
    if (auto *Copy = dyn_cast<Instruction>(Copies.lookup(Address)))
      for (Use &Source : Copy->operands())
        if (Source->getType()->isPointerTy())
          Source = isa<ConstantData>(Source) ? ConstantPointerNull::get(Ty)
                                             : Copies.lookup(Source);

  SmallVector<WeakTrackingVH> Dead;
  for (Value *Cast : Casts) {
    Value *Copy = Copies.lookup(cast<User>(Cast)->getOperand(0));
    if (auto *I = dyn_cast<Instruction>(Cast)) {
      if (I->getType() != Ty)
        Copy = new AddrSpaceCastInst(Copy, I->getType(), "", I->getIterator());
    } else {
      Copy = ConstantExpr::getPointerBitCastOrAddrSpaceCast(
          cast<Constant>(Copy), Cast->getType());
    }
    Cast->replaceAllUsesWith(Copy);
    if (isa<Instruction>(Cast))
      Dead.emplace_back(Cast);
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Dead);
  dropOrphans(M, Tables);
}

} // namespace SPIRV
