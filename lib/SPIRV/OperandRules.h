//===- OperandRules.h - The types that each instruction takes -------------===//
//
// The grammar says only that an operand is an id. These rules add what the
// prose of the specifications says of its type.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_OPERANDRULES_H
#define SPIRV_OPERANDRULES_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

/// A rule says what one slot of an instruction must be. Slot zero is the
/// result, and the others are its ids in order, not counting scopes and memory
/// semantics.
struct TypeRule {
  enum Kind : uint8_t { Bool = 1, Int = 2, Float = 4, Pointer = 8 };
  enum class Shape : uint8_t { Any, Scalar, Vector };
  /// This says what the type shares with that of another slot.
  enum class Shares : uint8_t {
    Nothing,
    Type,
    Lanes,
    LanesAndWidth,
    Component
  };
  /// In Bits, this stands for the width of a pointer.
  static constexpr uint8_t AddressBits = 1;

  /// A scalar, or a vector's lanes, may have these kinds. Zero allows any type.
  uint8_t Kinds = 0;
  Shape Form = Shape::Any;
  /// These are the required width and lane count. Zero allows any.
  uint8_t Bits = 0, Lanes = 0;
  Shares Shared = Shares::Nothing;
  uint8_t Other = 0;
  /// Unless this is zero, the slot is a pointer into one of these storage
  /// classes, each as a bit, and the other members describe its pointee.
  uint16_t Storage = 0;
  /// This opcode must declare the type. OpNop allows any.
  Op Declaration = Op::Nop;
  bool IsConstant = false;
  /// The operand is a count, so an integer of another width can be converted.
  bool IsCount = false;

  /// Returns Bits, with the width of an address resolved.
  unsigned widthIn(const SPIRVModule &M) const;
};

/// These are empty for an instruction without rules. Slots past the end of a
/// list may have any type.
llvm::ArrayRef<TypeRule> rulesOf(Op Opcode);
llvm::ArrayRef<TypeRule> rulesOf(OpenCLStd Instruction);

/// This rule holds for a scope, and for memory semantics.
inline constexpr TypeRule WordRule = [] {
  TypeRule Rule{TypeRule::Int, TypeRule::Shape::Scalar, 32};
  Rule.IsCount = true;
  return Rule;
}();

inline bool takesNoSlot(OperandKind Kind) {
  return Kind == OperandKind::IdScope || Kind == OperandKind::IdMemorySemantics;
}

/// Checks \p I, a core instruction or one of OpenCL.std, against the rules and
/// against what the specifications say of its constants and literals. The
/// message continues a sentence whose subject is the instruction.
llvm::Error verifyOperands(const SPIRVModule &M, const Inst &I);

} // namespace SPIRV

#endif // SPIRV_OPERANDRULES_H
