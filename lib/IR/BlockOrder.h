//===- BlockOrder.h - The order in which blocks are written ---------------===//

#ifndef IR_BLOCKORDER_H
#define IR_BLOCKORDER_H

#include <vector>

namespace llvm {
class BasicBlock;
class Function;
} // namespace llvm

namespace SPIRV {

/// The reachable blocks of \p F, each after one of its predecessors and hence
/// after its dominators, and otherwise in the order of the source.
std::vector<const llvm::BasicBlock *> orderBlocks(const llvm::Function &F);

} // namespace SPIRV

#endif // IR_BLOCKORDER_H
