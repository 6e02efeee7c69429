//===- DeadBlocks.h - Erases unreachable blocks ---------------------------===//

#ifndef IR_DEADBLOCKS_H
#define IR_DEADBLOCKS_H

#include "llvm/IR/Function.h"

namespace SPIRV {

/// Returns whether there were any. Unlike LLVM's function for this, it does not
/// search a phi once for each block that it loses.
bool eraseUnreachableBlocks(llvm::Function &F);

} // namespace SPIRV

#endif // IR_DEADBLOCKS_H
