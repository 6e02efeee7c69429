//===- Container.cpp - Runs LLVM's DirectX back end -----------------------===//

#include "DirectX/DXIL/PrepareDXIL.h"
#include "DirectX/Errors.h"

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

/// LLVM's own handler would end the process at an error.
struct ErrorCollector : DiagnosticHandler {
  explicit ErrorCollector(raw_ostream &OS) : OS(OS) {}

  bool handleDiagnostics(const DiagnosticInfo &Problem) override {
    if (Problem.getSeverity() != DS_Error)
      return false;
    DiagnosticPrinterRawOStream Printer(OS << '\n');
    Problem.print(Printer);
    return true;
  }

  raw_ostream &OS;
};

} // namespace

Expected<std::string> compile(Module &M) {
  std::string Problems;
  const Target *BackEnd =
      TargetRegistry::lookupTarget(M.getTargetTriple(), Problems);
  if (!BackEnd)
    return refusal("this LLVM has no DirectX back end; make a plug-in of it "
                   "with scripts/build-directx-back-end, and give --load");
  std::unique_ptr<TargetMachine> Machine(BackEnd->createTargetMachine(
      M.getTargetTriple(), "", "", TargetOptions(), std::nullopt));

  SmallString<0> Container;
  raw_svector_ostream Output(Container);
  legacy::PassManager Passes;
  if (Machine->addPassesToEmitFile(Passes, Output, nullptr,
                                   CodeGenFileType::ObjectFile))
    return refusal("the DirectX back end cannot write a container");

  LLVMContext &Context = M.getContext();
  raw_string_ostream OS(Problems);
  std::unique_ptr<DiagnosticHandler> Given = Context.getDiagnosticHandler();
  Context.setDiagnosticHandler(std::make_unique<ErrorCollector>(OS));
  Passes.run(M);
  Context.setDiagnosticHandler(std::move(Given));
  if (!Problems.empty())
    return refusal("the DirectX back end failed:" + Problems);
  return std::string(Container);
}

} // namespace SPIRV::DXIL
