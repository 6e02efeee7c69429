//===- Tables.h - Replacing many entries of large constants ---------------===//

#ifndef IR_TABLES_H
#define IR_TABLES_H

#include "llvm/IR/Constants.h"

namespace SPIRV {

/// Prepares for the uses of each of \p Old to be replaced. One at a time, LLVM
/// would rebuild a large aggregate once for each entry that changes. This
/// rebuilds each such table once, with what \p ReplacementOf returns in place
/// of any constant. A replacement may itself need replacing.
void rebuildTables(
    llvm::ArrayRef<llvm::Constant *> Old,
    llvm::function_ref<llvm::Constant *(llvm::Constant *)> ReplacementOf);

} // namespace SPIRV

#endif // IR_TABLES_H
