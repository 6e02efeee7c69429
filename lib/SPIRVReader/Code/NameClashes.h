//===- NameClashes.h - Keeps builtins apart from user functions -----------===//

#ifndef SPIRVREADER_CODE_NAMECLASHES_H
#define SPIRVREADER_CODE_NAMECLASHES_H

#include "Mapping/Calls/FriendlyCalls.h"
#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Notes the names that the module imports and exports, which no builtin may
/// take.
void findLinkedNames(ReaderState &R);

/// Erases the code for \p What if it calls one of those names, and returns
/// whether it did. The code lies between \p Before, which is null at the start
/// of a block, and the insertion point. The functions that were declared for
/// it follow \p Last.
bool retractClash(ReaderState &R, const Operation &What,
                  llvm::Instruction *Before, llvm::Function &Last);

/// Renames the local symbols that have the names of builtins.
void reclaimBuiltinNames(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_NAMECLASHES_H
