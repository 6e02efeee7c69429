//===- Loops.h - Loop controls, as llvm.loop metadata ---------------------===//

#ifndef SPIRVREADER_CODE_LOOPS_H
#define SPIRVREADER_CODE_LOOPS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

struct LoopHint {
  const OpLoopMerge *Source;
  /// Block held the instruction, and Header starts the loop.
  llvm::BasicBlock *Block, *Header;
};

/// Puts each hint on the back edges of its loop, once \p F is complete.
llvm::Error attachLoopHints(ReaderState &R, llvm::Function &F,
                            llvm::ArrayRef<LoopHint> Hints);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_LOOPS_H
