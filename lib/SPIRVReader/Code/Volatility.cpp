//===- Volatility.cpp - Accesses to volatile objects ----------------------===//
//
// SPIR-V can call an object volatile, and LLVM only an access (LangRef,
// "Volatile Memory Accesses"). So addresses are followed wherever they may
// flow. Marking too many only costs time.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Code/Volatility.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {
namespace {

class AddressFlow {
public:
  explicit AddressFlow(Module &M) : M(M) {}

  /// Notes that \p V may hold an address in a volatile object.
  void add(const Value *V) {
    if (Seen.insert(V).second)
      Pending.push_back(V);
  }
  void run() {
    while (!Pending.empty())
      for (const Use &U : Pending.pop_back_val()->uses())
        follow(U);
  }

private:
  void follow(const Use &U);
  void followCall(CallInst &Call, const Use &U);
  void followStore(const Value &Place, Type *Stored);
  void followAnyMemory(Type *Stored);

  Module &M;
  DenseSet<const Value *> Seen;
  DenseSet<std::pair<const Value *, Type *>> Places;
  DenseSet<const Function *> Returning;
  DenseSet<Type *> InMemory;
  SmallVector<const Value *> Pending;
  /// These loads, keyed by type, are not yet followed. The null key stands for
  /// all aggregates.
  std::optional<DenseMap<Type *, SmallVector<const Value *>>> Loads;
};

void AddressFlow::followAnyMemory(Type *Stored) {
  if (!InMemory.insert(Stored).second)
    return;
  if (!Loads) {
    Loads.emplace();
    for (Function &F : M)
      for (Instruction &I : instructions(F))
        if (isa<LoadInst>(I))
          (*Loads)[I.getType()->isAggregateType() ? nullptr : I.getType()]
              .push_back(&I);
  }
  // An aggregate may be taken apart in memory, or put together there.
  for (auto &[Loaded, List] : *Loads)
    if (!Loaded || Loaded == Stored ||
        (Loaded->isPointerTy() && Stored->isAggregateType()))
      for (const Value *Load : std::exchange(List, {}))
        add(Load);
}

/// Unoptimized code keeps each pointer in a variable of its own.
void AddressFlow::followStore(const Value &Place, Type *Stored) {
  if (!Places.insert({&Place, Stored}).second)
    return;
  auto IsDirect = [](const Use &U) {
    return isa<LoadInst, LifetimeIntrinsic>(U.getUser()) ||
           (isa<StoreInst>(U.getUser()) && U.getOperandNo() == 1);
  };
  if (!isa<AllocaInst>(Place) || !all_of(Place.uses(), IsDirect))
    return followAnyMemory(Stored);
  for (const User *Next : Place.users())
    add(Next);
}

void AddressFlow::followCall(CallInst &Call, const Use &U) {
  Function *Callee = Call.getCalledFunction();
  if (auto *Copy = dyn_cast<MemIntrinsic>(&Call))
    Copy->setVolatile(ConstantInt::getTrue(M.getContext()));
  else if (Callee && !Callee->isDeclaration() &&
           U.getOperandNo() < Callee->arg_size())
    add(Callee->getArg(U.getOperandNo()));
  else if (Call.getType()->isPointerTy())
    add(&Call);
}

void AddressFlow::follow(const Use &U) {
  User *Next = U.getUser();
  if (auto *Load = dyn_cast<LoadInst>(Next)) {
    Load->setVolatile(true);
  } else if (auto *Store = dyn_cast<StoreInst>(Next)) {
    if (U.getOperandNo() == StoreInst::getPointerOperandIndex())
      Store->setVolatile(true);
    else
      followStore(*Store->getPointerOperand(), U->getType());
  } else if (auto *Call = dyn_cast<CallInst>(Next)) {
    followCall(*Call, U);
  } else if (auto *Return = dyn_cast<ReturnInst>(Next)) {
    if (Returning.insert(Return->getFunction()).second)
      for (const User *Caller : Return->getFunction()->users())
        add(Caller);
  } else if (isa<GlobalValue>(Next)) {
    followAnyMemory(U->getType());
  } else if (isa<GEPOperator>(Next) ? U.getOperandNo() == 0
                                    : !isa<CmpInst>(Next)) {
    add(Next);
  }
}

/// A whole struct is volatile if a member is.
void addMembers(ReaderState &R, AddressFlow &Flow) {
  DenseSet<std::pair<const Type *, uint64_t>> Members;
  DenseSet<const Type *> Structs;
  for (const Inst *I : R.In.section(Section::Annotations))
    if (I->opcode() == Op::MemberDecorate &&
        Decoration(I->operand(2)) == Decoration::Volatile) {
      Members.insert({R.findType(I->operand(0)), I->operand(1)});
      Structs.insert(R.findType(I->operand(0)));
    }
  if (Members.empty())
    return;
  for (Function &F : R.Out)
    for (Instruction &I : instructions(F)) {
      if (auto *Load = dyn_cast<LoadInst>(&I);
          Load && Structs.contains(Load->getType()))
        Load->setVolatile(true);
      else if (auto *Store = dyn_cast<StoreInst>(&I);
               Store && Structs.contains(getLoadStoreType(Store)))
        Store->setVolatile(true);
      else if (isa<GetElementPtrInst>(I))
        for (auto At = gep_type_begin(I); At != gep_type_end(I); ++At)
          if (At.isStruct() &&
              Members.contains(
                  {At.getStructType(),
                   cast<ConstantInt>(At.getOperand())->getZExtValue()}))
            Flow.add(&I);
    }
}

} // namespace

Error markVolatileAccesses(ReaderState &R) {
  AddressFlow Flow(R.Out);
  for (const Value *Object : R.VolatileObjects)
    if (Object->getType()->isPointerTy())
      Flow.add(Object);
  addMembers(R, Flow);
  Flow.run();
  return Error::success();
}

} // namespace SPIRV
