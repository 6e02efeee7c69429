//===- Targets.h - What the inputs of a link must have in common ----------===//

#ifndef INTERFACES_LINK_TARGETS_H
#define INTERFACES_LINK_TARGETS_H

#include "Interfaces/Link/Unit.h"
#include "SPIRVBridgeLink.h"

namespace SPIRV {

llvm::Error checkPointerSizes(LinkUnits Units);

/// Fails if a real array length equals one of the \p SpecLengths placeholders
/// for lengths that depend on specialization constants.
llvm::Error checkArrayLengths(LinkUnits Units, uint64_t SpecLengths);

/// Returns whether the inputs in IR would mean something else among the other
/// inputs.
bool needsSeparateLowering(LinkUnits Units, const TranslatorOpts &Opts);

/// Adds to \p Opts whatever the binaries use.
TranslatorOpts optionsForWriting(LinkUnits Units, TranslatorOpts Opts,
                                 const LinkOptions &Link);

/// Creates an empty module, whose triple, data layout and source language
/// replace those of the inputs.
std::unique_ptr<llvm::Module> createOutput(llvm::LLVMContext &Context,
                                           LinkUnits Units);

} // namespace SPIRV

#endif // INTERFACES_LINK_TARGETS_H
