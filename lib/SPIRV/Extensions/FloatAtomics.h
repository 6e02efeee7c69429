//===- FloatAtomics.h - What an atomic on each kind of float requires -----===//

#ifndef SPIRV_EXTENSIONS_FLOATATOMICS_H
#define SPIRV_EXTENSIONS_FLOATATOMICS_H

#include "SPIRV/Target.h"

namespace SPIRV {

enum class AtomicFloat { Half, Single, Double, BFloat, HalfVector };

struct FloatAtomicNeeds {
  Capability ForType;
  /// The other extensions only add types to this one's instruction.
  ExtensionID ForInstruction;
};

/// \p Opcode is an atomic sum, minimum or maximum.
inline FloatAtomicNeeds needsOfFloatAtomic(Op Opcode, AtomicFloat Type) {
  constexpr Capability Sums[] = {
      Capability::AtomicFloat16AddEXT, Capability::AtomicFloat32AddEXT,
      Capability::AtomicFloat64AddEXT, Capability::AtomicBFloat16AddINTEL,
      Capability::AtomicFloat16VectorNV};
  constexpr Capability Extremes[] = {
      Capability::AtomicFloat16MinMaxEXT, Capability::AtomicFloat32MinMaxEXT,
      Capability::AtomicFloat64MinMaxEXT, Capability::AtomicBFloat16MinMaxINTEL,
      Capability::AtomicFloat16VectorNV};
  if (Opcode == Op::AtomicFAddEXT)
    return {Sums[size_t(Type)], ExtensionID::SPV_EXT_shader_atomic_float_add};
  return {Extremes[size_t(Type)],
          ExtensionID::SPV_EXT_shader_atomic_float_min_max};
}

/// Returns whether the instruction is to be preferred to a compare-exchange
/// loop.
inline bool hasFloatAtomic(const Target &Allowed, Op Opcode, AtomicFloat Type) {
  FloatAtomicNeeds Needs = needsOfFloatAtomic(Opcode, Type);
  return Allowed.allows(Needs.ForType) &&
         Allowed.allows(Needs.ForInstruction) &&
         (Type != AtomicFloat::HalfVector ||
          Allowed.allowsByName(ExtensionID::SPV_NV_shader_atomic_fp16_vector));
}

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_FLOATATOMICS_H
