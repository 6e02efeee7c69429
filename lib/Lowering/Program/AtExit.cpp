//===- AtExit.cpp - Destructors that are registered at run time -----------===//
//
// Each function that may be registered has a number, so no address is taken. A
// table lists the numbers and their arguments, and a destructor of the module
// goes through it backwards (Itanium C++ ABI, 3.3.6).
//
//===----------------------------------------------------------------------===//

#include "Lowering/Program/Program.h"
#include "Lowering/Program/Records.h"
#include "Lowering/Program/Rewriting.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Linking/LinkRecords.h"
#include "Mapping/OwnAtomics.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

/// C11, 7.22.4.2, guarantees 32 entries. Each call site adds one to those.
static constexpr unsigned SpareEntries = 32;

/// Whether \p F does more with its parameter than to spill and reload it.
static bool usesObject(Function &F) {
  return !F.arg_empty() &&
         (F.isDeclaration() || any_of(F.getArg(0)->users(), [](User *U) {
            auto *Spill = dyn_cast<StoreInst>(U);
            Value *Slot = Spill ? Spill->getPointerOperand() : nullptr;
            return !isa_and_present<AllocaInst>(Slot) ||
                   any_of(Slot->users(), [&](User *Other) {
                     return Other != Spill &&
                            !(isa<LoadInst>(Other) && Other->use_empty());
                   });
          }));
}

namespace {

class AtExitLowering {
public:
  AtExitLowering(Module &M, StepContext Context)
      : M(M), Context(Context), B(M.getContext()) {}

  void run(ArrayRef<CallInst *> Calls) {
    Capacity = Calls.size() + SpareEntries;
    for (CallInst *Call : Calls)
      lower(*Call);
    if (Handlers.empty())
      return;
    SmallVector<Structor> Destructors = structorsIn(M, DestructorList);
    Destructors.push_back({AtExitPriority, createRunner()});
    setStructors(M, DestructorList, Destructors);
  }

private:
  void lower(CallInst &Call) {
    auto *Callee =
        dyn_cast<Function>(Call.getArgOperand(0)->stripPointerCasts());
    Value *Object = Call.arg_size() > 1
                        ? Call.getArgOperand(1)->stripPointerCasts()
                        : nullptr;
    Value *Success = Call.getType()->isIntegerTy()
                         ? Constant::getNullValue(Call.getType())
                         : nullptr;
    if (!Callee || Callee->arg_size() > (Object ? 1 : 0) ||
        (!Callee->arg_empty() &&
         !(Object->getType()->isIntOrPtrTy() &&
           Callee->getArg(0)->getType()->isIntOrPtrTy()))) {
      Context.Report.error(&Call, "what runs at exit must be a known function "
                                  "that takes at most the registered pointer");
      return replace(Call, Success);
    }
    if (isa_and_present<ConstantPointerNull>(Object) && usesObject(*Callee) &&
        Callee->getArg(0)->getType() != Object->getType()) {
      // Clang passes null for an object that is not in the default space.
      if (!std::exchange(HasWarned, true))
        Context.Report.warn(
            "the destructor '" + Callee->getName() +
            "' is registered without its object, and cannot run");
      return replace(Call, Success);
    }

    auto *Known = dyn_cast_if_present<Constant>(Object);
    unsigned Number = numberOf(*Callee, Known);
    B.SetInsertPoint(&Call);
    Value *Argument = B.getInt64(0);
    if (!Known && !Callee->arg_empty())
      Argument = convert(convert(Object, Callee->getArg(0)->getType()),
                         B.getInt64Ty());
    Value *Result = createCallOf(B, *Register, {B.getInt32(Number), Argument});
    replace(Call,
            Success ? B.CreateSExtOrTrunc(Result, Call.getType()) : nullptr);
  }

  Value *convert(Value *V, Type *Ty) {
    if (V->getType()->isPointerTy() == Ty->isPointerTy())
      return Ty->isPointerTy() ? B.CreateAddrSpaceCast(V, Ty)
                               : B.CreateZExtOrTrunc(V, Ty);
    return Ty->isPointerTy() ? B.CreateIntToPtr(V, Ty)
                             : B.CreatePtrToInt(V, Ty);
  }

  /// Makes a handler that calls \p Callee on \p Known, or else on its own
  /// parameter, and returns its number.
  unsigned numberOf(Function &Callee, Constant *Known) {
    if (Handlers.empty())
      createTable();
    unsigned Number = Handlers.size();
    Function *Handler =
        startFunction(B, M, "exit.handler", B.getVoidTy(), B.getInt64Ty());
    SmallVector<Value *, 1> Arguments;
    if (!Callee.arg_empty())
      Arguments.push_back(
          convert(Known ? cast<Value>(Known) : Handler->getArg(0),
                  Callee.getArg(0)->getType()));
    createCallOf(B, Callee, Arguments)->setAttributes({});
    B.CreateRetVoid();
    setLinkRecord(*Handler, ProgramKey::Handler, utostr(Number));
    Handlers.push_back(Handler);
    return Number;
  }

  Value *field(Value *Index, unsigned Field) {
    return B.CreateGEP(Table->getValueType(), Table,
                       {B.getInt32(0), Index, B.getInt32(Field)});
  }

  void createTable() {
    Type *Entry = StructType::get(B.getInt32Ty(), B.getInt64Ty());
    Table = createInternalVariable(
        M, Constant::getNullValue(ArrayType::get(Entry, Capacity)),
        AddressSpace::Global, "exit.table");
    Count = createInternalVariable(M, B.getInt32(0), AddressSpace::Global,
                                   "exit.count");
    Register = startFunction(B, M, "exit.register", B.getInt32Ty(),
                             {B.getInt32Ty(), B.getInt64Ty()});
    setLinkRecord(*Register, ProgramKey::Register);
    Value *Index =
        B.CreateAtomicRMW(AtomicRMWInst::Add, Count, B.getInt32(1), Align(4),
                          AtomicOrdering::Monotonic, ownScope(M.getContext()));
    auto *Room = BasicBlock::Create(M.getContext(), "room", Register);
    auto *Full = BasicBlock::Create(M.getContext(), "full", Register);
    B.CreateCondBr(B.CreateICmpULT(Index, B.getInt32(Capacity)), Room, Full);
    B.SetInsertPoint(Room);
    for (Argument &Parameter : Register->args())
      B.CreateStore(&Parameter, field(Index, Parameter.getArgNo()));
    B.CreateRet(B.getInt32(0));
    B.SetInsertPoint(Full);
    B.CreateRet(B.getInt32(1));
  }

  /// The runner rereads the count each time, as a handler may register another.
  Function *createRunner() {
    Function *Runner = startFunction(B, M, "exit.run", B.getVoidTy());
    auto NewBlock = [&](StringRef Name) {
      return BasicBlock::Create(M.getContext(), Name, Runner);
    };
    BasicBlock *Loop = NewBlock("loop"), *Pop = NewBlock("pop"),
               *Done = NewBlock("done");
    B.CreateBr(Loop);
    B.SetInsertPoint(Loop);
    Value *Asked = B.CreateLoad(B.getInt32Ty(), Count);
    Value *Left = B.CreateSelect(B.CreateICmpULT(Asked, B.getInt32(Capacity)),
                                 Asked, B.getInt32(Capacity));
    B.CreateCondBr(B.CreateIsNull(Left), Done, Pop);
    B.SetInsertPoint(Pop);
    Value *Index = B.CreateSub(Left, B.getInt32(1));
    B.CreateStore(Index, Count);
    Value *Argument = B.CreateLoad(B.getInt64Ty(), field(Index, 1));
    SwitchInst *Switch =
        B.CreateSwitch(B.CreateLoad(B.getInt32Ty(), field(Index, 0)), Loop);
    for (auto [Number, Handler] : enumerate(Handlers)) {
      B.SetInsertPoint(NewBlock("handler"));
      Switch->addCase(B.getInt32(Number), B.GetInsertBlock());
      createCallOf(B, *Handler, Argument);
      B.CreateBr(Loop);
    }
    B.SetInsertPoint(Done);
    B.CreateRetVoid();
    return Runner;
  }

  Module &M;
  StepContext Context;
  IRBuilder<> B;
  unsigned Capacity = 0;
  GlobalVariable *Table = nullptr, *Count = nullptr;
  Function *Register = nullptr;
  SmallVector<Function *> Handlers;
  bool HasWarned = false;
};

} // namespace

void lowerAtExit(Module &M, StepContext Context) {
  SmallVector<CallInst *> Calls;
  SmallVector<GlobalValue *> Imports;
  for (StringRef Name : {AtExit, StringLiteral("atexit"), RestoredAtExit}) {
    append_range(Calls, callsOfImport(M, Name, /*Arguments=*/1));
    Imports.push_back(M.getFunction(Name));
  }
  AtExitLowering(M, Context).run(Calls);
  Imports.push_back(M.getNamedGlobal("__dso_handle"));
  eraseUnused(Imports);
}

} // namespace SPIRV
