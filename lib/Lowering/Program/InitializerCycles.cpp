//===- InitializerCycles.cpp - Variables that point at each other ---------===//
//
// An initializer can name only earlier variables (SPIR-V 2.4). An address that
// would close a cycle starts as a marker, which the first work-item replaces.
// The exchange is atomic, so no later one undoes a change.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Program/Rewriting.h"
#include "Lowering/Steps.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OwnAtomics.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// No object has this address, and no program is likely to use it as a tag.
static constexpr int64_t Marker = -0x2F6B;

static SmallVector<GlobalVariable *, 2> variablesIn(Constant *Root) {
  SmallVector<GlobalVariable *, 2> Found;
  SmallVector<Constant *> Pending{Root};
  SmallPtrSet<Constant *, 8> Seen;
  while (!Pending.empty()) {
    Constant *Next = Pending.pop_back_val();
    if (isa<ConstantData>(Next) || !Seen.insert(Next).second)
      continue;
    if (auto *Variable = dyn_cast<GlobalVariable>(Next))
      Found.push_back(Variable);
    else if (isa<ConstantExpr, ConstantAggregate>(Next))
      for (Value *Operand : Next->operands())
        Pending.push_back(cast<Constant>(Operand));
  }
  return Found;
}

namespace {

class CycleBreaker {
public:
  CycleBreaker(Module &M, StepContext Context) : M(M), Context(Context) {}

  void run() {
    for (GlobalVariable &Variable : M.globals())
      if (Variable.hasInitializer() &&
          !isa<ConstantData>(Variable.getInitializer()))
        visit(Variable);
    if (Closing.empty())
      return;
    SetVector<Function *> Readers = findReaders();
    IRBuilder<> B(M.getContext());
    Function *Setter = startFunction(B, M, "close.cycles", B.getVoidTy());
    for (GlobalVariable *Variable : Closing) {
      Variable->setConstant(false);
      Variable->setInitializer(
          defer(B, *Variable, Variable->getInitializer(), 0));
    }
    B.CreateRetVoid();
    for (Function *F : Readers)
      if (!F->hasLocalLinkage() || isKernel(*F) || F->hasAddressTaken()) {
        BasicBlock &Entry = F->getEntryBlock();
        B.SetInsertPoint(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
        createCallOf(B, *Setter, {});
        F->removeFnAttr(Attribute::Memory);
      }
  }

private:
  /// Numbers the variables so that each follows those it names, if it can.
  void visit(GlobalVariable &Root) {
    SmallVector<std::pair<GlobalVariable *, SmallVector<GlobalVariable *, 2>>>
        Path;
    auto Enter = [&](GlobalVariable *Variable) {
      auto [Entry, IsNew] = Order.try_emplace(Variable, Unfinished);
      if (IsNew && Variable->hasInitializer())
        Path.emplace_back(Variable, variablesIn(Variable->getInitializer()));
      else if (IsNew)
        Entry->second = 0;
      else if (Entry->second == Unfinished &&
               Path.back().first->getAddressSpace() == AddressSpace::Global)
        Closing.insert(Path.back().first);
    };
    Enter(&Root);
    while (!Path.empty())
      if (Path.back().second.empty())
        Order[Path.pop_back_val().first] = ++Finished;
      else
        Enter(Path.back().second.pop_back_val());
  }

  /// Finds the functions that may load a marker.
  SetVector<Function *> findReaders() {
    SetVector<Function *> Readers;
    SetVector<GlobalVariable *> Leading = Closing;
    for (size_t Next = 0; Next < Leading.size(); ++Next) {
      GlobalVariable *Variable = Leading[Next];
      if (!Variable->hasLocalLinkage() && !Context.Legal.WholeProgram) {
        Diagnostic Problem = diagnose(
            ErrorCode::InvalidLlvmModule,
            "initializers that form a cycle are completed at run time, so no "
            "other module may read them");
        Problem.Flag = "--spirv-whole-program";
        Context.Report.error(Variable, std::move(Problem));
      }
      forEachHolder(*Variable, [&](User &Holder) {
        auto *Other = dyn_cast<GlobalVariable>(&Holder);
        if (auto *I = dyn_cast<Instruction>(&Holder))
          Readers.insert(I->getFunction());
        else if (Other && isProgramVariable(*Other))
          Leading.insert(Other);
      });
    }
    addCallers(Readers);
    return Readers;
  }

  /// Returns \p Part with a marker for each address that \p B must set instead.
  Constant *defer(IRBuilderBase &B, GlobalVariable &Owner, Constant *Part,
                  uint64_t Offset) {
    const DataLayout &Layout = M.getDataLayout();
    Type *Ty = Part->getType();
    if (isa<ConstantAggregate>(Part)) {
      auto *Struct = dyn_cast<StructType>(Ty);
      SmallVector<Constant *> Elements;
      for (Use &Element : Part->operands()) {
        unsigned Index = Element.getOperandNo();
        uint64_t Start =
            Struct ? Layout.getStructLayout(Struct)->getElementOffset(Index)
                   : Index * Layout.getTypeAllocSize(Element->getType());
        Elements.push_back(
            defer(B, Owner, cast<Constant>(Element), Offset + Start));
      }
      return aggregateOf(Ty, Elements);
    }
    if (!Ty->isIntOrPtrTy() ||
        none_of(variablesIn(Part), [&](GlobalVariable *Named) {
          return Order.lookup(Named) >= Order.lookup(&Owner);
        }))
      return Part;
    Type *Bits = B.getIntNTy(Layout.getTypeSizeInBits(Ty));
    Constant *Unset = ConstantInt::getSigned(Bits, Marker);
    Value *Address = B.CreateConstGEP1_64(B.getInt8Ty(), &Owner, Offset);
    B.CreateAtomicCmpXchg(
        Address, Unset, B.CreateBitOrPointerCast(Part, Bits),
        commonAlignment(Owner.getPointerAlignment(Layout), Offset),
        AtomicOrdering::AcquireRelease, AtomicOrdering::Acquire,
        ownScope(M.getContext()));
    return cast<Constant>(B.CreateBitOrPointerCast(Unset, Ty));
  }

  static constexpr unsigned Unfinished = ~0u;

  Module &M;
  StepContext Context;
  DenseMap<GlobalVariable *, unsigned> Order;
  unsigned Finished = 0;
  /// Each of these variables names one that was not yet finished.
  SetVector<GlobalVariable *> Closing;
};

} // namespace

void breakInitializerCycles(Module &M, StepContext Context) {
  CycleBreaker(M, Context).run();
}

} // namespace SPIRV
