//===- ProgramRecords.h - Link records of constructors and traps ----------===//

#ifndef MAPPING_LINKING_PROGRAMRECORDS_H
#define MAPPING_LINKING_PROGRAMRECORDS_H

#include "llvm/ADT/StringRef.h"

namespace SPIRV {

namespace ProgramKey {
/// The function runs a constructor or destructor. The value is its priority.
inline constexpr llvm::StringLiteral Constructor = "constructor",
                                     Destructor = "destructor";
/// The value names the data in that entry of llvm.global_ctors or _dtors.
inline constexpr llvm::StringLiteral Data = "data";
/// The kernel runs such functions in order.
inline constexpr llvm::StringLiteral Sequence = "sequence";
/// Each call of the function names a variable, and a copy of it from before any
/// constructor was evaluated. Null stands for zeros.
inline constexpr llvm::StringLiteral Reset = "reset";
/// The function holds those calls.
inline constexpr llvm::StringLiteral ResetList = "resets";
/// Calls of the function stand for llvm.trap, __cxa_guard_acquire,
/// __cxa_guard_release or __cxa_atexit.
inline constexpr llvm::StringLiteral Trap = "trap", Acquire = "acquire",
                                     Release = "release", Register = "register";
/// The value is the number under which the function is registered to run at
/// exit.
inline constexpr llvm::StringLiteral Handler = "handler";
/// The function returns false, and in a link stands for true.
inline constexpr llvm::StringLiteral InLink = "linking";
/// The function returns true, and in a link whether what it calls is defined.
inline constexpr llvm::StringLiteral Exists = "exists";
/// This starts each key whose value is another name of the variable.
inline constexpr llvm::StringLiteral Alias = "alias.";
/// The variable exists only to clash with another module's.
inline constexpr llvm::StringLiteral Clash = "clash";
/// The value is the symbol's linkage in the source, or empty if external.
inline constexpr llvm::StringLiteral WasLinked = "was";
} // namespace ProgramKey

/// This ends the name of an import that other linkers must not resolve. Their
/// message about the undefined symbol thus gives the remedy.
inline constexpr llvm::StringLiteral HiddenImport = ".needs_llvm_spirv_link";
/// This ends the name of a hidden definition whose own name has to stay taken.
inline constexpr llvm::StringLiteral HiddenDefinition = ".hidden";

inline llvm::StringRef unhiddenImport(llvm::StringRef Name) {
  Name.consume_back(HiddenImport);
  return Name;
}

} // namespace SPIRV

#endif // MAPPING_LINKING_PROGRAMRECORDS_H
