//===- Reader.cpp - The reader's phases, in order -------------------------===//

#include "SPIRVReader/Reader.h"

#include "SPIRVReader/Admission.h"
#include "SPIRVReader/Annotations.h"
#include "SPIRVReader/Blocks.h"
#include "SPIRVReader/BuiltinVariables.h"
#include "SPIRVReader/Calls.h"
#include "SPIRVReader/Constants.h"
#include "SPIRVReader/DebugInfo/DebugReader.h"
#include "SPIRVReader/Extensions/FunctionVariants.h"
#include "SPIRVReader/Extensions/Hooks.h"
#include "SPIRVReader/Functions.h"
#include "SPIRVReader/Globals.h"
#include "SPIRVReader/KernelMetadata.h"
#include "SPIRVReader/Kernels.h"
#include "SPIRVReader/LinkRecords.h"
#include "SPIRVReader/Linking/LinkReading.h"
#include "SPIRVReader/ModuleMetadata.h"
#include "SPIRVReader/PackedLanes.h"
#include "SPIRVReader/Pruning.h"
#include "SPIRVReader/Selection.h"
#include "SPIRVReader/Verification.h"
#include "SPIRVReader/Volatility.h"

using namespace llvm;

namespace SPIRV {

static Error runPhases(ReaderState &R) {
  using Phase = Error (*)(ReaderState &);
  const Phase Phases[] = {
      // Types need the data layout.
      readTarget,
      findKernels,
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
      readModuleMetadata,
      finishAnnotations,
      restoreLinkRecords,
      LinkReading::finish,
      // This ends by freeing constants, so no later phase may look one up.
      finishExtensions,
      replaceBuiltinVariables,
      // This copies kernels, so they must be complete.
      separateCalledKernels,
      finishCalls,
      // Each call gets a location, so all must exist.
      DebugReader::finish,
      // Dominance, and whatever else no single instruction shows.
      verifyResult,
  };
  for (Phase Run : Phases)
    if (Error E = Run(R))
      return E;
  return Error::success();
}

Expected<std::unique_ptr<Module>> readModule(LLVMContext &Context,
                                             const SPIRVModule &In,
                                             const TranslatorOpts &Opts,
                                             const WarningHandler &Warn,
                                             LinkReading *ForLink) {
  if (Error E = refuseShader(In))
    return E;
  if (Error E = checkVersionAndExtensions(In, Opts))
    return E;
  if (hasVariants(In)) {
    Expected<std::unique_ptr<SPIRVModule>> Resolved =
        resolveVariants(Context, In, Opts);
    return Resolved ? readModule(Context, **Resolved, Opts, Warn)
                    : Resolved.takeError();
  }
  auto Out = std::make_unique<Module>("", Context);
  ReaderState R(In, *Out, Opts, Warn);
  R.ForLink = ForLink;
  if (Error E = runPhases(R))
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
