//===- Entry.h - The shader's entry, and what its passes share ------------===//

#ifndef DIRECTX_DXIL_ENTRY_H
#define DIRECTX_DXIL_ENTRY_H

#include "DirectX/DXIL/PrepareDXIL.h"
#include "DirectX/Errors.h"

#include "llvm/IR/IRBuilder.h"

namespace SPIRV::DXIL {

constexpr unsigned GroupSharedSpace = 3;
constexpr uint64_t MaxGroupSharedBytes = 32768;

/// Functions with this prefix stand for what only the second pass can make.
constexpr llvm::StringLiteral PlaceholderPrefix = "__dxil_";
/// i32 (i32 axis): the number of groups.
constexpr llvm::StringLiteral GroupCountName = "__dxil_group_count";
/// void (): a barrier that is asked to order accesses to buffers too.
constexpr llvm::StringLiteral BufferBarrierName = "__dxil_buffer_barrier";
/// i32 (): the number of dimensions.
constexpr llvm::StringLiteral DimensionsName = "__dxil_dimensions";

/// Chooses the kernel, and removes all that it does not need.
llvm::Expected<llvm::Function *> isolateKernel(llvm::Module &M,
                                               const Options &Opts);
/// Sets the triple, the stage and the group size, and gives the last.
llvm::Expected<GroupSize> markAsShader(llvm::Function &Kernel,
                                       const Options &Opts);

/// An error that quotes \p I.
llvm::Error cannotExpress(const llvm::Instruction &I, const llvm::Twine &Why);

/// Refuses any call that the back end does not know.
llvm::Error checkCalls(llvm::Function &Entry);
/// Refuses the other instructions and the types that DXIL lacks.
llvm::Error checkInstructions(llvm::Function &Entry);

/// Runs LLVM's passes, named as for opt.
llvm::Error runPasses(llvm::Module &M, llvm::StringRef Pipeline);

/// Moves a copy of \p I into each case of a switch on the i32 \p Selector, and
/// returns the copies. The last case is also the default.
llvm::SmallVector<llvm::Instruction *, 2>
copyForEachCase(llvm::Instruction &I, llvm::Value *Selector,
                llvm::ArrayRef<uint32_t> Cases);

/// The binding of register \p Register in space 0.
llvm::CallInst *createHandle(llvm::IRBuilderBase &B, llvm::Type *Handle,
                             uint32_t Register, llvm::StringRef Name);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_ENTRY_H
