//===- VariantConditions.h - The values that choose among variants --------===//

#ifndef SPIRVREADER_EXTENSIONS_VARIANTCONDITIONS_H
#define SPIRVREADER_EXTENSIONS_VARIANTCONDITIONS_H

#include "SPIRV/Module.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Error.h"

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace SPIRV {

using ScalarValues = llvm::DenseMap<Id, llvm::APInt>;

/// Returns the value of each boolean and integer constant of \p M that follows
/// from other such scalars, for the device and the specialization in \p Opts.
llvm::Expected<ScalarValues> evaluateScalars(llvm::LLVMContext &Context,
                                             const SPIRVModule &M,
                                             const TranslatorOpts &Opts);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_VARIANTCONDITIONS_H
