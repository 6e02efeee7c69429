//===- Memory.h - Memory without casts or pointer arithmetic --------------===//
//
// A pointer that is kept or passed on is a 64-bit integer: a device address, or
// a tag and an offset into an array of words. Casts between address spaces
// leave it as it is, and null is zero.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_SHADER_MEMORY_MEMORY_H
#define LOWERING_SHADER_MEMORY_MEMORY_H

#include "Lowering/Steps.h"
#include "Mapping/AddressSpaces.h"

namespace llvm {
class IRBuilderBase;
class MemIntrinsic;
} // namespace llvm

namespace SPIRV {

/// The high word of a pointer into private or local memory. No device address
/// has these, as its top bits are all equal.
enum class PointerTag : uint32_t { Private = 0x7FFF0001, Local = 0x7FFF0002 };

/// Returns the high word of \p Pointer.
llvm::Value *tagOf(llvm::IRBuilderBase &B, llvm::Value *Pointer);

/// This is local memory whose size the host gives in a specialization constant.
struct LocalArgument {
  llvm::GlobalVariable *Object;
  uint32_t SpecId;
  /// The constant counts elements of this many bytes, as lowerVariables finds.
  uint32_t ElementSize = 1;
};

/// Makes loads and stores of memcpy, memmove and memset.
void expandCopies(llvm::Function &F);
void expandCopy(llvm::MemIntrinsic &Call);
/// Makes plain IR of the __spirv_ calls that cast, compare or copy pointers.
void expandPointerOperations(llvm::Module &M, StepContext Context);

/// Moves all private and local objects into variables of ShaderSpace. Any other
/// access is then one of device memory.
void lowerVariables(llvm::Module &M,
                    llvm::MutableArrayRef<LocalArgument> Arguments,
                    StepContext Context);
/// Keeps a driver from running a load of device memory that no work-item runs.
void protectGuardedLoads(llvm::Function &F, StepContext Context);
/// Computes addresses as integers, and leaves only accesses of aligned scalars
/// and vectors.
void lowerDeviceMemory(llvm::Function &F, Reporter &Report);

} // namespace SPIRV

#endif // LOWERING_SHADER_MEMORY_MEMORY_H
