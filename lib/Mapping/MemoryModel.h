//===- MemoryModel.h - Scopes, orders and fence flags, both ways ----------===//
//
// A function with a builder takes and returns an i32. A constant gives a
// constant, and a run-time value gives code.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_MEMORYMODEL_H
#define MAPPING_MEMORYMODEL_H

#include "SPIRV/Grammar.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/AtomicOrdering.h"

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace SPIRV {

/// This is OpenCL C's memory_scope, with clang's values.
enum class MemoryScope : Word {
  WorkItem,
  WorkGroup,
  Device,
  AllDevices,
  SubGroup
};

/// This is OpenCL C's memory_order, with clang's values.
enum class MemoryOrder : Word {
  Relaxed,
  Consume,
  Acquire,
  Release,
  AcquireRelease,
  SequentiallyConsistent
};

/// These are OpenCL C's cl_mem_fence_flags, with clang's values.
struct FenceFlags {
  enum Bit : Word { Local = 1, Global = 2, Image = 4 };
};

/// A load cannot release, and a store cannot acquire.
enum class Access { Load, Store, Both };

/// A scope that the other language lacks becomes the widest one.
llvm::Value *scopeFromOpenCL(llvm::IRBuilderBase &B, llvm::Value *OpenCLScope);
llvm::Value *scopeToOpenCL(llvm::IRBuilderBase &B, llvm::Value *SPIRVScope);

/// Returns the ordering bits of \p Order that mean something for \p Kind.
llvm::Value *semanticsFromOrder(llvm::IRBuilderBase &B, llvm::Value *Order,
                                Access Kind = Access::Both);
llvm::Value *orderFromSemantics(llvm::IRBuilderBase &B, llvm::Value *Semantics);

llvm::Value *semanticsFromFenceFlags(llvm::IRBuilderBase &B,
                                     llvm::Value *Flags);
llvm::Value *fenceFlagsFromSemantics(llvm::IRBuilderBase &B,
                                     llvm::Value *Semantics);

/// Maps an LLVM syncscope. An unknown name gives the widest scope.
Scope scopeNamed(llvm::StringRef SyncScopeName);
llvm::SyncScope::ID syncScopeOf(llvm::LLVMContext &Context, Scope Where);
llvm::AtomicOrdering orderingOf(Word Semantics);

/// Returns the storage-class bits for an atomic through a pointer into
/// \p Space. An ordering without any would order nothing.
Word storageSemanticsOf(unsigned Space);

} // namespace SPIRV

#endif // MAPPING_MEMORYMODEL_H
