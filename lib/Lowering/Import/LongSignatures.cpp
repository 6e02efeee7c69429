//===- LongSignatures.cpp - Functions of more than 255 parameters ---------===//
//
// SPIR-V allows no more (2.17, "Universal Limits"), so the last parameter
// becomes a struct of all that do not fit. That depends on the function's type
// alone, so modules that are translated separately agree.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/Import.h"
#include "Mapping/Calls/FriendlyNames.h"
#include "SPIRV/Limits.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// The struct is passed at this position.
static constexpr unsigned Last = limits::MaxParameters - 1;

static bool isTooLong(const FunctionType *Ty) {
  return Ty->getNumParams() > limits::MaxParameters && !Ty->isVarArg();
}

/// The host sets a kernel's arguments one by one, and builtins are not called.
static bool isPackable(const Function &F) {
  return !isKernel(F) && !F.isIntrinsic() && !isReservedName(F.getName());
}

static FunctionType *packedType(FunctionType *Ty) {
  SmallVector<Type *> Parameters(Ty->params().take_front(Last));
  Parameters.push_back(
      StructType::get(Ty->getContext(), Ty->params().drop_front(Last)));
  return FunctionType::get(Ty->getReturnType(), Parameters, /*isVarArg=*/false);
}

static AttributeList packedAttributes(LLVMContext &Context,
                                      AttributeList Attributes) {
  SmallVector<AttributeSet> OfParameters;
  for (unsigned At = 0; At < Last; ++At)
    OfParameters.push_back(Attributes.getParamAttrs(At));
  return AttributeList::get(
      Context,
      Attributes.getFnAttrs().removeAttribute(Context, Attribute::Memory),
      Attributes.getRetAttrs(), OfParameters);
}

static bool needsPacking(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || !isTooLong(Call->getFunctionType()) || Call->isInlineAsm())
    return false;
  return !Call->getCalledFunction() || isPackable(*Call->getCalledFunction());
}

static void packArguments(CallInst &Call) {
  IRBuilder<> B(&Call);
  FunctionType *Ty = packedType(Call.getFunctionType());
  Value *Rest = PoisonValue::get(Ty->getParamType(Last));
  for (unsigned At = Last; At < Call.arg_size(); ++At) {
    Value *Member = Call.getArgOperand(At);
    if (Type *Copied = Call.getParamByValType(At))
      Member = copyByValue(B, Member, Copied, Call.getParamAlign(At));
    Rest = B.CreateInsertValue(Rest, Member, At - Last);
  }
  SmallVector<Value *> Arguments(Call.arg_begin(), Call.arg_begin() + Last);
  Arguments.push_back(Rest);
  CallInst *Packed = B.CreateCall(Ty, Call.getCalledOperand(), Arguments);
  Packed->setCallingConv(Call.getCallingConv());
  Packed->setAttributes(packedAttributes(B.getContext(), Call.getAttributes()));
  replace(Call, Packed);
}

static Function *packParameters(Function &Old) {
  Function *New = redeclareFunction(Old, packedType(Old.getFunctionType()));
  New->setAttributes(packedAttributes(Old.getContext(), Old.getAttributes()));
  if (Old.isDeclaration())
    return New;
  New->splice(New->end(), &Old);
  IRBuilder<> B(&New->getEntryBlock(), New->getEntryBlock().begin());
  for (Argument &Parameter : Old.args()) {
    unsigned At = Parameter.getArgNo();
    Value *Given = At < Last
                       ? New->getArg(At)
                       : B.CreateExtractValue(New->getArg(Last), At - Last);
    Given->takeName(&Parameter);
    Parameter.replaceAllUsesWith(Given);
  }
  return New;
}

void packLongSignatures(Module &M) {
  SmallVector<Function *> Long;
  for (Function &F : M)
    if (isTooLong(F.getFunctionType()) && isPackable(F))
      Long.push_back(&F);
  if (Long.empty())
    return;
  for (Function &F : M)
    for (Instruction *Call : findBackwards(F, needsPacking))
      packArguments(*cast<CallInst>(Call));
  SymbolReplacer Symbols;
  for (Function *F : Long)
    Symbols.add(*F, *packParameters(*F));
  Symbols.replaceAndErase();
}

} // namespace SPIRV
