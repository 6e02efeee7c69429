//===- PointerTrace.h - What each pointer points into, and where ----------===//

#ifndef DIRECTX_DXIL_POINTERTRACE_H
#define DIRECTX_DXIL_POINTERTRACE_H

#include "DirectX/DXIL/Entry.h"

#include "llvm/ADT/MapVector.h"

namespace SPIRV::DXIL {

/// A load, a store or an atomic, at an i32 byte offset from its object's start.
struct Access {
  llvm::Instruction *At;
  /// It may be a value that is yet to be replaced.
  llvm::WeakTrackingVH Offset;
};

struct TracedPointers {
  /// The key is the global or alloca that is reached, in the order of first
  /// use.
  llvm::MapVector<llvm::Value *, llvm::SmallVector<Access>> Accesses;
  /// The instructions that compute addresses, which only the accesses still
  /// use.
  llvm::SmallVector<llvm::Instruction *> Addresses;
};

/// Expands in aligned units each memmove that the translator would make a loop
/// over bytes, which a buffer cannot store.
llvm::Error expandLongMoves(llvm::Module &M);

/// Makes loads and stores of memcpy and its kin, and drops the hints that hold
/// on to pointers.
llvm::Error expandMemoryIntrinsics(llvm::Function &Entry);

/// Computes each pointer's offset beside it, and compares offsets instead.
llvm::Expected<TracedPointers> tracePointers(llvm::Function &Entry);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_POINTERTRACE_H
