//===- EntryPoints.h - Kernels, their modes and their interfaces ----------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_ENTRYPOINTS_H
#define SPIRVWRITER_EMIT_DECLARATIONS_ENTRYPOINTS_H

#include "SPIRV/Grammar.h"

#include "llvm/ADT/SetVector.h"

namespace llvm {
class Function;
} // namespace llvm

namespace SPIRV {

class ModuleWriter;

/// These flags name the operations of a function that matter for contraction. A
/// strict operation is one that lacks LLVM's "contract" flag.
struct FloatArithmetic {
  enum : unsigned {
    Adds = 1,
    AddsStrictly = 2,
    MultipliesStrictly = 4,
    /// The body is in another module.
    Unknown = 7
  };
};

class EntryPointWriter {
public:
  explicit EntryPointWriter(ModuleWriter &W) : W(W) {}

  /// Finds the kernels, constructors and destructors.
  void collect();
  bool contains(const llvm::Function &F) const { return Kernels.contains(&F); }
  void noteArithmetic(Id Function, unsigned Kinds);

  /// Writes the entry points and their modes, once all functions are written.
  void write();
  void addInterfaces();

private:
  void collectStructors(llvm::StringRef List, ExecutionMode Mode);
  void writeModes(const llvm::Function &Kernel, Id Function);
  void writeListedModes();
  void writeContraction();
  void writeArgumentStrings(const llvm::Function &Kernel);

  ModuleWriter &W;
  llvm::SetVector<const llvm::Function *> Kernels;
  /// These are in the order of Kernels.
  std::vector<Id> Functions;
};

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_ENTRYPOINTS_H
