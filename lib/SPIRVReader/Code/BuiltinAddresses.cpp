//===- BuiltinAddresses.cpp - Builtin variables whose addresses escape ----===//
//
// The address of a builtin variable may pass through phis, calls and memory,
// but a builtin function has no address. Input storage holds nothing else and
// is only read, so a pointer into it can be an offset into a struct of the
// variables, of which each function that reads has a copy.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Code/BuiltinAddresses.h"

#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {

/// The struct has this address, which is neither null nor less aligned than a
/// vector.
static constexpr uint64_t Origin = 4096;

static bool isInput(const Type *Ty) {
  return Ty->isPtrOrPtrVectorTy() &&
         Ty->getPointerAddressSpace() == AddressSpace::Input;
}

static bool isCastOfInput(const Value *V) {
  const auto *Cast = dyn_cast<AddrSpaceCastOperator>(V);
  return Cast && isInput(Cast->getPointerOperand()->getType());
}

/// Whether a constant, at any depth, casts the address of one of \p Variables.
static bool isCastInConstant(ArrayRef<GlobalVariable *> Variables) {
  SetVector<const User *> Constants(Variables.begin(), Variables.end());
  for (size_t Next = 0; Next < Constants.size(); ++Next)
    for (const User *Holder : Constants[Next]->users())
      if (isa<ConstantExpr, ConstantAggregate>(Holder))
        Constants.insert(Holder);
  return any_of(Constants, isCastOfInput);
}

/// Whether a symbol that other code can see takes or holds an Input pointer.
static bool sharesInputPointers(const Module &M) {
  SetVector<Type *> Types;
  for (const GlobalObject &Symbol : M.global_objects())
    if (const auto *F = dyn_cast<Function>(&Symbol);
        !Symbol.hasLocalLinkage() &&
        !(F && F->getIntrinsicID() == Intrinsic::memcpy))
      Types.insert(Symbol.getValueType());
  for (size_t Next = 0; Next < Types.size(); ++Next)
    for (Type *Part : Types[Next]->subtypes())
      Types.insert(Part);
  return any_of(Types, isInput);
}

/// Returns whether only this module's code reads through Input pointers, and
/// they all point to one of \p Variables.
static bool isInputClosed(Module &M, ArrayRef<GlobalVariable *> Variables) {
  SmallPtrSet<const GlobalVariable *, 8> Known(Variables.begin(),
                                               Variables.end());
  for (const GlobalVariable &Variable : M.globals())
    if (isInput(Variable.getType()) != Known.contains(&Variable) &&
        !Variable.use_empty())
      return false;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (isCastOfInput(&I))
        return false;
  return !isCastInConstant(Variables) && !sharesInputPointers(M);
}

/// Returns the pointer to Input that \p I reads through, if any.
static Use *inputOf(Instruction &I) {
  Use *Source = nullptr;
  if (isa<LoadInst>(I))
    Source = &I.getOperandUse(0);
  else if (auto *Copy = dyn_cast<MemCpyInst>(&I))
    Source = &Copy->getRawSourceUse();
  return Source && isInput(Source->get()->getType()) ? Source : nullptr;
}

static void readFromCopy(ReaderState &R, Use &Source, AllocaInst &Copy) {
  auto *Read = cast<Instruction>(Source.getUser());
  R.B.SetInsertPoint(Read);
  Type *Size = R.layout().getIntPtrType(Source->getType());
  Value *Address =
      R.B.CreatePtrAdd(&Copy, R.B.CreateSub(R.B.CreatePtrToInt(Source, Size),
                                            ConstantInt::get(Size, Origin)));
  auto *Transfer = dyn_cast<MemCpyInst>(Read);
  if (!Transfer)
    return Source.set(Address);
  R.B.CreateMemCpy(Transfer->getRawDest(), Transfer->getDestAlign(), Address,
                   Align(1), Transfer->getLength(), Transfer->isVolatile());
  Transfer->eraseFromParent();
}

Error replaceBuiltinAddresses(ReaderState &R,
                              ArrayRef<GlobalVariable *> Variables,
                              function_ref<Value *(GlobalVariable &)> Emit) {
  if (Variables.empty() || !isInputClosed(R.Out, Variables))
    return Error::success();
  SmallVector<Type *> Members;
  for (GlobalVariable *Variable : Variables)
    Members.push_back(Variable->getValueType());
  StructType *All = StructType::get(R.Context, Members);
  for (auto [At, Variable] : enumerate(Variables)) {
    uint64_t Offset = R.layout().getStructLayout(All)->getElementOffset(At);
    Variable->replaceAllUsesWith(ConstantExpr::getIntToPtr(
        ConstantInt::get(R.layout().getIntPtrType(Variable->getType()),
                         Origin + Offset),
        Variable->getType()));
  }

  for (Function &F : R.Out) {
    SmallVector<Use *> Sources;
    for (Instruction &I : instructions(F))
      if (Use *Source = inputOf(I))
        Sources.push_back(Source);
    if (Sources.empty())
      continue;
    if (Error E = R.charge(Variables.size()))
      return E;
    R.B.SetInsertPointPastAllocas(&F);
    R.B.SetCurrentDebugLocation({});
    AllocaInst *Copy = R.createAlloca(All);
    for (auto [At, Variable] : enumerate(Variables)) {
      Value *Contents = Emit(*Variable);
      R.B.CreateStore(Contents, R.B.CreateStructGEP(All, Copy, At));
    }
    for (Use *Source : Sources)
      readFromCopy(R, *Source, *Copy);
  }
  return Error::success();
}

} // namespace SPIRV
