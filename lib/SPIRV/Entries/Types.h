//===- Types.h - Type declarations ----------------------------------------===//

#ifndef SPIRV_ENTRIES_TYPES_H
#define SPIRV_ENTRIES_TYPES_H

#include "SPIRV/Builder.h"

namespace SPIRV {

inline bool declaresType(Op Opcode) {
  if (Opcode >= Op::TypeVoid && Opcode <= Op::TypePipe)
    return true;
  const Token &Grammar = tokenOf(Opcode);
  return Grammar.HasResult && !Grammar.HasType &&
         Grammar.name().starts_with("Type");
}

struct OpTypeVoid : Entry<Op::TypeVoid> {
  static Id create(Builder &B) { return B.share(Op::TypeVoid, 0, {}); }
};

struct OpTypeBool : Entry<Op::TypeBool> {
  static Id create(Builder &B) { return B.share(Op::TypeBool, 0, {}); }
};

struct OpTypeInt : Entry<Op::TypeInt> {
  Word width() const { return operand(0); }
  static Id create(Builder &B, Word Width, Word Signedness = 0) {
    return B.share(Op::TypeInt, 0, {Width, Signedness});
  }
};

struct OpTypeFloat : Entry<Op::TypeFloat> {
  Word width() const { return operand(0); }
  /// Returns nothing for IEEE 754.
  std::optional<FPEncoding> encoding() const {
    if (std::optional<Word> Encoding = optionalOperand(1))
      return FPEncoding(*Encoding);
    return std::nullopt;
  }
  static Id create(Builder &B, Word Width) {
    return B.share(Op::TypeFloat, 0, {Width});
  }
  static Id create(Builder &B, Word Width, FPEncoding Encoding) {
    return B.share(Op::TypeFloat, 0, {Width, Encoding});
  }
};

struct OpTypeVector : Entry<Op::TypeVector> {
  Id element() const { return operand(0); }
  Word length() const { return operand(1); }
  static Id create(Builder &B, Id Element, Word Length) {
    return B.share(Op::TypeVector, 0, {Element, Length});
  }
};

struct OpTypeMatrix : Entry<Op::TypeMatrix> {
  Id column() const { return operand(0); }
  Word columns() const { return operand(1); }
};

struct OpTypeImage : Entry<Op::TypeImage> {
  Id sampledType() const { return operand(0); }
  Dim dim() const { return Dim(operand(1)); }
  bool isArrayed() const { return operand(3); }
  bool isMultisampled() const { return operand(4); }
  /// Returns the operands from Dim to Image Format, and any access qualifier.
  llvm::ArrayRef<Word> properties() const { return operandsFrom(1); }
  AccessQualifier access() const {
    return AccessQualifier(
        optionalOperand(7).value_or(Word(AccessQualifier::ReadOnly)));
  }
  static Id create(Builder &B, Id SampledType,
                   llvm::ArrayRef<Word> Properties) {
    return B.share(Op::TypeImage, 0, {SampledType, Properties});
  }
};

struct OpTypeSampledImage : Entry<Op::TypeSampledImage> {
  Id image() const { return operand(0); }
  static Id create(Builder &B, Id Image) {
    return B.share(Op::TypeSampledImage, 0, {Image});
  }
};

struct OpTypeArray : Entry<Op::TypeArray> {
  Id element() const { return operand(0); }
  Id length() const { return operand(1); }
  static Id create(Builder &B, Id Element, Id Length) {
    return B.share(Op::TypeArray, 0, {Element, Length});
  }
};

struct OpTypeStruct : Entry<Op::TypeStruct> {
  llvm::ArrayRef<Id> members() const { return operands(); }
  /// Structs are never shared: each may get a name and decorations.
  static Id create(Builder &B, llvm::ArrayRef<Id> Members) {
    return B.declare(Op::TypeStruct, 0, {Members});
  }
};

struct OpTypeOpaque : Entry<Op::TypeOpaque> {
  llvm::StringRef name() const { return stringOperand(0); }
  static Id create(Builder &B, llvm::StringRef Name) {
    return B.share(Op::TypeOpaque, 0, {Name});
  }
};

struct OpTypePointer : Entry<Op::TypePointer, Op::TypeUntypedPointerKHR> {
  StorageClass storage() const { return StorageClass(operand(0)); }
  /// Returns zero for an untyped pointer.
  Id pointee() const { return optionalOperand(1).value_or(0); }
  static Id create(Builder &B, StorageClass Storage, Id Pointee) {
    return B.share(Op::TypePointer, 0, {Storage, Pointee});
  }
  static Id createUntyped(Builder &B, StorageClass Storage) {
    return B.share(Op::TypeUntypedPointerKHR, 0, {Storage});
  }
};

struct OpTypeForwardPointer : Entry<Op::TypeForwardPointer> {
  Id pointer() const { return operand(0); }
  StorageClass storage() const { return StorageClass(operand(1)); }
};

struct OpTypeFunction : Entry<Op::TypeFunction> {
  Id returnType() const { return operand(0); }
  llvm::ArrayRef<Id> parameters() const { return operandsFrom(1); }
  static Id create(Builder &B, Id Return, llvm::ArrayRef<Id> Parameters) {
    return B.share(Op::TypeFunction, 0, {Return, Parameters});
  }
};

} // namespace SPIRV

#endif // SPIRV_ENTRIES_TYPES_H
