//===- Calls.cpp - Dispatches calls, and writes plain ones ----------------===//

#include "SPIRVWriter/Emit/Code/Calls.h"

#include "Mapping/Calls/OperationInst.h"
#include "Mapping/Extensions/FormatConversions.h"
#include "Mapping/Linking/LinkedIR.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Emit/Declarations/Formulas.h"
#include "SPIRVWriter/Emit/PointeeTypes.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {

/// A call cannot stand for a part of the module's structure, such as a label.
static bool isCallable(const Operation &What) {
  if (What.isExtended() || What.isVariable())
    return true;
  return !is_contained({InstClass::Annotation, InstClass::ControlFlow,
                        InstClass::Debug, InstClass::Extension,
                        InstClass::Function, InstClass::ModeSetting,
                        InstClass::TypeDeclaration},
                       What.token().Class) &&
         !declaresType(What.Opcode) && !isTerminator(What.Opcode);
}

static const ModuleWriter::Declaration &classify(ModuleWriter &W,
                                                 const Function &Callee) {
  std::unique_ptr<ModuleWriter::Declaration> &Known = W.Declarations[&Callee];
  if (Known)
    return *Known;
  Known = std::make_unique<ModuleWriter::Declaration>();
  if (auto What = OperationInst::declaredBy(&Callee); What && isCallable(*What))
    *Known = {What,
              mangledParameterTypes(
                  Callee, W.Allowed.allows(
                              Capability::ArbitraryPrecisionIntegersINTEL))};
  return *Known;
}

static Id writePlainCall(FunctionWriter &F, const CallInst &Call,
                         const Function &Callee) {
  if (F.W.EntryPoints.contains(Callee))
    return F.W.error("the entry point " + Callee.getName() + " is also called");
  auto [Function, Type] = F.W.Functions.get(Callee);
  SmallVector<Id> Arguments;
  for (auto [Argument, Parameter] : zip(Call.args(), Type->parameters()))
    Arguments.push_back(F.valueAs(Argument, Parameter));
  F.noteUse(Function);
  Id Result =
      OpFunctionCall::create(F.B, Type->returnType(), Function, Arguments);
  if (Call.hasMetadataOtherThanDebugLoc())
    writeAliasDecorations(F.W, Call, Result);
  return Result;
}

Id writeCall(FunctionWriter &F, const CallInst &Call) {
  ModuleWriter &W = F.W;
  // An abort is written as the block's terminator.
  if (isAbort(&Call))
    return 0;
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  // Front ends declare one builtin for several types, so the call decides.
  if (Callee && Callee->isDeclaration() && !Callee->isIntrinsic()) {
    if (const auto &Declared = classify(W, *Callee); Declared.Builtin)
      return writeOperation(F, Call, Declared);
    if (auto Conversion = FormatConversion::parse(Callee->getName()))
      return writeFormatConversion(F, Call, *Conversion);
    if (Callee->getName().starts_with(LinkedIR::Formula))
      if (const MDNode *Formula = Call.getMetadata(LinkedIR::Formula))
        return writeFormula(W, *Formula, Call.getType());
  }
  if (Call.isInlineAsm())
    return writeAssemblyCall(F, Call);
  if (!Call.getCalledFunction())
    return writeIndirectCall(F, Call);

  if (const auto *Intrinsic = dyn_cast<IntrinsicInst>(&Call)) {
    if (std::optional<Id> Result = writeIntrinsic(F, *Intrinsic))
      return *Result;
    if (!W.Opts.isUnknownIntrinsicAllowed(Callee->getName())) {
      Diagnostic Problem =
          diagnose(ErrorCode::InvalidFunctionCall,
                   "SPIR-V has no counterpart for " + Callee->getName());
      Problem.Flag = "--spirv-allow-unknown-intrinsics";
      return W.error(std::move(Problem));
    }
  }
  return writePlainCall(F, Call, *Callee);
}

} // namespace SPIRV
