//===- Constants.h - Constants, and their specialization ------------------===//

#ifndef SPIRVREADER_DECLARATIONS_CONSTANTS_H
#define SPIRVREADER_DECLARATIONS_CONSTANTS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

inline bool isScalarSpecConstant(const Inst &I) {
  return llvm::is_contained(
      {Op::SpecConstant, Op::SpecConstantTrue, Op::SpecConstantFalse},
      I.opcode());
}

/// Reads a constant of \p Ty. Returns null for one that only code can compute,
/// and which deferConstant has therefore recorded.
llvm::Expected<llvm::Constant *> readConstant(ReaderState &R, const Inst &I,
                                              llvm::Type *Ty);

/// Defers \p Recipe, which is then emitted as an instruction wherever its
/// result is used. Returns null.
llvm::Constant *deferConstant(ReaderState &R, const Inst &Recipe);

/// Emits a deferred constant, unless the current block has it already.
llvm::Expected<llvm::Value *> materializeConstant(ReaderState &R, Id Constant);

/// LLVM prints and stores a constant by walking all of it, at each use.
llvm::Error checkConstantUses(ReaderState &R);

llvm::Expected<llvm::Value *> emitSampler(ReaderState &R,
                                          const OpConstantSampler &I);
/// \p Bits is a value of OpenCL C's sampler_t.
llvm::Value *emitLiteralSampler(ReaderState &R, Word Bits);

/// Returns a literal number, whose low word comes first, cut to \p Width bits.
llvm::APInt numberFromWords(unsigned Width, llvm::ArrayRef<Word> Literal);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_CONSTANTS_H
