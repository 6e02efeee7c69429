//===- ShaderWriter.h - The seams of the emitter, for Vulkan --------------===//

#ifndef SPIRVWRITER_VULKAN_SHADERWRITER_H
#define SPIRVWRITER_VULKAN_SHADERWRITER_H

#include "Mapping/Calls/OperationInst.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Emit/ShaderSeams.h"

#include <set>

namespace SPIRV {

/// Writes what lowerForVulkan has left, and Mapping/ShaderIR.h describes.
class ShaderWriter final : public ShaderSeams {
public:
  explicit ShaderWriter(ModuleWriter &W);

  // MemoryModel.cpp
  MemoryModel memoryModel() const override {
    return IsSynchronized ? MemoryModel::Vulkan : W.Env.Memory;
  }
  Scope memoryScope(Scope Given) const override;
  Word semantics(Word Given, bool Loads, bool Stores) const override;

  // Variables.cpp
  Id writeVariable(const llvm::GlobalVariable &Variable) override;

  // Instructions.cpp
  std::optional<Id> writeInstruction(FunctionWriter &F,
                                     const llvm::Instruction &I) override;
  Id address(FunctionWriter &F, const llvm::Value &Pointer,
             Id Pointee) override;

  // FloatControls.cpp
  void keepPrecision(const llvm::Instruction &I, const Inst &Made) override;
  void writeModes(const llvm::Function &Kernel, Id Function) override;

  // Reflection.cpp
  void finish() override;

private:
  // MemoryModel.cpp
  MaskOperand accessOf(const llvm::Instruction &I, const llvm::Value &Pointer,
                       llvm::Align Alignment);
  Id writeBarrier(FunctionWriter &F, const llvm::CallInst &Call, Op Opcode);

  // Instructions.cpp
  std::optional<Id> writeBuiltin(FunctionWriter &F, const llvm::CallInst &Call);

  // Matrices.cpp
  std::optional<Id> writeMatrixCall(FunctionWriter &F,
                                    const llvm::CallInst &Call,
                                    const Operation &What);
  Id writeMatrixAccess(FunctionWriter &F, const llvm::CallInst &Call,
                       Op Opcode);
  Id firstElementAt(FunctionWriter &F, const llvm::Value &Address,
                    llvm::Type *Unit);

  ModuleWriter &W;
  OperationCache Operations;
  /// If set, work-items pass each other data through buffers or images. Only
  /// the Vulkan memory model can say that of a device address.
  bool IsSynchronized = false;
  /// These are the widths of float that need each mode of IEEE arithmetic.
  std::set<std::pair<ExecutionMode, Word>> FloatModes;
  /// This maps a type to the block that holds a run-time array of it.
  llvm::DenseMap<Id, Id> ArrayBlocks;
};

} // namespace SPIRV

#endif // SPIRVWRITER_VULKAN_SHADERWRITER_H
