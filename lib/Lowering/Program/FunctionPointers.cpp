//===- FunctionPointers.cpp - Indirect calls as switches ------------------===//
//
// In a whole program every function whose address is taken is known. Each gets
// a number for an address, and an indirect call switches on it.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Import/Import.h"
#include "Lowering/Import/MergedFunctions.h"
#include "Lowering/Program/Rewriting.h"
#include "Mapping/Calls/FriendlyNames.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// Replaces the address of a function, in whichever space, with its number.
class Numbering final : public ValueMaterializer {
public:
  explicit Numbering(Reporter &Report) : Report(Report) {}

  Value *materialize(Value *V) override {
    // These constants can hold only the function itself, and not its number.
    if (isa<BlockAddress>(V))
      return V;
    Value *Named = V->stripPointerCasts();
    if (isa<NoCFIValue, DSOLocalEquivalent>(Named))
      Named = cast<Constant>(Named)->getOperand(0);
    auto *F = dyn_cast<Function>(Named);
    if (!F || !isa<Constant>(V))
      return nullptr;
    uint32_t &Number = Numbers[F];
    if (!Number) {
      // A member function pointer keeps a flag in bit 0 (Itanium C++ ABI, 2.3).
      Number = Last =
          alignTo(Last + 1, std::max(Align(16), F->getAlign().valueOrOne()));
      Targets[mergedType(F->getFunctionType(), F->getDataLayout())].push_back(
          F);
      if (F->isVarArg())
        Report.error(F, "the address of a variadic import cannot be taken");
    }
    Type *Address = F->getDataLayout().getIntPtrType(V->getType());
    return ConstantExpr::getIntToPtr(ConstantInt::get(Address, Number),
                                     V->getType());
  }

  DenseMap<Function *, uint32_t> Numbers;
  DenseMap<FunctionType *, SmallVector<Function *>> Targets;

private:
  Reporter &Report;
  uint32_t Last = 0;
};

} // namespace

/// Makes a function that takes a number and then the arguments of \p Ty.
static Function *createDispatcher(Module &M, FunctionType *Ty,
                                  const Numbering &Known) {
  IRBuilder<> B(M.getContext());
  SmallVector<Type *> Parameters{B.getInt32Ty()};
  append_range(Parameters, Ty->params());
  Function *Dispatcher =
      startFunction(B, M, "dispatch", Ty->getReturnType(), Parameters);
  Dispatcher->setConvergent();
  SmallVector<Value *> Arguments(
      make_pointer_range(drop_begin(Dispatcher->args())));

  BasicBlock *Unknown =
      BasicBlock::Create(M.getContext(), "unknown", Dispatcher);
  SwitchInst *Switch = B.CreateSwitch(Dispatcher->getArg(0), Unknown);
  // To call anything else is undefined.
  B.SetInsertPoint(Unknown);
  B.CreateUnreachable();
  for (Function *Target :
       Known.Targets.lookup(mergedType(Ty, M.getDataLayout()))) {
    B.SetInsertPoint(
        BasicBlock::Create(M.getContext(), "", Dispatcher, Unknown));
    Switch->addCase(B.getInt32(Known.Numbers.lookup(Target)),
                    B.GetInsertBlock());
    returnResult(B, callMerged(B, *Target, Arguments, Ty->getReturnType()));
  }
  return Dispatcher;
}

/// Device-side enqueue names a function, and takes no address.
static bool namesFunctions(const CallInst &Call) {
  const Function *Callee = Call.getCalledFunction();
  return Callee && Callee->isDeclaration() && isReservedName(Callee->getName());
}

void lowerFunctionPointers(Module &M, StepContext Context) {
  Numbering Known(Context.Report);
  ValueToValueMapTy Mapped;
  ValueMapper Mapper(Mapped, RF_NoModuleLevelChanges, nullptr, &Known);
  for (GlobalVariable &Variable : M.globals())
    if (Variable.hasInitializer() && isProgramVariable(Variable))
      Variable.setInitializer(Mapper.mapConstant(*Variable.getInitializer()));

  SmallVector<CallInst *> Indirect;
  for (Function &F : M)
    for (Instruction &I : instructions(F)) {
      auto *Call = dyn_cast<CallInst>(&I);
      if (Call && namesFunctions(*Call))
        continue;
      for (Use &Operand : Call ? Call->args() : I.operands())
        if (isa<Constant>(Operand) && !isa<ConstantData>(Operand))
          Operand = Mapper.mapValue(*Operand);
      if (Call && !Call->getFunctionType()->isVarArg() &&
          !isa<Function, InlineAsm>(
              Call->getCalledOperand()->stripPointerCasts()))
        Indirect.push_back(Call);
    }

  DenseMap<FunctionType *, Function *> Dispatchers;
  for (CallInst *Call : Indirect) {
    Function *&Dispatcher = Dispatchers[Call->getFunctionType()];
    if (!Dispatcher)
      Dispatcher = createDispatcher(M, Call->getFunctionType(), Known);
    // A cast to generic may mark a pointer in its high bits.
    IRBuilder<> B(Call);
    SmallVector<Value *> Arguments{
        B.CreatePtrToInt(Call->getCalledOperand(), B.getInt32Ty())};
    append_range(Arguments, Call->args());
    redirectCall(*Call, *Dispatcher, Arguments);
  }
  // The old initializers would still count as taking addresses.
  for (Function *Target : make_first_range(Known.Numbers))
    Target->removeDeadConstantUsers();
}

} // namespace SPIRV
