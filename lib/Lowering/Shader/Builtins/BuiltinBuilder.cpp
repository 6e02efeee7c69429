//===- BuiltinBuilder.cpp - Finds builtins, and builds what replaces them -===//

#include "Lowering/Shader/Builtins/BuiltinBuilder.h"

#include "IR/CountedLoop.h"
#include "Mapping/Calls/OperationInst.h"
#include "SPIRV/Target.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

Value *BuiltinBuilder::call(const Operation &What, Type *Result,
                            ArrayRef<Value *> Arguments) {
  OperationCall Builtin{What, Result, {}};
  Builtin.Arguments.append(Arguments.begin(), Arguments.end());
  return emitFriendlyCall(*this, Step.Builtins, Builtin);
}

Value *BuiltinBuilder::volumeOf(BuiltIn Size) {
  Value *Volume = read(Size, 0);
  for (unsigned Axis : {1, 2})
    Volume = CreateMul(Volume, read(Size, Axis));
  return Volume;
}

Value *BuiltinBuilder::divideUp(Value *Count, Value *Divisor) {
  return CreateUDiv(CreateAdd(Count, CreateSub(Divisor, getInt32(1))), Divisor);
}

void BuiltinBuilder::barrier(Scope Group, Word Storage) {
  call(Op::ControlBarrier, getVoidTy(),
       {word(Group), word(Group),
        word(Storage | MemorySemantics::AcquireRelease)});
}

void BuiltinBuilder::onlyIf(Value *Condition, function_ref<void()> Body) {
  Instruction *Next = &*GetInsertPoint();
  SetInsertPoint(
      SplitBlockAndInsertIfThen(Condition, Next->getIterator(), false));
  Body();
  SetInsertPoint(Next);
}

void BuiltinBuilder::repeat(Value *Count, function_ref<void(Value *)> Body) {
  Instruction *Next = &*GetInsertPoint();
  Body(insertCountedLoop(*this, Count));
  SetInsertPoint(Next);
}

Value *BuiltinBuilder::variable(Value *Initial) {
  Function &F = *GetInsertBlock()->getParent();
  Type *Ty = Initial->getType();
  Value *Slot = createLocal(F, Ty, F.getDataLayout().getABITypeAlign(Ty), "");
  CreateStore(Initial, Slot);
  return Slot;
}

SmallVector<std::pair<CallInst *, Operation>, 0>
findCalls(Module &M, StepContext Context,
          function_ref<bool(const Operation &)> IsWanted) {
  DenseMap<const Function *, Operation> Wanted;
  for (const Function &F : M)
    if (auto What = Context.Operations.declaredBy(F); What && IsWanted(*What))
      Wanted.try_emplace(&F, *What);
  SmallVector<std::pair<CallInst *, Operation>, 0> Calls;
  if (Wanted.empty())
    return Calls;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I))
        if (auto Found = Wanted.find(Call->getCalledFunction());
            Found != Wanted.end())
          Calls.emplace_back(Call, Found->second);
  return Calls;
}

Type *mangledPointee(const Function &F, unsigned At) {
  auto Sources = demangleParameters(F.getContext(), F.getName());
  if (!Sources || Sources->size() != F.arg_size() || At >= F.arg_size())
    return nullptr;
  auto *Named = dyn_cast_if_present<TypedPointerType>(
      typeFromSource(F.getContext(), (*Sources)[At]));
  Type *Pointee = Named ? Named->getElementType() : nullptr;
  if (auto *Inner = dyn_cast_if_present<TypedPointerType>(Pointee))
    return PointerType::get(F.getContext(), Inner->getAddressSpace());
  return Pointee && Pointee->isSized() ? Pointee : nullptr;
}

Function *
defineHelper(Module &M, StepContext Context, const Twine &Name, Type *Result,
             ArrayRef<Type *> Parameters,
             function_ref<Value *(BuiltinBuilder &, Function &)> Body) {
  Function *F = Function::Create(FunctionType::get(Result, Parameters, false),
                                 GlobalValue::InternalLinkage, Name, M);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  ReturnInst *Return =
      ReturnInst::Create(M.getContext(), PoisonValue::get(Result),
                         BasicBlock::Create(M.getContext(), "", F));
  BuiltinBuilder B(Return, Context);
  Return->setOperand(0, Body(B, *F));
  return F;
}

Value *refuseFeature(StepContext Context, const Value &Where,
                     const Twine &Feature) {
  Context.Report.error(&Where, Context.Allowed.notAvailable(Feature));
  return nullptr;
}

Value *refuseArguments(StepContext Context, const CallInst &Call,
                       const Operation &What) {
  Context.Report.error(&Call, diagnose(ErrorCode::InvalidFunctionCall,
                                       "the builtin " + What.token().name() +
                                           " has the wrong arguments or type"));
  return nullptr;
}

} // namespace SPIRV
