//===- Composites.h - Vectors, arrays and structs as values ---------------===//

#ifndef SPIRVREADER_CODE_COMPOSITES_H
#define SPIRVREADER_CODE_COMPOSITES_H

#include "SPIRVReader/Code/Instructions.h"

namespace SPIRV {

llvm::Expected<llvm::Value *> readCompositeExtract(ReaderState &R,
                                                   const ResolvedInst &I);
llvm::Expected<llvm::Value *> readCompositeInsert(ReaderState &R,
                                                  const ResolvedInst &I);
llvm::Expected<llvm::Value *> readCompositeConstruct(ReaderState &R,
                                                     const ResolvedInst &I);
llvm::Expected<llvm::Value *> readDynamicLane(ReaderState &R,
                                              const ResolvedInst &I);
llvm::Expected<llvm::Value *> readShuffle(ReaderState &R,
                                          const ResolvedInst &I);
llvm::Expected<llvm::Value *> readCopy(ReaderState &R, const ResolvedInst &I);

/// Counts an aggregate's members or a vector's lanes. Other types have none.
uint64_t countMembers(const llvm::Type *Ty);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_COMPOSITES_H
