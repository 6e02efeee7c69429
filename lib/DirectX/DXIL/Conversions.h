//===- Conversions.h - Rounded and saturated conversions ------------------===//

#ifndef DIRECTX_DXIL_CONVERSIONS_H
#define DIRECTX_DXIL_CONVERSIONS_H

#include "DirectX/DXIL/Term.h"
#include "Mapping/Calls/FriendlyCalls.h"

namespace SPIRV::DXIL {

llvm::Value *resizeInteger(Term X, unsigned Width, bool FromSigned,
                           bool ToSigned, bool Saturates);
llvm::Value *realToInteger(Term X, llvm::Type *To, bool IsSigned,
                           bool Saturates);
/// Builds the conversion \p What. Returns null if Direct3D cannot round that
/// way.
llvm::Value *convert(Term X, llvm::Type *To, const Operation &What);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_CONVERSIONS_H
