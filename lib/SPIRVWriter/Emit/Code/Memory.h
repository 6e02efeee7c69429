//===- Memory.h - Variables, loads, stores, copies and atomics ------------===//

#ifndef SPIRVWRITER_EMIT_CODE_MEMORY_H
#define SPIRVWRITER_EMIT_CODE_MEMORY_H

#include "SPIRV/Grammar.h"

namespace llvm {
class AllocaInst;
class Instruction;
class LoadInst;
class MemCpyInst;
class MemSetInst;
class StoreInst;
class Value;
} // namespace llvm

namespace SPIRV {

class FunctionWriter;
class ModuleWriter;

/// Reports an error if \p Pointer points into read-only memory.
bool checkWritable(ModuleWriter &W, const llvm::Value *Pointer);

Id writeAlloca(FunctionWriter &F, const llvm::AllocaInst &Slot);
Id writeLoad(FunctionWriter &F, const llvm::LoadInst &Load);
Id writeStore(FunctionWriter &F, const llvm::StoreInst &Store);
Id writeCopy(FunctionWriter &F, const llvm::MemCpyInst &Copy);
/// Writes a memset whose value and size are constant.
Id writeFill(FunctionWriter &F, const llvm::MemSetInst &Fill);
/// \p I is an atomic load or store, an atomicrmw, a cmpxchg or a fence.
Id writeAtomic(FunctionWriter &F, const llvm::Instruction &I);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_CODE_MEMORY_H
