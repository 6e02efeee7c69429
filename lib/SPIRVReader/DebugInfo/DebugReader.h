//===- DebugReader.h - Debug info, in the same pass as the code -----------===//

#ifndef SPIRVREADER_DEBUGINFO_DEBUGREADER_H
#define SPIRVREADER_DEBUGINFO_DEBUGREADER_H

#include "SPIRVReader/DebugInfo/Entities.h"

#include "llvm/IR/ValueHandle.h"

namespace SPIRV {

/// This object exists only for a module with a debug set or a line. It reports
/// no errors: what it cannot read is left out, with a warning.
class DebugReader {
public:
  explicit DebugReader(ReaderState &R) : R(R) {}

  /// Reads a line or a non-semantic instruction inside a block.
  static void read(ReaderState &R, const Inst &I);
  /// Lines and scopes end with their block.
  void endBlock();
  /// This must run while the function's ids still have their values.
  void endFunction();
  size_t longestPath() const { return Entities.longestPath(); }

  // These are two of the reader's phases.
  static llvm::Error readEntities(ReaderState &R);
  static llvm::Error finish(ReaderState &R);

private:
  /// The instructions so far in the block have set this position.
  struct Position {
    llvm::DILocalScope *Scope = nullptr;
    llvm::DILocation *InlinedAt = nullptr;
    /// The scope lies in this function.
    const llvm::DISubprogram *Function = nullptr;
    llvm::DIFile *File = nullptr;
    Word Line = 0, Column = 0;
  };
  /// A debug record waits until its function ends, as it may name a value
  /// defined later.
  struct PendingRecord {
    DebugInst Source;
    llvm::DILocation *Location;
    /// The record follows this instruction, or else starts this block.
    llvm::WeakVH Anchor;
  };

  void read(const DebugInst &I);
  bool claim(llvm::DISubprogram *Subprogram);
  void setScope(Id Scope, Id InlinedAt);
  void setLine(Id File, Word Line, Word Column);
  llvm::DILocation *location();
  void addRecord(const DebugInst &I);
  llvm::Metadata *operandOf(const DebugInst &I,
                            llvm::DIExpression *&Expression);
  void insert(const PendingRecord &Record);

  ReaderState &R;
  SourceReader Sources{R};
  EntityReader Entities{R, Sources};
  /// If the module has no scopes, each function gets an artificial one.
  bool HasOnlyLines = true;
  llvm::SmallPtrSet<const llvm::DISubprogram *, 16> Claimed;

  /// This subprogram describes the current function.
  llvm::DISubprogram *Own = nullptr;
  Position Current;
  std::vector<PendingRecord> Records;
  /// The last file is cached, as lines seldom change their file.
  Id LastFileName = 0;
  llvm::DIFile *LastFile = nullptr;
};

} // namespace SPIRV

#endif // SPIRVREADER_DEBUGINFO_DEBUGREADER_H
