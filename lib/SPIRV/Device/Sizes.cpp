//===- Sizes.cpp - The bytes that variables take --------------------------===//

#include "SPIRV/Device/Rules.h"

#include "SPIRV/Entries.h"

#include "llvm/Support/Alignment.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// Types are added in the module's order, so their parts are known.
class TypeSizes {
public:
  explicit TypeSizes(const SPIRVModule &M) : M(M) {}

  void add(const Inst &I) {
    if (I.token().Class == InstClass::TypeDeclaration && I.result())
      Known.try_emplace(I.result(), measure(I));
  }
  uint64_t bytesOf(Id Type) const { return Known.lookup(Type).Bytes; }

private:
  struct Size {
    uint64_t Bytes = 0;
    Align Alignment;
  };

  /// Sizes stop growing here, so that their sums do not overflow.
  static uint64_t times(uint64_t Bytes, uint64_t Count) {
    return std::min(SaturatingMultiply(Bytes, Count), uint64_t(1) << 40);
  }

  static Size alignedToItself(uint64_t Bytes) {
    Bytes = PowerOf2Ceil(std::max<uint64_t>(Bytes, 1));
    return {Bytes, Align(Bytes)};
  }

  Size measureStruct(const OpTypeStruct &Struct) const {
    bool IsPacked = M.hasDecoration(Struct.result(), Decoration::CPacked);
    Size Whole;
    for (Id Member : Struct.members()) {
      Size Part = Known.lookup(Member);
      Align Alignment = IsPacked ? Align() : Part.Alignment;
      Whole.Bytes = times(alignTo(Whole.Bytes, Alignment) + Part.Bytes, 1);
      Whole.Alignment = std::max(Whole.Alignment, Alignment);
    }
    return {alignTo(Whole.Bytes, Whole.Alignment), Whole.Alignment};
  }

  Size measure(const Inst &Type) const {
    switch (Type.opcode()) {
    case Op::TypeInt:
    case Op::TypeFloat:
      return alignedToItself(Type.operand(0) / 8);
    case Op::TypeVector:
      return alignedToItself(times(bytesOf(Type.operand(0)), Type.operand(1)));
    case Op::TypeMatrix:
    case Op::TypeArray: {
      const auto *Array = dyn_cast<OpTypeArray>(&Type);
      const auto *Length = M.find<OpConstant>(Array ? Array->length() : 0);
      uint64_t Count = Length ? Length->lowBits() : Array ? 1 : Type.operand(1);
      Size Element = Known.lookup(Type.operand(0));
      return {times(Element.Bytes, Count), Element.Alignment};
    }
    case Op::TypeStruct:
      return measureStruct(cast<OpTypeStruct>(Type));
    case Op::TypeBool:
      return alignedToItself(1);
    default:
      return alignedToItself(
          OpMemoryModel::of(M).addressing() == AddressingModel::Physical32 ? 4
                                                                           : 8);
    }
  }

  const SPIRVModule &M;
  DenseMap<Id, Size> Known;
};

} // namespace

MapVector<Id, uint64_t> measureVariables(const SPIRVModule &M,
                                         StorageClass Storage) {
  TypeSizes Types(M);
  MapVector<Id, uint64_t> Sizes;
  for (const Inst *I : M.section(Section::Globals)) {
    Types.add(*I);
    if (const auto *Variable = dyn_cast<OpVariable>(I);
        Variable && Variable->storage() == Storage)
      Sizes[I->result()] = Types.bytesOf(Variable->dataType(M));
  }
  return Sizes;
}

} // namespace SPIRV
