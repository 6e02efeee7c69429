//===- LegacyPasses.cpp - Passes for the legacy pass manager --------------===//

#include "Interfaces/BuiltinLowering.h"
#include "LLVMSPIRVLib.h"
#include "SPIRVBridge.h"

#include "llvm/Pass.h"

using namespace llvm;
using namespace SPIRV;

namespace {

template <BIsRepresentation Wanted> struct LoweringPass : ModulePass {
  // Only its address is used.
  static inline char ID;

  LoweringPass() : ModulePass(ID) {}
  StringRef getPassName() const override { return "Respell builtins"; }
  bool runOnModule(llvm::Module &M) override {
    reportFromPass(M, lowerBuiltins(M, Wanted));
    return true;
  }
};

using OCLToSPIRVLegacy = LoweringPass<BIsRepresentation::SPIRVFriendlyIR>;
using SPIRVToOCL12Legacy = LoweringPass<BIsRepresentation::OpenCL12>;
using SPIRVToOCL20Legacy = LoweringPass<BIsRepresentation::OpenCL20>;

class WriterPass : public ModulePass {
public:
  static inline char ID;

  WriterPass(std::ostream &OS, TranslatorOpts Opts)
      : ModulePass(ID), OS(OS), Opts(std::move(Opts)) {}
  StringRef getPassName() const override { return "Write SPIR-V"; }
  bool runOnModule(llvm::Module &M) override {
    std::string Failure;
    if (!writeSpirv(&M, Opts, OS, Failure))
      reportFromPass(M, createStringError(inconvertibleErrorCode(), Failure));
    return true;
  }

private:
  std::ostream &OS;
  TranslatorOpts Opts;
};

} // namespace

INITIALIZE_PASS(OCLToSPIRVLegacy, "ocl-to-spv",
                "OpenCL C builtins to SPIR-V friendly calls", false, false)
INITIALIZE_PASS(SPIRVToOCL12Legacy, "spvtoocl12",
                "SPIR-V friendly calls to OpenCL C 1.2", false, false)
INITIALIZE_PASS(SPIRVToOCL20Legacy, "spvtoocl20",
                "SPIR-V friendly calls to OpenCL C 2.0", false, false)

ModulePass *llvm::createOCLToSPIRVLegacy() { return new OCLToSPIRVLegacy; }
ModulePass *llvm::createSPIRVToOCL12Legacy() { return new SPIRVToOCL12Legacy; }
ModulePass *llvm::createSPIRVToOCL20Legacy() { return new SPIRVToOCL20Legacy; }

ModulePass *llvm::createSPIRVBIsLoweringPass(llvm::Module &,
                                             BIsRepresentation Wanted) {
  if (Wanted == BIsRepresentation::SPIRVFriendlyIR)
    return nullptr;
  return Wanted == BIsRepresentation::OpenCL12 ? createSPIRVToOCL12Legacy()
                                               : createSPIRVToOCL20Legacy();
}

ModulePass *llvm::createSPIRVWriterPass(std::ostream &OS,
                                        const TranslatorOpts &Opts) {
  return new WriterPass(OS, Opts);
}

ModulePass *llvm::createSPIRVWriterPass(std::ostream &OS) {
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  return createSPIRVWriterPass(OS, Opts);
}
