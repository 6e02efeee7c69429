//===- Slice.h - A part of a binary that decodes by itself ----------------===//

#ifndef SPIRV_SLICE_H
#define SPIRV_SLICE_H

#include "SPIRV/BinaryIndex.h"
#include "SPIRV/Module.h"

#include "llvm/ADT/BitVector.h"

namespace SPIRV {

/// A slice holds some definitions, their remarks, and all that these use.
/// Building and decoding it touches no other instruction.
class Slice {
public:
  explicit Slice(const BinaryIndex &Index);

  void reach(Id Used) {
    if (Used && Used < Reached.size() && !Reached[Used]) {
      Reached.set(Used);
      Pending.push_back(Used);
    }
  }
  /// Adds every declaration and every function's header, without reaching them.
  void keepOutline();

  /// Adds what has been reached, and what that uses. \p Visit sees each
  /// function and each variable outside one.
  void close(llvm::function_ref<void(Id)> Visit = nullptr);
  /// Does the same, but adds only the header of a function unless
  /// \p NeedsBody.
  void closeOverHeaders(
      llvm::function_ref<bool(const BinaryIndex::Function &)> NeedsBody);

  /// This has a bit for each id below the index's bound.
  const llvm::BitVector &reached() const { return Reached; }
  size_t sizeInWords() const { return Skipped.size() - Skipped.count(); }

  /// Ids and word offsets stay those of the whole binary.
  llvm::Expected<std::unique_ptr<SPIRVModule>> decode() const;

private:
  using Place = BinaryIndex::Place;

  void keep(Place Begin, Place End) { Skipped.reset(Begin, End); }
  Place endOfGlobal(Place Where) const;
  void add(Place Begin, Place End);
  void reachOperands(UndecodedInst I);
  void addDefinition(Id Result, bool WithBody);

  const BinaryIndex &Index;
  llvm::BitVector Reached;
  /// This has a bit for each word.
  llvm::BitVector Skipped;
  llvm::SmallVector<Id> Pending;
};

} // namespace SPIRV

#endif // SPIRV_SLICE_H
