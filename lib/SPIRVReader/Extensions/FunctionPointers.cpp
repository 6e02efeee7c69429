//===- FunctionPointers.cpp - Reading indirect calls ----------------------===//

#include "SPIRVReader/Extensions/FunctionPointers.h"

#include "IR/Constants.h"
#include "Mapping/Attributes.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Extensions/FunctionPointers.h"

using namespace llvm;

namespace SPIRV {

Expected<Constant *> readFunctionPointer(ReaderState &R, const Inst &I,
                                         Type *Ty) {
  Id Function = cast<OpConstantFunctionPointer>(I).function();
  if (!Ty->isPointerTy() || !R.In.find<OpFunction>(Function))
    return invalid("the type must be a pointer, and the operand a function");
  GlobalVariable *&StandIn = R.FunctionPointers[Function];
  if (!StandIn)
    StandIn = new GlobalVariable(R.Out, R.B.getInt8Ty(), /*isConstant=*/false,
                                 GlobalValue::ExternalLinkage, nullptr, "",
                                 nullptr, GlobalValue::NotThreadLocal,
                                 Ty->getPointerAddressSpace());
  return ConstantExpr::getPointerCast(StandIn, Ty);
}

Error resolveFunctionPointers(ReaderState &R) {
  SymbolReplacer StandIns;
  for (auto [Function, StandIn] : R.FunctionPointers) {
    llvm::Function *Target = R.findFunction(Function);
    if (!Target)
      return atInst(invalid("the function cannot be pointed to"),
                    *R.In.find(Function));
    StandIns.add(*StandIn,
                 *ConstantExpr::getPointerCast(Target, StandIn->getType()));
  }
  StandIns.replaceAndErase();
  return Error::success();
}

static Error addAttribute(ReaderState &R, const Inst &Source, CallInst &Call,
                          const ArgumentAttributeDecoration &Decorate) {
  Word At = Decorate.argument();
  if (At >= Call.arg_size())
    return invalid("a decoration names the missing argument " + Twine(At));
  Type *Pointee = R.findPointee(R.In.typeOf(Source.operand(At + 1)));
  for (auto [Kind, InSPIRV] : ParameterAttributes) {
    if (InSPIRV != Decorate.attribute() ||
        InSPIRV > FunctionParameterAttribute::Sret)
      continue;
    if (!Attribute::isTypeAttrKind(Kind))
      Call.addParamAttr(At, Kind);
    else if (Pointee && Pointee->isSized())
      Call.addParamAttr(At, Attribute::get(R.Context, Kind, Pointee));
    else
      return invalid(describe(InSPIRV) +
                     " needs a pointer to a type with a size");
  }
  return Error::success();
}

static Expected<Value *> readCall(ReaderState &R, const ResolvedInst &I) {
  if (!cast<OpFunctionPointerCall>(I.Source).callee() ||
      !I.typeOf(0)->isPointerTy())
    return invalid("the first operand must point to a function");
  ArrayRef<Value *> Arguments = I.Operands.drop_front();
  SmallVector<Type *> Parameters;
  for (Value *Argument : Arguments)
    Parameters.push_back(Argument->getType());
  CallInst *Call = R.B.CreateCall(
      FunctionType::get(I.Result, Parameters, /*isVarArg=*/false), I[0],
      Arguments);
  Call->setCallingConv(CallingConv::SPIR_FUNC);
  // The callee may hold a barrier.
  Call->setConvergent();
  Call->getFunction()->setConvergent();
  for (const Inst *Annotation : R.In.annotationsOf(I.Source.result()))
    if (const auto *Decorate =
            dyn_cast<ArgumentAttributeDecoration>(Annotation))
      if (Error E = addAttribute(R, I.Source, *Call, *Decorate))
        return E;
  return Call;
}

Expected<Value *> readIndirectCall(ReaderState &R, const Inst &I) {
  return readResolved(R, I, readCall);
}

} // namespace SPIRV
