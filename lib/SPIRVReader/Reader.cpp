//===- Reader.cpp - The reader's phases, in order -------------------------===//

#include "SPIRVReader/Reader.h"

#include "SPIRVReader/Code/BuiltinVariables.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/ControlFlow.h"
#include "SPIRVReader/Code/NameClashes.h"
#include "SPIRVReader/Code/PackedLanes.h"
#include "SPIRVReader/Code/Volatility.h"
#include "SPIRVReader/DebugInfo/DebugReader.h"
#include "SPIRVReader/Declarations/Annotations.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Declarations/EntryPoints.h"
#include "SPIRVReader/Declarations/Functions.h"
#include "SPIRVReader/Declarations/Globals.h"
#include "SPIRVReader/Declarations/KernelMetadata.h"
#include "SPIRVReader/Declarations/MappedSpaces.h"
#include "SPIRVReader/Declarations/Preamble.h"
#include "SPIRVReader/Extensions/CooperativeMatrix.h"
#include "SPIRVReader/Extensions/Extensions.h"
#include "SPIRVReader/Extensions/FunctionVariants.h"
#include "SPIRVReader/InputChecks.h"
#include "SPIRVReader/Linking/LinkReading.h"
#include "SPIRVReader/Linking/LinkRecords.h"
#include "SPIRVReader/OpenCL/RaiseOpenCL.h"
#include "SPIRVReader/Selection/Pruning.h"
#include "SPIRVReader/Selection/Selection.h"
#include "SPIRVReader/Verification.h"
#include "SPIRVReader/Vulkan/ShaderState.h"

using namespace llvm;

namespace SPIRV {

static Error finishCalls(ReaderState &R) {
  reclaimBuiltinNames(R);
  if (!R.wantsFriendlyIR())
    finishOpenCLBuiltins(R.Out);
  spreadConvergence(R);
  return Error::success();
}

using Phase = Error (*)(ReaderState &);

static Error runPhases(ReaderState &R, ArrayRef<Phase> Phases) {
  for (Phase Run : Phases)
    if (Error E = Run(R))
      return E;
  return Error::success();
}

static Error readKernels(ReaderState &R) {
  const Phase Phases[] = {
      // Types need the data layout.
      readTarget,
      findEntryPoints,
      selectFunctions,
      LinkReading::begin,
      // Types, constants and variables come as one list, as each may need the
      // others.
      readGlobals,
      // A call may come before its callee.
      declareFunctions,
      // These name variables and functions.
      DebugReader::readEntities,
      LinkReading::beforeBodies,
      readFunctionBodies,
      LinkReading::afterBodies,
      checkConstantUses,
      markVolatileAccesses,
      accessPackedLanes,

      readKernelMetadata,
      readPreamble,
      finishAnnotations,
      restoreLinkRecords,
      LinkReading::finish,
      // This ends by freeing constants, so no later phase may look one up.
      finishExtensions,
      replaceBuiltinVariables,
      // This copies kernels, so they must be complete.
      wrapCalledKernels,
      finishCalls,
      // Each call gets a location, so all must exist.
      DebugReader::finish,
      mapAddressSpaces,
      // This checks dominance, and whatever else no single instruction shows.
      verifyResult,
  };
  return runPhases(R, Phases);
}

static Error readShaders(ReaderState &R) {
  ShaderState Shader(R);
  const Phase Phases[] = {
      readShaderPreamble,
      selectComputeStages,
      // This decides the address spaces of blocks, and which constants only the
      // running kernel knows.
      readReflection,
      readShaderGlobals,
      // The lengths of arrays of resources may be specialized.
      listResources,
      // A function takes the variables that it and its callees use.
      findUsage,
      declareShaderFunctions,
      readShaderDebugEntities,
      readFunctionBodies,
      checkConstantUses,
      markVolatileAccesses,
      accessPackedLanes,

      readShaderModes,
      finishCooperativeMatrices,
      finishAnnotations,
      wrapCalledKernels,
      finishCalls,
      DebugReader::finish,
      mapAddressSpaces,
      verifyResult,
  };
  return runPhases(R, Phases);
}

Error readDecoded(ReaderState &R) {
  R.RaiseBuiltin = raiseOpenCLBuiltin;
  return isShader(R.In) ? readShaders(R) : readKernels(R);
}

Expected<std::unique_ptr<Module>> readModule(LLVMContext &Context,
                                             const SPIRVModule &In,
                                             const TranslatorOpts &Opts,
                                             const WarningHandler &Warn,
                                             LinkReading *ForLink) {
  if (Error E = checkVersionAndExtensions(In, Opts))
    return E;
  if (hasVariants(In)) {
    assert(!ForLink && "LinkReading::open refuses variants");
    Expected<std::unique_ptr<SPIRVModule>> Resolved =
        resolveVariants(Context, In, Opts);
    return Resolved ? readModule(Context, **Resolved, Opts, Warn)
                    : Resolved.takeError();
  }
  auto Out = std::make_unique<Module>("", Context);
  ReaderState R(In, *Out, Opts, OpenCLEnvironment, Warn);
  R.ForLink = ForLink;
  if (Error E = readDecoded(R))
    return E;
  if (Error E = saveResolved(In, Opts))
    return E;
  return Out;
}

Expected<std::unique_ptr<Module>> translateToLLVM(LLVMContext &Context,
                                                  StringRef Binary,
                                                  const TranslatorOpts &Opts,
                                                  const WarningHandler &Warn) {
  Expected<std::unique_ptr<SPIRVModule>> In = decodeForReading(Binary, Opts);
  if (!In)
    return In.takeError();
  return readModule(Context, **In, Opts, Warn);
}

} // namespace SPIRV
