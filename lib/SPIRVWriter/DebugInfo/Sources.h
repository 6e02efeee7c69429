//===- Sources.h - Source files, their checksums and their text -----------===//

#ifndef SPIRVWRITER_DEBUGINFO_SOURCES_H
#define SPIRVWRITER_DEBUGINFO_SOURCES_H

#include "SPIRVWriter/DebugInfo/Emitter.h"

#include "llvm/ADT/MapVector.h"

namespace SPIRV {

class SourceWriter {
public:
  explicit SourceWriter(DebugEmitter &E) : E(E) {}

  struct File {
    /// Path is an OpString, and Source a DebugSource.
    Id Path = 0, Source = 0;
  };
  /// A null \p Wanted gives a file without a name.
  File get(const llvm::DIFile *Wanted);
  /// Declares the files, after everything that refers to them is written.
  void finish();

private:
  using TextsBySource = llvm::DenseMap<Id, std::string>;

  std::string textOf(const llvm::DIFile &Described);
  void declare(const llvm::DIFile *Described, File Ids, llvm::StringRef Text);
  void dropShortTexts(TextsBySource &Texts);

  DebugEmitter &E;
  llvm::MapVector<const llvm::DIFile *, File> Files;
};

} // namespace SPIRV

#endif // SPIRVWRITER_DEBUGINFO_SOURCES_H
