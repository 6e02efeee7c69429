//===- MergedFunctions.h - Calls of functions that LLVM has merged --------===//
//
// LLVM's MergeFunctions, which rustc runs, takes a pointer for an integer of
// its size. So a function may be called with either in the other's place.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_IMPORT_MERGEDFUNCTIONS_H
#define LOWERING_IMPORT_MERGEDFUNCTIONS_H

#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

/// Returns one type for all the signatures whose functions may be merged.
llvm::FunctionType *mergedType(llvm::FunctionType *Ty,
                               const llvm::DataLayout &Layout);

/// Calls \p Callee as if it took \p Arguments and returned \p Result, which
/// must make the same merged type as its own.
llvm::Value *callMerged(llvm::IRBuilderBase &B, llvm::Function &Callee,
                        llvm::ArrayRef<llvm::Value *> Arguments,
                        llvm::Type *Result);

} // namespace SPIRV

#endif // LOWERING_IMPORT_MERGEDFUNCTIONS_H
