//===- BuiltinCall.cpp - One call of a builtin ----------------------------===//

#include "SPIRVWriter/OpenCL/BuiltinCall.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

CallRewriter::CallRewriter(CallInst &Call, BuiltinDeclarations &Declarations,
                           const Target &Allowed, Reporter &Report)
    : Call(Call), B(&Call), Declarations(Declarations), Allowed(Allowed),
      Report(Report) {
  if (isa<FPMathOperator>(Call))
    B.setFastMathFlags(Call.getFastMathFlags());
}

IntegerType *CallRewriter::sizeType() const {
  return Call.getModule()->getDataLayout().getIntPtrType(Call.getContext());
}

Value *CallRewriter::emit(const Operation &What, Type *Result,
                          ArrayRef<TypedValue> Operands) {
  return emitFriendlyCall(B, Declarations,
                          {What, Result, {Operands.begin(), Operands.end()}});
}

Value *CallRewriter::fail(const Twine &Message) {
  Report.error(&Call, diagnose(ErrorCode::InvalidFunctionCall, Message));
  return nullptr;
}

} // namespace SPIRV
