//===- BlockOrder.h - The order in which blocks are written ---------------===//

#ifndef IR_BLOCKORDER_H
#define IR_BLOCKORDER_H

#include <vector>

namespace llvm {
class BasicBlock;
class Function;
} // namespace llvm

namespace SPIRV {

/// Returns the reachable blocks of \p F, each after a predecessor and so after
/// its dominators (SPIR-V 2.16.1). Otherwise their order is kept.
std::vector<const llvm::BasicBlock *> orderBlocks(const llvm::Function &F);

} // namespace SPIRV

#endif // IR_BLOCKORDER_H
