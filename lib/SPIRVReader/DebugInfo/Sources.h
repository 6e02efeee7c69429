//===- Sources.h - Source files, their checksums and their text -----------===//

#ifndef SPIRVREADER_DEBUGINFO_SOURCES_H
#define SPIRVREADER_DEBUGINFO_SOURCES_H

#include "Mapping/DebugInfo/DebugTables.h"

#include "llvm/ADT/DenseMap.h"

namespace SPIRV {

class ReaderState;

class SourceReader {
public:
  explicit SourceReader(ReaderState &R);

  /// Takes each DebugSource and DebugSourceContinued, in order.
  void add(const DebugInst &I, const DebugFlavour &Flavour);
  /// \p Name is a DebugSource, or the OpString of a path. Returns null for any
  /// other id, and for a file without a name.
  llvm::DIFile *get(Id Name);

private:
  struct File {
    llvm::StringRef Path;
    std::optional<llvm::DIFile::ChecksumInfo<llvm::StringRef>> Checksum;
    llvm::SmallVector<llvm::StringRef, 1> Pieces;
    llvm::DIFile *Made = nullptr;
  };

  ReaderState &R;
  llvm::DenseMap<uint64_t, File> Files;
  Id Last = 0;
};

} // namespace SPIRV

#endif // SPIRVREADER_DEBUGINFO_SOURCES_H
