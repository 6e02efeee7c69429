//===- FunctionPointers.cpp - Writing indirect calls ----------------------===//

#include "SPIRV/Extensions/FunctionPointers.h"

#include "Mapping/Attributes.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

static bool allowsFunctionPointers(const ModuleWriter &W) {
  return W.Allowed.allows(ExtensionID::SPV_INTEL_function_pointers);
}

static Id refuse(ModuleWriter &W, const Twine &What,
                 bool WholeProgramCures = true) {
  Diagnostic Problem =
      needsExtension(What, ExtensionID::SPV_INTEL_function_pointers);
  Problem.Code = ErrorCode::FunctionPointers;
  if (WholeProgramCures)
    Problem.Message += ", unless --spirv-whole-program is given";
  return W.error(std::move(Problem));
}

Id writeFunctionPointer(ModuleWriter &W, const Function &F) {
  if (!allowsFunctionPointers(W))
    return refuse(W, "taking the address of " + F.getName());
  auto [Function, Type] = W.Functions.get(F);
  Id Pointer = OpConstantFunctionPointer::create(
      W.B, W.Types.typedPointerLike(F.getType(), Type->result()), Function);
  W.Uses.add(Pointer, Function);
  return Pointer;
}

Id writeIndirectCall(FunctionWriter &F, const CallInst &Call) {
  ModuleWriter &W = F.W;
  const Value &Callee = *Call.getCalledOperand();
  if (!allowsFunctionPointers(W))
    return isa<Function>(Callee)
               ? refuse(W,
                        "a call that does not match the type of " +
                            Callee.getName(),
                        /*WholeProgramCures=*/false)
               : refuse(W, "an indirect call");
  if (Call.getFunctionType()->isVarArg())
    return W.error(diagnose(ErrorCode::UnsupportedVarArgFunction,
                            "SPIR-V has no variadic calls"));

  SmallVector<Id> Parameters, Arguments;
  for (auto [At, Argument] : enumerate(Call.args())) {
    Type *Copied = Call.getParamByValType(At);
    if (!Copied)
      Copied = Call.getParamStructRetType(At);
    Parameters.push_back(Copied ? W.Types.typedPointerLike(Argument->getType(),
                                                           W.Types.get(Copied))
                                : F.typeOf(*Argument));
    Arguments.push_back(F.valueAs(Argument, Parameters.back()));
  }
  Id Returned = F.typeOf(Call);
  Id Signature = OpTypeFunction::create(W.B, Returned, Parameters);
  Id Result = OpFunctionPointerCall::create(
      F.B, Returned,
      F.valueAs(&Callee, W.Types.typedPointerLike(Callee.getType(), Signature)),
      Arguments);

  // Caller and callee must agree on these; the other attributes are hints.
  for (unsigned At = 0; At < Call.arg_size(); ++At)
    for (auto [Kind, InSPIRV] : ParameterAttributes)
      if (InSPIRV <= FunctionParameterAttribute::Sret &&
          Call.paramHasAttr(At, Kind))
        ArgumentAttributeDecoration::create(W.B, Result, At, InSPIRV);
  F.noteUnknownCode();
  return Result;
}

void writeIndirectReference(ModuleWriter &W, const Function &F, Id Result) {
  if (allowsFunctionPointers(W) &&
      F.hasFnAttribute(ReferencedIndirectlyAttribute))
    OpDecorate::create(W.B, Result, Decoration::ReferencedIndirectlyINTEL);
}

bool isTableOfStructors(const ModuleWriter &W, const GlobalVariable &List) {
  return allowsFunctionPointers(W) && List.getAddressSpace() != 0 &&
         (List.getName() == "llvm.global_ctors" ||
          List.getName() == "llvm.global_dtors");
}

} // namespace SPIRV
