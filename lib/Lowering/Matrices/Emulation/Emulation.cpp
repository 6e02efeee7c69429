//===- Emulation.cpp - Cooperative matrices as core code ------------------===//

#include "Lowering/Matrices/Emulation/Emulation.h"

#include "IR/Editing.h"
#include "Lowering/Matrices/MatrixSteps.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Elements are numbered in 32 bits, and a share lives on a work-item's stack.
constexpr uint64_t MostElements = 1 << 24, LongestShare = 1 << 16;

class FunctionEmulator {
public:
  FunctionEmulator(Function &F, const GroupSizes &Sizes,
                   ExchangeBuffers &Buffers, MatrixContext &Context)
      : F(F), Sizes(Sizes), Buffers(Buffers), Context(Context),
        B(F, Sizes, Context) {}

  void run() {
    // The plans look at the code as it was given, before any block is split.
    if (!collectWork())
      return;
    planProducts();
    planStores();
    assignSlots();
    passWholeValues();
    emulatePhis();
    // Going backwards moves a block only once, however often it is split.
    for (auto &[I, What] : reverse(Work))
      if (!isa<PHINode>(I) && !Unneeded.contains(I)) {
        B.SetInsertPoint(I);
        if (Value *Result = emulate(*I, What))
          I->replaceAllUsesWith(Result);
      }
    for (auto &[I, What] : Work)
      replace(*I, nullptr);
  }

private:
  bool collectWork() {
    for (Instruction &I : instructions(F)) {
      if (!all_of(I.operand_values(),
                  [&](Value *V) { return checkSize(V->getType(), I); }) ||
          !checkSize(I.getType(), I))
        return false;
      if (std::optional<MatrixCall> Call = Context.asMatrixCall(I))
        Work[&I] = Call->What;
      else if (Context.isAccessChain(&I) &&
               matrixOfAccessChain(cast<CallInst>(I)))
        Work[&I] = Op::AccessChain;
      else if (isa<LoadInst, StoreInst, PHINode, SelectInst>(I) &&
               isMatrix(isa<StoreInst>(I) ? getLoadStoreType(&I) : I.getType()))
        Work[&I] = std::nullopt;
    }
    return true;
  }

  bool checkSize(Type *Ty, const Instruction &Where) {
    if (!isMatrix(Ty))
      return true;
    MatrixType Matrix(Ty);
    if (Matrix.count() <= MostElements &&
        Sizes.shareOf(Matrix)->getNumElements() <= LongestShare)
      return true;
    Context.Report.error(
        &Where,
        "the cooperative matrix is too large to emulate: a work-item can "
        "hold " +
            Twine(LongestShare) +
            " elements, and may have to hold "
            "all unless each kernel requires a size of its groups");
    return false;
  }

  std::optional<MatrixAccess> accessOf(Value *V) {
    auto *Call = dyn_cast<CallInst>(V);
    std::optional<Operation> What = Work.lookup(Call);
    return What ? MatrixAccess::of({Call, *What}) : std::nullopt;
  }

  bool is(const Instruction *I, Op Opcode) {
    std::optional<Operation> What = Work.lookup(const_cast<Instruction *>(I));
    return What && What->Opcode == Opcode;
  }

  /// Returns whether \p I may change memory that a group shares, or wait for
  /// another work-item that does.
  bool mayWriteShared(Instruction &I) {
    if (std::optional<MatrixAccess> Access = accessOf(&I))
      return Access->Form->isStore();
    if (auto *Store = dyn_cast<StoreInst>(&I))
      return !isa<AllocaInst>(getUnderlyingObject(Store->getPointerOperand()));
    auto *Call = dyn_cast<CallInst>(&I);
    return !Work.contains(&I) && I.mayWriteToMemory() &&
           !(Call && (Call->isLifetimeStartOrEnd() ||
                      Call->onlyAccessesInaccessibleMemory()));
  }

  /// Returns whether memory still holds at \p Product what \p Load read.
  bool canRepeat(const MatrixAccess &Load, Instruction &Product) {
    constexpr unsigned Farthest = 256;
    constexpr Word Harmless = MemoryAccess::Aligned |
                              MemoryAccess::Nontemporal |
                              MemoryAccess::NonPrivatePointer;
    if ((Load.memoryAccess() & ~Harmless) ||
        Load.pointer()->getType()->getPointerAddressSpace() ==
            AddressSpace::Private)
      return false;
    Instruction *Next = Load.Call;
    for (unsigned Steps = 0; Next && Steps < Farthest; ++Steps) {
      if (Next == &Product || mayWriteShared(*Next))
        return Next == &Product;
      Next = Next->getNextNode();
    }
    return false;
  }

  void planProducts() {
    for (auto &[I, What] : Work)
      if (is(I, Op::CooperativeMatrixMulAddKHR))
        for (auto [At, Repeated] : enumerate(Repeats[I]))
          if (std::optional<MatrixAccess> Load = accessOf(I->getOperand(At));
              Load && canRepeat(*Load, *I)) {
            Repeated = Load;
            RepeatedLoads.insert(Load->Call);
          }
  }

  /// Matrix hardware runs a group in lockstep, so programs count on the order
  /// of a store and a load without a barrier between them. If both reach the
  /// same object, and an element may change hands, the group has to meet.
  void planStores() {
    SmallVector<MatrixAccess> Stores;
    DenseMap<const Value *, SmallVector<MatrixAccess, 1>> Loads;
    for (auto &[I, What] : Work)
      if (std::optional<MatrixAccess> Access = accessOf(I)) {
        if (Access->Form->isStore())
          Stores.push_back(*Access);
        else
          for (const Value *Object : objectsOf(*Access))
            Loads[Object].push_back(*Access);
      }
    for (const MatrixAccess &Store : Stores)
      for (const Value *Object : objectsOf(Store))
        if (any_of(Loads[Object], [&](const MatrixAccess &Load) {
              return RepeatedLoads.contains(Load.Call) ||
                     !haveSameOwners(Load, Store);
            }))
          Synchronized.insert(Store.Call);
  }

  static SmallVector<const Value *, 2> objectsOf(const MatrixAccess &Access) {
    SmallVector<const Value *, 2> Objects, Pending{Access.pointer()};
    SmallPtrSet<const Value *, 4> Seen;
    while (!Pending.empty()) {
      SmallVector<const Value *, 2> Found;
      getUnderlyingObjects(Pending.pop_back_val(), Found, /*LI=*/nullptr,
                           /*MaxLookup=*/0);
      for (const Value *Object : Found) {
        if (!Seen.insert(Object).second)
          continue;
        // SYCL passes each pointer through a cast that is a call.
        if (auto Cast = OperationInst::match(Object);
            Cast && Cast->is(Op::GenericCastToPtrExplicit) &&
            Cast->fitsGrammar())
          Pending.push_back(Cast->operands().front());
        else
          Objects.push_back(Object);
      }
    }
    return Objects;
  }

  /// Two arguments may be the same buffer, so a work-group lets its products
  /// finish reading before any store. A sub-group does not: a GPU runs it in
  /// lockstep, and PoCL takes its barrier for one of the whole work-group,
  /// which a kernel that skips some tiles would not reach.
  void emulateOrderedStore(const MatrixAccess &Store) {
    bool Synchronizes = Synchronized.contains(Store.Call);
    if (!Synchronizes && !RepeatedLoads.empty() &&
        Store.Matrix.Group == Scope::Workgroup)
      B.barrier(Scope::Workgroup, MemorySemantics::WorkgroupMemory);
    emulateStore(B, Store, Synchronizes);
  }

  static bool haveSameOwners(const MatrixAccess &A, const MatrixAccess &B) {
    auto Key = [](const MatrixAccess &Access) {
      const MatrixType &Matrix = Access.Matrix;
      return std::tuple(Access.pointer(), Access.stride(), Access.Unit,
                        Access.layout(), Matrix.Group, Matrix.Columns,
                        Matrix.Component);
    };
    return !A.Form->Offsets && !B.Form->Offsets && Key(A) == Key(B);
  }

  /// Returns whether \p Given is used for its elements, and not for its type.
  bool readsSlot(const Use &Given) {
    auto *User = cast<Instruction>(Given.getUser());
    auto Repeated = Repeats.find(User);
    if (Repeated != Repeats.end() && Given.getOperandNo() < 2)
      return !Repeated->second[Given.getOperandNo()];
    return !is(User, Op::CooperativeMatrixLengthKHR) &&
           !is(User, Op::JointMatrixGetElementCoordINTEL);
  }

  /// SYCL loads a whole matrix to ask for its length, once for each element.
  bool isUnneeded(Instruction &I) {
    std::optional<MatrixAccess> Access = accessOf(&I);
    bool IsPlainLoad = Access ? RepeatedLoads.contains(&I) : isa<LoadInst>(I);
    return IsPlainLoad &&
           none_of(I.uses(), [&](const Use &Next) { return readsSlot(Next); });
  }

  /// Returns the slot of an operand that \p I is the last to need, or null.
  AllocaInst *spareSlotOf(Instruction &I) {
    for (Value *Operand : I.operands())
      if (auto *Made = dyn_cast<Instruction>(Operand);
          Made && Made->getType() == I.getType() && Made->hasOneUse() &&
          Made->getParent() == I.getParent() && Work.contains(Made) &&
          Made->comesBefore(&I))
        return B.slotOf(Made);
    return nullptr;
  }

  void assignSlots() {
    for (auto &[I, What] : Work)
      if (isUnneeded(*I))
        Unneeded.insert(I);
      else if (isMatrix(I->getType()))
        B.assignSlot(*I, What ? spareSlotOf(*I) : nullptr);
  }

  /// Gives calls, returns and aggregates the contents of slots.
  void passWholeValues() {
    for (auto &[I, What] : Work)
      for (Use &Next : make_early_inc_range(I->uses()))
        if (auto *User = cast<Instruction>(Next.getUser());
            isMatrix(I->getType()) && !Work.contains(User)) {
          AllocaInst *Slot = B.slotOf(I);
          Next = IRBuilder<>(User).CreateAlignedLoad(I->getType(), Slot,
                                                     Slot->getAlign());
        }
  }

  /// Each phi has a second slot for what arrives, as the phis of a block may
  /// take each other's values, and a predecessor may branch elsewhere.
  void emulatePhis() {
    struct Copy {
      Instruction *Before;
      Type *Ty;
      Value *To, *From;
    };
    SmallVector<Copy> Arrivals, Departures;
    SmallVector<PHINode *> Phis;
    for (auto &[I, What] : Work) {
      auto *Phi = dyn_cast<PHINode>(I);
      if (!Phi)
        continue;
      MatrixType Matrix(Phi->getType());
      AllocaInst *Incoming = B.createShare(Matrix, Matrix.Component);
      SmallPtrSet<BasicBlock *, 4> Seen;
      for (auto [From, Given] : zip(Phi->blocks(), Phi->incoming_values()))
        if (Seen.insert(From).second && !isa<UndefValue>(Given))
          Departures.push_back(
              {From->getTerminator(), Matrix.Ty, Incoming, B.slotOf(Given)});
      Arrivals.push_back({nullptr, Matrix.Ty, B.slotOf(Phi), Incoming});
      Phis.push_back(Phi);
    }
    for (auto [Arrival, Phi] : zip(Arrivals, Phis))
      Arrival.Before = &*Phi->getParent()->getFirstInsertionPt();
    for (const Copy &Next : concat<Copy>(Arrivals, Departures)) {
      B.SetInsertPoint(Next.Before);
      B.copy(MatrixType(Next.Ty), Next.To, Next.From);
    }
  }

  /// Returns the result, unless that is a matrix.
  Value *emulate(Instruction &I, const std::optional<Operation> &What) {
    if (auto *Load = dyn_cast<LoadInst>(&I))
      B.copy(MatrixType(I.getType()), B.slotOf(Load),
             Load->getPointerOperand());
    else if (auto *Store = dyn_cast<StoreInst>(&I))
      B.copy(MatrixType(getLoadStoreType(Store)), Store->getPointerOperand(),
             B.slotOf(Store->getValueOperand()));
    else if (auto *Select = dyn_cast<SelectInst>(&I))
      emulateSelect(*Select);
    else if (std::optional<MatrixAccess> Access = accessOf(&I); !Access)
      return emulateCall({cast<CallInst>(&I), *What});
    else if (Access->Form->isStore())
      emulateOrderedStore(*Access);
    else
      emulateLoad(B, *Access);
    return nullptr;
  }

  void emulateSelect(SelectInst &Select) {
    B.forEachOwn(MatrixType(Select.getType()), [&](Value *Index) {
      Value *IfTrue = B.get(B.slotOf(Select.getTrueValue()), Index);
      Value *IfFalse = B.get(B.slotOf(Select.getFalseValue()), Index);
      B.set(B.slotOf(&Select), Index,
            B.CreateSelect(Select.getCondition(), IfTrue, IfFalse));
    });
  }

  Value *emulateCall(const MatrixCall &Given) {
    CallInst &Call = *Given.Call;
    Value *First = Call.arg_empty() ? nullptr : Call.getArgOperand(0);
    auto IndexIn = [&](Type *Matrix) {
      return B.bounded(MatrixType(Matrix), *std::prev(Call.arg_end()));
    };
    switch (Given.What.Opcode) {
    case Op::AccessChain: {
      Type *Matrix = matrixOfAccessChain(Call);
      return B.CreateAddrSpaceCast(
          B.addressIn(First, MatrixType(Matrix), IndexIn(Matrix)),
          Call.getType());
    }
    case Op::CompositeExtract: {
      Value *Index = IndexIn(First->getType());
      return B.get(B.slotOf(First), Index);
    }
    case Op::CompositeInsert: {
      AllocaInst *Slot = B.slotOf(&Call);
      B.copy(MatrixType(Call.getType()), Slot, B.slotOf(Call.getArgOperand(1)));
      B.set(Slot, IndexIn(Call.getType()), First);
      return nullptr;
    }
    case Op::CooperativeMatrixLengthKHR:
      return B.length(MatrixType(First->getType()));
    case Op::JointMatrixGetElementCoordINTEL: {
      auto [Row, Column] =
          B.position(MatrixType(First->getType()), IndexIn(First->getType()));
      Value *Pair = B.CreateInsertElement(Call.getType(), Row, B.getInt32(0));
      return B.CreateInsertElement(Pair, Column, B.getInt32(1));
    }
    case Op::CooperativeMatrixConstructCheckedINTEL:
      emulateCheckedConstruction(B, Call);
      return nullptr;
    case Op::CooperativeMatrixMulAddKHR:
      emulateProduct(B, Call, Repeats[&Call], Buffers);
      return nullptr;
    default:
      emulateElementwise(B, Given);
      return nullptr;
    }
  }

  Function &F;
  const GroupSizes &Sizes;
  ExchangeBuffers &Buffers;
  MatrixContext &Context;
  ShareBuilder B;
  /// These are all that is replaced. Only a call has an operation.
  MapVector<Instruction *, std::optional<Operation>> Work;
  DenseMap<Instruction *, FactorLoads> Repeats;
  SmallPtrSet<Instruction *, 8> RepeatedLoads, Synchronized, Unneeded;
};

} // namespace

void emulateMatrices(Module &M, MatrixContext &Context) {
  GroupSizes Sizes(M, Context);
  ExchangeBuffers Buffers;
  for (Function &F : M)
    if (!F.isDeclaration())
      FunctionEmulator(F, Sizes, Buffers, Context).run();
  for (Function &F : make_early_inc_range(M))
    if (F.isDeclaration() && F.use_empty() &&
        Context.holdsMatrix(F.getFunctionType()))
      F.eraseFromParent();
  if (!Context.Report.hasErrors())
    replaceMatrixTypes(M, Sizes, Context);
}

} // namespace SPIRV
