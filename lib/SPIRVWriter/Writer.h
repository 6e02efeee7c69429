//===- Writer.h - The writer, from any IR to a SPIR-V module --------------===//

#ifndef SPIRVWRITER_WRITER_H
#define SPIRVWRITER_WRITER_H

#include "Lowering/Reporter.h"
#include "Lowering/Shader/Math/MathLibrary.h"
#include "SPIRV/Requirements.h"

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

/// The handler receives each requirement, and the first instruction or global
/// to cause it. That cause is null for what every module needs.
using RequirementHandler =
    llvm::function_ref<void(const Requirement &, const llvm::Value *Cause)>;

/// Rewrites \p M into what the emitter takes, and returns what it may use.
/// Only a shader needs \p ReadLibrary.
llvm::Expected<Target>
prepareModule(llvm::Module &M, const TranslatorOpts &Opts,
              MathLibraryReader *ReadLibrary, Reporter &Report,
              const Environment &Env = OpenCLEnvironment);

/// Prepares \p M in place, and returns it as a binary.
llvm::Expected<std::string>
writeModule(llvm::Module &M, const TranslatorOpts &Opts,
            MathLibraryReader *ReadLibrary, const WarningHandler &Warn,
            RequirementHandler Explain = nullptr,
            const Environment &Env = OpenCLEnvironment);

} // namespace SPIRV

#endif // SPIRVWRITER_WRITER_H
