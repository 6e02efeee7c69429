//===- Splitter.h - Replaces each value of some types by its parts --------===//

#ifndef LOWERING_TYPES_SPLITTER_H
#define LOWERING_TYPES_SPLITTER_H

#include "Lowering/Types/Pieces.h"
#include "Lowering/Types/Types.h"

#include <optional>

namespace llvm {
class DbgVariableRecord;
} // namespace llvm

namespace SPIRV {

/// A part has a type, and holds these bits of the whole in memory.
struct PartShape {
  llvm::Type *Ty;
  uint64_t OffsetInBits;
  uint64_t SizeInBits;
};
using PartShapes = llvm::SmallVector<PartShape, 4>;

/// Walks a function, and splits its phis, selects and debug records. A subclass
/// says what the parts of a type are, and rewrites the other instructions.
class Splitter {
public:
  Splitter(llvm::Function &F, TypeScan &Scan);
  virtual ~Splitter() = default;

  void run();

protected:
  /// This holds a result's parts, or nothing to keep the instruction as it is.
  using Rewritten = std::optional<Values>;

  virtual bool splits(llvm::Type *Ty) = 0;
  virtual PartShapes shapesOf(llvm::Type *Ty) = 0;
  virtual Values split(llvm::Value *Whole) = 0;
  virtual llvm::Value *join(llvm::Type *Ty,
                            llvm::ArrayRef<llvm::Value *> Parts) = 0;
  /// This version handles only loads and stores, through the next two.
  virtual Rewritten rewrite(llvm::Instruction &I);
  /// These versions require that no two parts share a byte.
  virtual Values load(llvm::LoadInst &Load);
  virtual void store(llvm::StoreInst &Store);
  /// Whether to rewrite \p I: by default, if an operand or the result is split.
  virtual bool concerns(llvm::Instruction &I);

  /// A value that is not split is its own only part.
  Values partsOf(llvm::Value *V);
  Values freezeParts(llvm::Value *Whole);

  TypeScan &Scan;
  PieceBuilder B;

private:
  Rewritten dispatch(llvm::Instruction &I);
  void visit(llvm::Instruction &I);
  void completePhi(llvm::PHINode &Phi);
  void describeParts(llvm::DbgVariableRecord &Record);

  llvm::Function &F;
  llvm::DenseMap<llvm::Value *, Values> Parts;
  llvm::SmallVector<llvm::Instruction *> Replaced;
};

} // namespace SPIRV

#endif // LOWERING_TYPES_SPLITTER_H
