//===- Memory.h - Variables, accesses and addresses -----------------------===//

#ifndef SPIRVREADER_CODE_MEMORY_H
#define SPIRVREADER_CODE_MEMORY_H

#include "SPIRVReader/Code/Instructions.h"

namespace SPIRV {

/// Makes the variable that \p I declares. \p Initializer may be zero.
llvm::Expected<llvm::Value *> readLocalVariable(ReaderState &R, const Inst &I,
                                                llvm::Type *Contents,
                                                Id Initializer);

llvm::Expected<llvm::Value *> readLoad(ReaderState &R, const ResolvedInst &I);
llvm::Expected<llvm::Value *> readStore(ReaderState &R, const ResolvedInst &I);
llvm::Expected<llvm::Value *> readCopyMemory(ReaderState &R,
                                             const ResolvedInst &I);
llvm::Expected<llvm::Value *> readAccessChain(ReaderState &R,
                                              const ResolvedInst &I);
llvm::Expected<llvm::Value *> readPointerDifference(ReaderState &R,
                                                    const ResolvedInst &I);
llvm::Expected<llvm::Value *> readSizeOf(ReaderState &R, const Inst &I);
llvm::Expected<llvm::Value *> readLifetime(ReaderState &R,
                                           const ResolvedInst &I);

/// This describes an access chain of any kind.
struct AddressChain {
  llvm::Type *Pointee;
  llvm::Value *Base;
  llvm::ArrayRef<llvm::Value *> Indices;
  /// If this is set, the first index steps over whole pointees.
  bool HasElement;
  bool IsInBounds;
  bool IsUntyped = false;
};

llvm::Expected<llvm::Value *> emitAddress(ReaderState &R,
                                          const AddressChain &Chain);

/// Ends a function. If one of its lifetime markers was dropped, the others
/// might leave an object dead while it is in use, so they go too.
void finishLifetimes(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_MEMORY_H
