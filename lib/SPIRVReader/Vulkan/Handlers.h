//===- Handlers.h - The instructions that a shader reads its own way ------===//
//
// Each handler checks its operands, as those of the core do.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVREADER_VULKAN_HANDLERS_H
#define SPIRVREADER_VULKAN_HANDLERS_H

#include "SPIRVReader/Code/Instructions.h"
#include "SPIRVReader/Vulkan/ShaderState.h"

namespace SPIRV {

using ValueOrError = llvm::Expected<llvm::Value *>;

// Addresses.cpp
ValueOrError readShaderChain(ReaderState &R, const Inst &I);
ValueOrError readShaderCopy(ReaderState &R, const Inst &I);
ValueOrError readArrayLength(ReaderState &R, const Inst &I);
ValueOrError readShaderPointerDifference(ReaderState &R, const Inst &I);
/// Returns the pointer whose length \p I measures, and the type of its block.
std::pair<Id, Id> measuredBy(const SPIRVModule &M, const Inst &I);
/// Refuses code that lets a pointer part from its Place.
llvm::Error checkPlaces(ShaderState &S, const InstList &Code);

// Accesses.cpp
ValueOrError readShaderVariable(ReaderState &R, const Inst &I);
ValueOrError readShaderLoad(ReaderState &R, const Inst &I);
ValueOrError readShaderStore(ReaderState &R, const Inst &I);
ValueOrError readShaderMemoryCopy(ReaderState &R, const Inst &I);
ValueOrError readMatrixAccess(ReaderState &R, const Inst &I);
/// Stores \p Object as OpStore would.
llvm::Error emitStore(ShaderState &S, Id Pointer, Id Type, llvm::Value *Object,
                      const MaskOperand &Access = {});
/// Emits \p Body for each number from \p First up to \p End, all of 64 bits.
llvm::Error emitLoop(ReaderState &R, llvm::Value *First, uint64_t End,
                     llvm::Value *Step,
                     llvm::function_ref<llvm::Error(llvm::Value *)> Body);

// Builtins.cpp
/// Reads a shader's builtin, or one lane of it, as a value of \p Ty.
ValueOrError emitShaderBuiltin(ShaderState &S, BuiltIn Which, llvm::Type *Ty,
                               llvm::Value *Lane);
/// Reads a kernel's builtin, with the type that OpenCL gives it.
llvm::Value *emitKernelBuiltin(ReaderState &R, BuiltIn Which,
                               llvm::Value *Lane = nullptr);

// Functions.cpp
ValueOrError readShaderCall(ReaderState &R, const Inst &I);

// DebugVariables.cpp
/// Shows a debugger the Private variables of the function that has been read.
void declareDebugVariables(ShaderState &S, Id Function);

// Synchronization.cpp
ValueOrError readShaderAtomic(ReaderState &R, const Inst &I);
ValueOrError readShaderBarrier(ReaderState &R, const Inst &I);
void emitLocalBarrier(ReaderState &R);

// Subgroups.cpp
bool isSubgroupOperation(Op Opcode);
ValueOrError readSubgroupOperation(ReaderState &R, const Inst &I);

// Images.cpp
ValueOrError readImagePair(ReaderState &R, const Inst &I);
ValueOrError readImageOperation(ReaderState &R, const Inst &I);
/// Returns the sampled image of two handles.
llvm::Value *pairHandles(ReaderState &R, llvm::Value *Image,
                         llvm::Value *Sampler);
inline bool usesSampler(Op Opcode) {
  return Opcode == Op::ImageSampleExplicitLod ||
         Opcode == Op::ImageSampleProjExplicitLod;
}

// Math.cpp
ValueOrError readGLSLInstruction(ReaderState &R, const Inst &I);
ValueOrError readRemainder(ReaderState &R, const Inst &I);
ValueOrError readQuantize(ReaderState &R, const Inst &I);

// Rounding.cpp
bool roundsTowardsZero(const ShaderState &S, const Inst &I);
ValueOrError readTowardsZero(ReaderState &R, const Inst &I);
llvm::Value *narrowTowardsZero(llvm::IRBuilderBase &B, llvm::Value *Wide,
                               llvm::Type *Ty);

// MatrixInverse.cpp
/// \p Matrix is an array of two to four columns, each as long as the array.
llvm::Value *emitDeterminant(llvm::IRBuilderBase &B, llvm::Value *Matrix);
llvm::Value *emitInverse(llvm::IRBuilderBase &B, llvm::Value *Matrix);

// Instructions.cpp
/// Returns the instruction that lists what \p I replicates.
llvm::Expected<const Inst *> spellOutReplicate(ReaderState &R, const Inst &I);

} // namespace SPIRV

#endif // SPIRVREADER_VULKAN_HANDLERS_H
