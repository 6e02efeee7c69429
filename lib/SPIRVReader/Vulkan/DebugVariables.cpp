//===- DebugVariables.cpp - Private variables, for a debugger -------------===//
//
// They are globals in the source, but have no fixed address in a kernel. So
// each function that is given one shows it as a local variable.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "SPIRVReader/DebugInfo/DebugReader.h"

using namespace llvm;

namespace SPIRV {

/// While the core reads debug info, a global stands in for each variable, and
/// collects its description.
Error readShaderDebugEntities(ReaderState &R) {
  SmallVector<std::pair<Implicit *, std::unique_ptr<GlobalVariable>>> StandIns;
  for (Implicit &Next : ShaderState::of(R).Implicits)
    if (Next.From == Implicit::Source::Private) {
      StandIns.emplace_back(&Next, std::make_unique<GlobalVariable>(
                                       R.B.getInt8Ty(), /*isConstant=*/false,
                                       GlobalValue::ExternalLinkage));
      R.define(Next.Variables.front(), StandIns.back().second.get());
    }
  Error Failure = DebugReader::readEntities(R);
  for (auto &[Variable, StandIn] : StandIns) {
    SmallVector<DIGlobalVariableExpression *, 1> Descriptions;
    StandIn->getDebugInfo(Descriptions);
    if (!Descriptions.empty())
      Variable->Described = Descriptions.front()->getVariable();
    R.forget(Variable->Variables.front());
  }
  return Failure;
}

void declareDebugVariables(ShaderState &S, Id Function) {
  ReaderState &R = S.R;
  llvm::Function &F = *R.findFunction(Function);
  DISubprogram *Scope = F.getSubprogram();
  for (unsigned Index : S.implicitsOf(Function)) {
    const Implicit &Next = S.Implicits[Index];
    if (!Scope || !Next.Described)
      continue;
    const DIGlobalVariable &Global = *Next.Described;
    auto *Local = DILocalVariable::get(
        R.Context, Scope, Global.getName(), Global.getFile(), Global.getLine(),
        Global.getType(), /*Arg=*/0, DINode::FlagZero, /*AlignInBits=*/0,
        /*Annotations=*/nullptr);
    auto *Allocation = dyn_cast<Instruction>(Next.Current);
    F.front().insertDbgRecordBefore(
        new DbgVariableRecord(
            ValueAsMetadata::get(Next.Current), Local,
            DIExpression::get(R.Context, {}),
            DILocation::get(R.Context, Scope->getLine(), 0, Scope),
            DbgVariableRecord::LocationType::Declare),
        Allocation ? std::next(Allocation->getIterator()) : F.front().begin());
  }
}

} // namespace SPIRV
