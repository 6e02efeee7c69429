//===- ListedDecorations.h - Entries of !spirv.Decorations ----------------===//

#ifndef MAPPING_LISTEDDECORATIONS_H
#define MAPPING_LISTEDDECORATIONS_H

#include "IR/Metadata.h"
#include "SPIRV/Grammar.h"

#include "llvm/IR/Instruction.h"

namespace SPIRV {

inline std::optional<uint64_t> numberInEntry(const llvm::MDNode *Entry,
                                             unsigned At) {
  if (const auto *Number = constantAt<llvm::ConstantInt>(Entry, At))
    return Number->getLimitedValue();
  return std::nullopt;
}

/// Returns null if \p I lists no such decoration.
inline const llvm::MDNode *findListedDecoration(const llvm::Instruction &I,
                                                Decoration Kind) {
  if (const llvm::MDNode *List = I.hasMetadataOtherThanDebugLoc()
                                     ? I.getMetadata("spirv.Decorations")
                                     : nullptr)
    for (const llvm::Metadata *Next : List->operands())
      if (const auto *Entry = llvm::dyn_cast_if_present<llvm::MDNode>(Next);
          numberInEntry(Entry, 0) == Word(Kind))
        return Entry;
  return nullptr;
}

inline std::optional<FPRoundingMode>
listedRounding(const llvm::Instruction &I) {
  std::optional<uint64_t> Mode =
      numberInEntry(findListedDecoration(I, Decoration::FPRoundingMode), 1);
  if (Mode && Mode <= Word(FPRoundingMode::RTN))
    return FPRoundingMode(*Mode);
  return std::nullopt;
}

} // namespace SPIRV

#endif // MAPPING_LISTEDDECORATIONS_H
