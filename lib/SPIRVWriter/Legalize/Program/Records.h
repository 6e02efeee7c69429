//===- Records.h - What these steps leave for a linker to undo ------------===//
//
// What the steps of this folder make of a module is right for that module
// alone. They leave link records, so that our linker can go back to the source.
// Other linkers cannot, so they are kept from joining what would go wrong.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVWRITER_LEGALIZE_PROGRAM_RECORDS_H
#define SPIRVWRITER_LEGALIZE_PROGRAM_RECORDS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/Support/Error.h"

namespace SPIRV {

namespace ProgramKey {
/// The function runs one entry of the list. The value is its priority.
inline constexpr llvm::StringLiteral Constructor = "constructor",
                                     Destructor = "destructor";
/// The name in the third field of that entry.
inline constexpr llvm::StringLiteral Data = "data";
/// The kernel runs such functions in order.
inline constexpr llvm::StringLiteral Sequence = "sequence";
/// The function gives variables the values that they had before any constructor
/// was evaluated.
inline constexpr llvm::StringLiteral Reset = "reset";
/// Calls of the function stand for llvm.trap, __cxa_guard_acquire,
/// __cxa_guard_release or __cxa_atexit.
inline constexpr llvm::StringLiteral Trap = "trap", Acquire = "acquire",
                                     Release = "release", Register = "register";
/// The number under which the function is registered to run at exit.
inline constexpr llvm::StringLiteral Handler = "handler";
/// The linkage that the symbol had in the source.
inline constexpr llvm::StringLiteral WasLinked = "was";
} // namespace ProgramKey

inline constexpr llvm::StringLiteral ConstructorList = "llvm.global_ctors",
                                     DestructorList = "llvm.global_dtors",
                                     GuardAcquire = "__cxa_guard_acquire",
                                     GuardRelease = "__cxa_guard_release",
                                     AtExit = "__cxa_atexit";
/// Takes a function and a 64-bit argument, whatever the size of a pointer.
inline constexpr llvm::StringLiteral RestoredAtExit = "__cxa_atexit.i64";
inline constexpr uint32_t DefaultPriority = 65535;
/// What is registered at run time precedes all of llvm.global_dtors.
inline constexpr uint32_t AtExitPriority = UINT32_MAX;

/// \name Keeping other linkers away
/// @{
bool canHideExport(const llvm::GlobalObject &Symbol);
/// Makes \p Symbol internal, so that its importers fail to link.
void hideExport(llvm::GlobalObject &Symbol);
/// Renames \p Symbol so that nothing defines it, unless a driver may.
void hideImport(llvm::GlobalObject &Symbol);
/// Both, for all symbols.
void hideInterface(llvm::Module &M);
/// Makes a second definition of the link-once \p Variable an error.
void forbidMerging(llvm::GlobalVariable &Variable);
void restoreInterface(llvm::Module &M);
/// @}

/// Gives a module that was read from SPIR-V the constructors, destructors,
/// guards, traps and symbols of its source.
llvm::Error restoreProgram(llvm::Module &M);

} // namespace SPIRV

#endif // SPIRVWRITER_LEGALIZE_PROGRAM_RECORDS_H
