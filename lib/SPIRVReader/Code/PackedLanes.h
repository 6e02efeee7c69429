//===- PackedLanes.h - Pointers to lanes of less than a byte --------------===//

#ifndef SPIRVREADER_CODE_PACKEDLANES_H
#define SPIRVREADER_CODE_PACKEDLANES_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Returns whether \p Ty is a vector whose lanes have no addresses of their own
/// in LLVM.
inline bool hasPackedLanes(const llvm::Type *Ty) {
  return Ty->isVectorTy() && Ty->getScalarSizeInBits() % CHAR_BIT != 0;
}

/// Whether \p I computes the address of one such lane.
bool addressesPackedLane(const llvm::Instruction &I);

/// Makes each access to one such lane an access to its whole vector.
llvm::Error accessPackedLanes(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_PACKEDLANES_H
