//===- Library.h - Bodies for the C library's functions -------------------===//

#ifndef LOWERING_EXPAND_LIBRARY_LIBRARY_H
#define LOWERING_EXPAND_LIBRARY_LIBRARY_H

#include "Lowering/Steps.h"

#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

/// A builder in the empty entry block of a function that was only declared.
class LibraryBody : public llvm::IRBuilder<> {
public:
  explicit LibraryBody(llvm::Function &F)
      : IRBuilder(llvm::BasicBlock::Create(F.getContext(), "", &F)), F(F) {}

  llvm::Value *arg(unsigned Index) const { return F.getArg(Index); }

  llvm::Function &F;
};

/// Builds a function's body, and returns its result, or null if it has none.
using BodyBuilder = llvm::Value *(LibraryBody &);

// Strings.cpp
BodyBuilder defineMemCmp, defineStrCmp, defineStrLen, defineMemChr,
    defineStrChr, defineStrCpy, defineStpCpy, defineMemCpy, defineMemMove,
    defineMemSet;

// ComplexNumbers.cpp
BodyBuilder defineComplexProduct, defineComplexQuotient;

} // namespace SPIRV

#endif // LOWERING_EXPAND_LIBRARY_LIBRARY_H
