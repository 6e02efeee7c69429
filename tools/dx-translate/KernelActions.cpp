//===- KernelActions.cpp - Kernels to and from Direct3D -------------------===//

#include "Actions.h"
#include "llvm-spirv/Messages.h"
#include "llvm-spirv/Output.h"

#include "DirectX/Compute/ComputeToLLVM.h"
#include "DirectX/DXIL/PrepareDXIL.h"
#include "Interfaces/Command/Input.h"
#include "SPIRVBridge.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace SPIRV {

static cl::opt<std::string>
    KernelName("kernel", cl::value_desc("name"), cl::cat(optionCategory()),
               cl::desc("The kernel to prepare, or the name of the one to make "
                        "(default: shader)"));
static cl::opt<std::string> GroupSize(
    "group-size", cl::value_desc("x,y,z"), cl::cat(optionCategory()),
    cl::desc("The threads in a group, for a kernel that requires no size"));
static cl::opt<unsigned> LocalArgumentBytes(
    "local-arg-bytes", cl::value_desc("bytes"), cl::cat(optionCategory()),
    cl::desc(
        "The size of each local argument (default: a share of what is free)"));
static cl::opt<std::string>
    ManifestPath("manifest", cl::value_desc("file"), cl::cat(optionCategory()),
                 cl::desc("Also write what the host must bind, as JSON"));
static cl::opt<std::string> MathLibraryPath(
    "spirv-math-library", cl::value_desc("file"), cl::cat(optionCategory()),
    cl::desc(
        "libclc's spirv64-mesa3d-.spv (default: the one found by the build)"));
static cl::opt<bool>
    WritesBitcode("emit-bitcode", cl::cat(optionCategory()),
                  cl::desc("Write LLVM IR as bitcode, not text"));
static cl::opt<std::string>
    BackEndPath("load", cl::value_desc("file"), cl::cat(optionCategory()),
                cl::desc("A plug-in with LLVM's DirectX back end"));

static Error verify(const Module &M) {
  std::string Problems;
  raw_string_ostream OS(Problems);
  if (verifyModule(M, &OS))
    return refusal("internal error: the result is not valid IR: " +
                   StringRef(Problems).trim());
  return Error::success();
}

static Error writeModule(const Job &J, Module &M) {
  if (Error E = verify(M))
    return E;
  if (WritesBitcode)
    WriteBitcodeToFile(M, J.Output);
  else
    M.print(J.Output, nullptr);
  return Error::success();
}

Error shaderToKernel(const Job &J) {
  Expected<DXBC::Shader> S = readShader(J);
  if (!S)
    return S.takeError();
  LLVMContext Context;
  auto M = Compute::lowerToLLVM(
      S->Code, Context, KernelName.empty() ? "shader" : StringRef(KernelName));
  return M ? writeModule(J, **M) : M.takeError();
}

static Expected<std::unique_ptr<Module>> readKernels(const Job &J,
                                                     LLVMContext &Context) {
  StringRef Bytes = J.Input.getBuffer();
  if (Bytes.starts_with("\x03\x02\x23\x07") ||
      Bytes.starts_with("\x07\x23\x02\x03")) {
    TranslatorOpts Opts;
    Opts.enableAllExtensions();
    Opts.setDesiredBIsRepresentation(BIsRepresentation::SPIRVFriendlyIR);
    return translateToLLVM(Context, Bytes, Opts);
  }
  if (DXBC::isContainer(Bytes))
    return refusal(
        "this is a Direct3D shader; --dxsa-to-llvm makes a kernel of it");
  std::string Text = toUTF8(Bytes);
  StringRef Name = J.Input.getBufferIdentifier();
  return parseModule({Text, Name}, Context, [&](const Diagnostic &Problem) {
    tool::print(Problem, Name);
  });
}

static Error writeContainer(const Job &J, Module &M) {
  if (Error E = verify(M))
    return E;
  Expected<std::string> Container = DXIL::compile(M);
  if (Container)
    J.Output << *Container;
  return Container.takeError();
}

static Error prepare(const Job &J, Error (*Write)(const Job &, Module &)) {
  DXIL::Options Opts;
  Opts.Kernel = KernelName;
  Opts.MathLibrary = MathLibraryPath;
  if (LocalArgumentBytes.getNumOccurrences())
    Opts.LocalArgumentBytes = LocalArgumentBytes;
  if (GroupSize.getNumOccurrences())
    if (Error E = DXIL::parseGroupSize(GroupSize).moveInto(Opts.Threads))
      return E;

  LLVMContext Context;
  Expected<std::unique_ptr<Module>> M = readKernels(J, Context);
  if (!M)
    return M.takeError();
  Expected<DXIL::Manifest> Bindings = DXIL::prepare(**M, Opts);
  if (!Bindings)
    return Bindings.takeError();
  if (Error E = Write(J, **M); E || ManifestPath.empty())
    return E;
  return tool::writeOutput(ManifestPath, DXIL::toJSON(*Bindings),
                           /*IsText=*/true);
}

Error prepareDXIL(const Job &J) { return prepare(J, writeModule); }

Error compileDXIL(const Job &J) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  std::string Problem;
  if (!BackEndPath.empty() && sys::DynamicLibrary::LoadLibraryPermanently(
                                  BackEndPath.c_str(), &Problem))
    return refusal("the back end cannot be loaded: " + Problem);
  return prepare(J, writeContainer);
}

} // namespace SPIRV
