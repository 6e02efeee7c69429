//===- Formulas.h - Keeps specialization constants unevaluated ------------===//

#ifndef SPIRVREADER_LINKING_FORMULAS_H
#define SPIRVREADER_LINKING_FORMULAS_H

#include "SPIRV/Entries.h"
#include "SPIRVBridge.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Metadata.h"

namespace SPIRV {

class ReaderState;

/// The reader gives each specialization constant its default. This class
/// replaces that with a formula, its unevaluated expression; see
/// Mapping/Linking/LinkedIR.h.
class FormulaReader {
public:
  /// Finds the constants that depend on a SpecId without a value in \p Opts,
  /// and takes them out of the array types and execution modes of \p M.
  /// \p Reached is empty if everything is read.
  llvm::Error prepare(SPIRVModule &M, llvm::BitVector &Reached,
                      const TranslatorOpts &Opts, uint64_t &SpecLengths);
  /// This runs after the globals are read, and before the code.
  llvm::Error open(ReaderState &R);
  void close(ReaderState &R);

private:
  struct Formula {
    /// This is null for what only instructions can compute.
    llvm::MDNode *Node = nullptr;
    llvm::Constant *Default = nullptr;
    /// This stands for the value while the code is read.
    std::unique_ptr<llvm::Value, llvm::ValueDeleter> Placeholder;
    unsigned Depth = 0;
    bool HasAddresses = false;
  };

  llvm::Error classify(const SPIRVModule &M, const Inst &I,
                       const TranslatorOpts &Opts);
  llvm::Error refuseFixedUses(const SPIRVModule &M,
                              const llvm::BitVector &Reached) const;
  llvm::Error refuseUsesOutsideCode(const SPIRVModule &M,
                                    const llvm::BitVector &Reached) const;
  llvm::Error replaceLengths(SPIRVModule &M, uint64_t &SpecLengths);
  bool usesAny(const SPIRVModule &M, const Inst &I) const;
  void spell(ReaderState &R, const Inst &I, Formula &Made) const;
  llvm::Expected<llvm::MDNode *> nodeOf(Id Constant, const Inst &User) const;
  llvm::Error attach(ReaderState &R) const;

  llvm::MapVector<Id, Formula> Formulas;
  /// The size of these types depends on a formula.
  llvm::DenseSet<Id> OpenTypes;
  /// This maps each formula that is an array length to its placeholder number.
  llvm::MapVector<Id, Id> Lengths;
  llvm::SmallVector<const OpExecutionMode *, 0> Modes;
  /// The result is to be a shader, so the constants become friendly calls.
  bool IsForShader = false;
};

} // namespace SPIRV

#endif // SPIRVREADER_LINKING_FORMULAS_H
