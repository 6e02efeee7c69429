//===- DebugWriter.h - Debug info, in the same pass as the code -----------===//

#ifndef SPIRVWRITER_DEBUGINFO_DEBUGWRITER_H
#define SPIRVWRITER_DEBUGINFO_DEBUGWRITER_H

#include "SPIRVWriter/DebugInfo/Entities.h"

#include "llvm/IR/Dominators.h"

namespace llvm {
class DbgVariableRecord;
} // namespace llvm

namespace SPIRV {

/// This writer exists only for a module with a compile unit. It reports no
/// errors, and adds nothing to a function but debug instructions.
class DebugWriter {
public:
  using ValueIds = llvm::DenseMap<const llvm::Value *, Id>;

  /// This must run before the module's first id is allocated.
  explicit DebugWriter(ModuleWriter &W) : W(W), E(W) {}

  /// \p Known holds the values of \p F as they are written.
  void beginFunction(const llvm::Function &F, Id Result, const ValueIds &Known);
  /// Emits the records and the location of \p I, which is written next.
  void describe(const llvm::Instruction &I);
  void finish();

private:
  /// This is the scope and line that are in effect in the current block.
  struct Position {
    const llvm::DILocation *Location = nullptr, *InlinedAt = nullptr;
    const llvm::DIScope *Scope = nullptr;
    /// These are the files of the scope and of the line. File is zero without a
    /// line.
    Id ScopeFile = 0, File = 0;
    unsigned Line = 0, Column = 0;
  };

  void moveTo(const llvm::DILocation *Location);
  void setLine(Id File, unsigned Line, unsigned Column);
  void writeRecord(const llvm::DbgVariableRecord &Record);
  void writeDeclare(const llvm::DbgVariableRecord &Record, Id Variable);
  void writeAssignment(const llvm::DbgVariableRecord &Record, Id Variable);
  bool writeComponent(const llvm::DbgVariableRecord &Record, Id Variable);
  void writeValueList(const llvm::DbgVariableRecord &Record, Id Variable);
  void writeValue(Id Variable, Id Value, const llvm::DIExpression *Expression,
                  llvm::ArrayRef<Id> List = {});
  Id valueAt(const llvm::Value *V, const llvm::DbgVariableRecord &Record);

  ModuleWriter &W;
  DebugEmitter E;
  SourceWriter Sources{E};
  EntityWriter Entities{E, Sources};

  Position Current;
  /// These describe the current function.
  Id Function = 0;
  const ValueIds *Values = nullptr;
  std::optional<llvm::DominatorTree> Dominators;
};

} // namespace SPIRV

#endif // SPIRVWRITER_DEBUGINFO_DEBUGWRITER_H
