//===- Explain.cpp - Says what a module requires, and why -----------------===//

#include "Interfaces/MathLibrary.h"
#include "Lowering/Expand/ExpansionTable.h"
#include "Mapping/Calls/OperationInst.h"
#include "SPIRVBridge.h"
#include "SPIRVWriter/Writer.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static std::string nameOf(const Requirement &Needed) {
  if (Needed.What == Requirement::Kind::Version)
    return "SPIR-V " + std::string(formatVersionNumber(Needed.Value));
  if (Needed.What == Requirement::Kind::Capability)
    return "capability " + describe(Capability(Needed.Value));
  return "extension " + extensionName(ExtensionID(Needed.Value)).str();
}

/// Returns true if another module must define \p Symbol, which has been
/// lowered.
static bool isImport(const GlobalObject &Symbol) {
  if (!Symbol.isDeclaration() || Symbol.use_empty())
    return false;
  const auto *F = dyn_cast<Function>(&Symbol);
  if (!F || !F->getIntrinsicID())
    return !OperationInst::declaredBy(&Symbol);
  const ExpansionRule *Rule =
      findIntrinsicRule(Intrinsic::getBaseName(F->getIntrinsicID()));
  return !Rule || Rule->How == Treatment::Refused;
}

Expected<std::string> translateAndExplain(llvm::Module &M,
                                          const TranslatorOpts &Opts,
                                          const RemarkHandler &Explain,
                                          const WarningHandler &Warn) {
  std::vector<Diagnostic> Remarks;
  auto Add = [&](const Twine &What, const Value *Cause) {
    Diagnostic Remark =
        diagnose(ErrorCode::Success, "the output needs " + What);
    Remark.Level = Severity::Remark;
    if (Cause)
      locate(Remark, *Cause);
    Remarks.push_back(std::move(Remark));
  };
  auto Note = [&](const Requirement &Needed, const Value *Cause) {
    Add(nameOf(Needed), Cause);
  };
  Expected<std::string> Binary =
      writeModule(M, Opts, readMathLibrary, Warn, Note);
  if (!Binary)
    return Binary;
  for (const GlobalObject &Symbol : M.global_objects())
    if (isImport(Symbol))
      Add("a definition of " + Symbol.getName(),
          dyn_cast<Instruction>(Symbol.user_back()));
  for (const Diagnostic &Remark : Remarks)
    Explain(Remark);
  return Binary;
}

} // namespace SPIRV
