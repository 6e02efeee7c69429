//===- Metadata.h - Checked access to metadata ----------------------------===//
//
// LLVM's verifier ignores the metadata that we read, so any of it may be absent
// or have any shape. Each of these takes null, and any index.
//
//===----------------------------------------------------------------------===//

#ifndef IR_METADATA_H
#define IR_METADATA_H

#include "llvm/IR/Constants.h"
#include "llvm/IR/Metadata.h"
#include "llvm/IR/Module.h"

namespace SPIRV {

inline llvm::Metadata *operandAt(const llvm::MDNode *Node, unsigned At) {
  return Node && At < Node->getNumOperands() ? Node->getOperand(At).get()
                                             : nullptr;
}

inline const llvm::MDNode *nodeAt(const llvm::MDNode *Node, unsigned At) {
  return llvm::dyn_cast_if_present<llvm::MDNode>(operandAt(Node, At));
}

template <typename Kind = llvm::Constant>
const Kind *constantAt(const llvm::MDNode *Node, unsigned At) {
  return llvm::mdconst::dyn_extract_or_null<Kind>(operandAt(Node, At));
}

/// Returns the operand if it is an integer that fits in 32 bits.
inline std::optional<uint32_t> wordAt(const llvm::MDNode *Node, unsigned At) {
  const auto *Number = constantAt<llvm::ConstantInt>(Node, At);
  if (!Number || !Number->getValue().isIntN(32))
    return std::nullopt;
  return Number->getZExtValue();
}

/// Returns the operand if it is a string, and otherwise an empty string.
inline llvm::StringRef textAt(const llvm::MDNode *Node, unsigned At) {
  const auto *Text =
      llvm::dyn_cast_if_present<llvm::MDString>(operandAt(Node, At));
  return Text ? Text->getString() : "";
}

inline llvm::SmallVector<const llvm::MDNode *, 1>
namedNodes(const llvm::Module &M, llvm::StringRef Name) {
  if (const llvm::NamedMDNode *Named = M.getNamedMetadata(Name))
    return {Named->op_begin(), Named->op_end()};
  return {};
}

} // namespace SPIRV

#endif // IR_METADATA_H
