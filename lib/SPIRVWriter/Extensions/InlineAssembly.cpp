//===- InlineAssembly.cpp - Writing inline assembly -----------------------===//

#include "SPIRV/Extensions/InlineAssembly.h"

#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/InlineAsm.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace SPIRV {

Id writeAssemblyCall(FunctionWriter &F, const CallInst &Call) {
  ModuleWriter &W = F.W;
  if (!W.Allowed.allows(Op::AsmINTEL))
    return W.error(needsExtension("inline assembly",
                                  ExtensionID::SPV_INTEL_inline_assembly));
  const auto &Assembly = *cast<InlineAsm>(Call.getCalledOperand());
  StringRef Code = Assembly.getAsmString();
  if (Code.contains('\0') || Assembly.getDialect() != InlineAsm::AD_ATT)
    return W.error("SPIR-V has no other dialect of assembly, and no null byte "
                   "in its text");

  SmallVector<Id> Parameters, Arguments;
  for (auto [At, Argument] : enumerate(Call.args())) {
    // Only the pointee type describes an operand in memory.
    Type *Element = Call.getParamElementType(At);
    Parameters.push_back(Element
                             ? W.Types.typedPointerLike(Argument->getType(),
                                                        W.Types.get(Element))
                             : F.typeOf(*Argument));
    Arguments.push_back(F.valueAs(Argument, Parameters.back()));
  }
  Id Type = F.typeOf(Call);
  Id Declared =
      OpAsm::create(W.B, Type, OpTypeFunction::create(W.B, Type, Parameters),
                    Triple(W.M.getTargetTriple()).str(), Code,
                    Assembly.getConstraintString());
  if (Assembly.hasSideEffects())
    OpDecorate::create(W.B, Declared, Decoration::SideEffectsINTEL);
  F.noteUnknownCode();
  return OpAsmCall::create(F.B, Type, Declared, Arguments);
}

} // namespace SPIRV
