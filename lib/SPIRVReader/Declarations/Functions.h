//===- Functions.h - Function headers and their attributes ----------------===//

#ifndef SPIRVREADER_DECLARATIONS_FUNCTIONS_H
#define SPIRVREADER_DECLARATIONS_FUNCTIONS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

inline bool hasBody(const InstList &Code) {
  return llvm::any_of(Code, llvm::IsaPred<OpLabel>);
}

llvm::SmallVector<Id> parametersOf(const InstList &Code);

llvm::AttributeSet readFunctionControl(ReaderState &R, Word Control,
                                       bool IsDefined);

/// Makes an llvm::Function for each selected function. A definition gets an
/// empty entry block.
llvm::Error declareFunctions(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_FUNCTIONS_H
