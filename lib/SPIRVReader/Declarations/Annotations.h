//===- Annotations.h - Decorations, as LLVM's annotations -----------------===//

#ifndef SPIRVREADER_DECLARATIONS_ANNOTATIONS_H
#define SPIRVREADER_DECLARATIONS_ANNOTATIONS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Adds a row to llvm.global.annotations, which finishAnnotations makes.
void annotateSymbol(ReaderState &R, llvm::GlobalObject &Symbol,
                    llvm::StringRef Text);
llvm::Error finishAnnotations(ReaderState &R);

/// Adds a row for the hints of \p Target that front ends spell as text.
void annotateSymbolWithHints(ReaderState &R, llvm::GlobalObject &Symbol,
                             Id Target);

/// These return the value for later code to use. LLVM annotates only pointers
/// and integers.
llvm::Value *annotateValue(ReaderState &R, llvm::Value *V,
                           llvm::StringRef Text);
llvm::Value *annotateValueWithHints(ReaderState &R, llvm::Value *V, Id Target);
/// Annotates the value, even where it is the address of a variable.
llvm::Value *annotatedCopy(ReaderState &R, llvm::Value *V,
                           llvm::StringRef Text);

/// LLVM annotates no types, so a member's text goes on each address of it.
void noteMemberAnnotations(ReaderState &R, const llvm::Type &Struct, Id Source);
llvm::Expected<llvm::Value *> annotateMember(ReaderState &R,
                                             llvm::Value *Address,
                                             const llvm::Type &Struct,
                                             Word Member);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_ANNOTATIONS_H
