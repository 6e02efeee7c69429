//===- Symbols.h - Resolves symbols among the inputs of a link ------------===//

#ifndef INTERFACES_LINK_SYMBOLS_H
#define INTERFACES_LINK_SYMBOLS_H

#include "Interfaces/Link/Unit.h"

namespace SPIRV {

/// The table knows the definitions of all inputs before any binary is read.
class SymbolTable {
public:
  /// Fails if a symbol is defined twice.
  static llvm::Expected<SymbolTable> of(LinkUnits Units);

  bool defines(llvm::StringRef Name) const;

  /// Makes the binaries read only what a kernel or an input in IR reaches.
  llvm::Error selectReached(LinkUnits Units);

private:
  struct Symbol {
    /// These definitions in binaries are not yet known to be needed.
    llvm::SmallVector<std::pair<LinkUnit *, Id>, 1> Unreached;
    const LinkUnit *Strong = nullptr;
  };

  llvm::StringMap<Symbol> Symbols;
};

/// Renames the declarations of builtins that would bind to a user's function,
/// or to another overload.
void separateBuiltins(LinkUnits Units, const SymbolTable &Table);

/// The writer gives a suffix to a user's function that is named like a builtin.
/// Where some input defines the function, this gives all its names the suffix.
void bindUserFunctions(LinkUnits Units);

/// Fails if a binary and another input disagree on a function's signature, or
/// on what kind of thing a symbol is. Pointees and the types of variables do
/// not count.
llvm::Error checkSymbolTypes(LinkUnits Units);

} // namespace SPIRV

#endif // INTERFACES_LINK_SYMBOLS_H
