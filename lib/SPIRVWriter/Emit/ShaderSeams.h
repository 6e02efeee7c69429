//===- ShaderSeams.h - Where the emitter writes a shader differently ------===//

#ifndef SPIRVWRITER_EMIT_SHADERSEAMS_H
#define SPIRVWRITER_EMIT_SHADERSEAMS_H

#include "SPIRV/Grammar.h"

#include <optional>

namespace llvm {
class Function;
class GlobalVariable;
class Instruction;
class Value;
} // namespace llvm

namespace SPIRV {

class FunctionWriter;
class Inst;

/// The emitter calls these instead of its own code for a kernel.
class ShaderSeams {
public:
  virtual ~ShaderSeams() = default;

  virtual MemoryModel memoryModel() const = 0;
  /// A variable may need an explicit layout, or a specialized length.
  virtual Id writeVariable(const llvm::GlobalVariable &Variable) = 0;

  /// Returns nothing if \p I is to be written as in a kernel.
  virtual std::optional<Id> writeInstruction(FunctionWriter &F,
                                             const llvm::Instruction &I) = 0;
  /// Returns the SPIR-V pointer through which to access a \p Pointee.
  virtual Id address(FunctionWriter &F, const llvm::Value &Pointer,
                     Id Pointee) = 0;
  /// These translate a scope and memory semantics from OpenCL's model.
  virtual Scope memoryScope(Scope Given) const = 0;
  virtual Word semantics(Word Given, bool Loads, bool Stores) const = 0;
  /// \p Made is one of the instructions that \p I became.
  virtual void keepPrecision(const llvm::Instruction &I, const Inst &Made) = 0;

  /// These are called once all functions are written.
  virtual void writeModes(const llvm::Function &Kernel, Id Function) = 0;
  virtual void finish() = 0;
};

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_SHADERSEAMS_H
