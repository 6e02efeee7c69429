//===- Records.h - What these steps leave for a linker to undo ------------===//
//
// The steps of this folder assume that the module is the whole program. They
// leave link records, so that our linker can undo them. Other linkers cannot,
// so symbols are hidden to make an unsafe link fail.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_PROGRAM_RECORDS_H
#define LOWERING_PROGRAM_RECORDS_H

#include "Mapping/Linking/ProgramRecords.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/Support/Error.h"

namespace SPIRV {

inline constexpr llvm::StringLiteral ConstructorList = "llvm.global_ctors",
                                     DestructorList = "llvm.global_dtors",
                                     GuardAcquire = "__cxa_guard_acquire",
                                     GuardRelease = "__cxa_guard_release",
                                     AtExit = "__cxa_atexit";
/// This takes a function and a 64-bit argument, whatever the size of a pointer.
inline constexpr llvm::StringLiteral RestoredAtExit = "__cxa_atexit.i64";
inline constexpr uint32_t DefaultPriority = 65535;
/// What is registered at run time precedes all of llvm.global_dtors.
inline constexpr uint32_t AtExitPriority = UINT32_MAX;

/// \name Making unsafe links fail in other linkers
/// @{
bool canHideExport(const llvm::GlobalObject &Symbol);
/// Makes \p Symbol internal, so that its importers fail to link.
void hideExport(llvm::GlobalObject &Symbol);
/// Renames \p Symbol so that nothing defines it, unless a driver may.
void hideImport(llvm::GlobalObject &Symbol);
/// Hides all exports and imports of \p M.
void hideInterface(llvm::Module &M);
/// Makes a second definition of the link-once \p Variable an error.
void forbidMerging(llvm::GlobalVariable &Variable);
/// Together, these keep spirv-link from joining a module that calls through
/// pointers with one whose pointers are not safe to call.
void announceIndirectCalls(llvm::Module &M);
void forbidIndirectCallers(llvm::Module &M);
void restoreInterface(llvm::Module &M);
/// @}

/// Gives a module that was read from SPIR-V the constructors, destructors,
/// guards, traps and symbols of its source. \p Imported has the names that
/// other modules ask for.
llvm::Error restoreProgram(llvm::Module &M, const llvm::StringSet<> &Imported);

} // namespace SPIRV

#endif // LOWERING_PROGRAM_RECORDS_H
