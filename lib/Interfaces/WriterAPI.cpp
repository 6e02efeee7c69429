//===- WriterAPI.cpp - The public functions that write --------------------===//

#include "Interfaces/MathLibrary.h"
#include "LLVMSPIRVLib.h"
#include "Mapping/ContextWarnings.h"
#include "SPIRVBridge.h"
#include "SPIRVWriter/Writer.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace SPIRV {

Expected<std::string> translateInPlace(Module &M, const TranslatorOpts &Opts,
                                       const WarningHandler &Warn) {
  return writeModule(M, Opts, readMathLibrary, Warn);
}

Expected<std::string> translateToSPIRV(const Module &M,
                                       const TranslatorOpts &Opts,
                                       const WarningHandler &Warn) {
  return writeModule(*CloneModule(M), Opts, readMathLibrary, Warn);
}

Error regularize(Module &M, const TranslatorOpts &Opts,
                 const WarningHandler &Warn) {
  Reporter Report(Warn);
  if (Error Failure =
          prepareModule(M, Opts, readMathLibrary, Report).takeError())
    return Failure;
  return Report.takeErrors();
}

bool TranslatorOpts::isUnknownIntrinsicAllowed(IntrinsicInst *Call) const {
  return isUnknownIntrinsicAllowed(Call->getCalledFunction()->getName());
}

static TranslatorOpts withAllExtensions() {
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  return Opts;
}

} // namespace SPIRV

bool llvm::writeSpirv(Module *M, const SPIRV::TranslatorOpts &Opts,
                      std::ostream &OS, std::string &Err) {
  Expected<std::string> Binary =
      SPIRV::translateInPlace(*M, Opts, SPIRV::warnThrough(M->getContext()));
  if (!Binary) {
    Err = toString(Binary.takeError());
    return false;
  }
  if (!OS.write(Binary->data(), std::streamsize(Binary->size()))) {
    Err = "the output stream failed";
    return false;
  }
  return true;
}

bool llvm::writeSpirv(Module *M, std::ostream &OS, std::string &Err) {
  return writeSpirv(M, SPIRV::withAllExtensions(), OS, Err);
}

bool llvm::regularizeLlvmForSpirv(Module *M, std::string &Err,
                                  const SPIRV::TranslatorOpts &Opts) {
  Error Failure =
      SPIRV::regularize(*M, Opts, SPIRV::warnThrough(M->getContext()));
  if (!Failure)
    return true;
  Err = toString(std::move(Failure));
  return false;
}

bool llvm::regularizeLlvmForSpirv(Module *M, std::string &Err) {
  return regularizeLlvmForSpirv(M, Err, SPIRV::withAllExtensions());
}
