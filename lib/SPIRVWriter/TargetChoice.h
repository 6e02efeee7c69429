//===- TargetChoice.h - What the triple and the options allow -------------===//

#ifndef SPIRVWRITER_TARGETCHOICE_H
#define SPIRVWRITER_TARGETCHOICE_H

#include "Lowering/Legality.h"
#include "SPIRV/Target.h"

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

/// Fails unless the triple of \p M is one for SPIR-V that fits \p Opts. Fills
/// in a triple or a data layout that is missing.
llvm::Expected<Target> chooseTarget(llvm::Module &M, const TranslatorOpts &Opts,
                                    const Environment &Env);

/// Returns the version that a triple such as spirv64v1.2 asks for.
std::optional<VersionNumber> versionInTriple(const llvm::Module &M);

Legality legalityOf(const llvm::Module &M, const Target &Allowed,
                    const TranslatorOpts &Opts);

} // namespace SPIRV

#endif // SPIRVWRITER_TARGETCHOICE_H
