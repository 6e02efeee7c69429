//===- InlineAssembly.cpp - Reading inline assembly -----------------------===//

#include "SPIRVReader/Extensions/InlineAssembly.h"

#include "SPIRV/Extensions/InlineAssembly.h"
#include "SPIRVReader/Code/Instructions.h"

#include "llvm/IR/InlineAsm.h"

using namespace llvm;

namespace SPIRV {

static Expected<InlineAsm *> readAssembly(ReaderState &R, Id Declared) {
  const auto *Assembly = R.In.find<OpAsm>(Declared);
  auto *Signature = dyn_cast_if_present<FunctionType>(
      Assembly ? R.findType(Assembly->signature()) : nullptr);
  if (!Signature)
    return invalid("the first operand must be assembly with a function type");
  if (Error E = R.charge(Assembly->wordCount()))
    return E;
  if (Error E = InlineAsm::verify(Signature, Assembly->constraints()))
    return invalid("the constraints are wrong: " + toString(std::move(E)));
  return InlineAsm::get(
      Signature, Assembly->code(), Assembly->constraints(),
      R.In.hasDecoration(Declared, Decoration::SideEffectsINTEL));
}

Expected<Value *> readAssemblyCall(ReaderState &R, const Inst &I) {
  const auto &Source = cast<OpAsmCall>(I);
  Expected<InlineAsm *> Assembly = readAssembly(R, Source.assembly());
  if (!Assembly)
    return Assembly.takeError();
  SmallVector<Value *> Arguments;
  if (Error E = resolveValues(R, Source.arguments(), Arguments))
    return E;
  if (!equal((*Assembly)->getFunctionType()->params(),
             map_range(Arguments, [](Value *V) { return V->getType(); })))
    return invalid("the arguments do not have the types of the parameters");

  CallInst *Call = R.B.CreateCall(*Assembly, Arguments);
  Call->setConvergent();
  Call->getFunction()->setConvergent();
  unsigned At = 0;
  for (const InlineAsm::ConstraintInfo &Constraint :
       (*Assembly)->ParseConstraints()) {
    if (Constraint.isIndirect) {
      Type *Pointee = R.findPointee(R.In.typeOf(Source.arguments()[At]));
      Call->addParamAttr(At,
                         Attribute::get(R.Context, Attribute::ElementType,
                                        Pointee ? Pointee : R.B.getInt8Ty()));
    }
    At += Constraint.hasArg();
  }
  return Call;
}

} // namespace SPIRV
