//===- BuiltinTable.h - OpenCL C's builtins and their instructions --------===//
//
// The writer finds rows by name and the reader by opcode. Each takes the first
// row whose slots fit the types at hand.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_OPENCL_BUILTINTABLE_H
#define MAPPING_OPENCL_BUILTINTABLE_H

#include "Mapping/Calls/FriendlyCalls.h"
#include "Mapping/OpenCL/BuiltinNames.h"

namespace SPIRV {

/// A shape selects the code that translates a builtin. The slots of a Direct
/// row are the operands of its instruction; those of the others are the
/// builtin's parameters.
enum class Shape : uint8_t {
#define SHAPE(Name) Name,
#include "Mapping/OpenCL/BuiltinShapes.def"
};

/// "Gen" is the specification's gentype: the scalar or vector type that tells
/// a builtin's overloads apart.
enum class SlotKind : uint8_t {
  // These operands have no parameter. The slot or the name gives the value.
  Fixed,
  FixedSize,
  Group,
  Reduction,
  Rounding,
  /// The slot's value selects one of the numbers in the name.
  Number,
  Lanes,

  Void,
  Bool,
  /// This is an int in OpenCL C, and a bool in SPIR-V.
  Truth,
  /// The slot's value is the number of lanes, which have 32 bits.
  Int,
  Long,
  Size,
  /// The slot's value is the opcode of the type.
  Opaque,
  /// The code for the row's shape checks this type.
  Unchecked,

  Gen,
  GenOrScalar,
  Element,
  /// This is any vector of Gen's elements, but the same in each such slot.
  Elements,
  /// These are integers with Gen's lanes, and its width, twice that, or 32 or
  /// 16 bits.
  Bits,
  Doubled,
  Ints,
  IntsOrScalar,
  Shorts,
  /// SPIR-V has bools with Gen's lanes, and OpenCL C has an int or a mask.
  Relation,

  // For a pointer, the slot's value has a bit for each address space allowed.
  GenPointer,
  ElementPointer,
  IntsPointer,
  HalfPointer,
  BytePointer,
  /// This may point to any scalar or vector.
  DataPointer,
  EventPointer,
  DeviceEventPointer
};

/// A slot describes a parameter, an operand or a result.
struct Slot {
  enum Flag : uint16_t {
    Unsigned = 1 << 0,
    Const = 1 << 1,
    VoidPointee = 1 << 2,
    /// The row is only for names that are mangled with the slot's sign.
    ExactSign = 1 << 3,
    Optional = 1 << 4,
    /// SPIR-V takes only a constant.
    Constant = 1 << 5,
    /// The pointer is cast to the generic address space for OpenCL C 2.0.
    Generic = 1 << 6,
    // These flags apply to pipes.
    Readable = 1 << 7,
    Writable = 1 << 8,
    // These flags apply to images.
    HasLevels = 1 << 9,
    HasSamples = 1 << 10
  };
  static constexpr uint8_t InOrder = 0xFF;

  constexpr bool isImplied() const { return Kind <= SlotKind::Lanes; }
  constexpr bool isPointer() const { return Kind >= SlotKind::GenPointer; }
  constexpr bool has(Flag Wanted) const { return Flags & Wanted; }

  SlotKind Kind = SlotKind::Void;
  uint16_t Value = 0;
  uint16_t Flags = 0;
  /// This is the position in OpenCL C's call.
  uint8_t Parameter = InOrder;
};

/// This is an Operation without decorations, small enough for a table.
struct OperationCode {
  constexpr OperationCode() = default;
  constexpr OperationCode(Op Opcode) : Opcode(Opcode) {}
  constexpr OperationCode(OpenCLStd Instruction)
      : Opcode(Op::ExtInst), Number(uint16_t(Instruction)) {}
  constexpr OperationCode(BuiltIn Variable)
      : Opcode(Op::Variable), Number(uint16_t(Variable)) {}
  /// No row holds GLSL.std.450, whose numbers are also those of OpenCL.std.
  OperationCode(const Operation &What)
      : Opcode(What.IsGLSL ? Op::Nop : What.Opcode), Number(What.Number) {}

  Operation operation() const;
  uint32_t key() const { return uint32_t(Opcode) << 16 | Number; }
  explicit operator bool() const { return Opcode != Op::Nop; }
  bool operator==(OperationCode Other) const { return key() == Other.key(); }

  Op Opcode = Op::Nop;
  uint16_t Number = 0;
};

/// This gives a builtin's operation for each class of Gen. It is OpNop where
/// the builtin has no overload.
struct OperationChoice {
  template <typename Code>
  constexpr OperationChoice(Code Always)
      : Signed(Always), Unsigned(Always), Float(Always) {}
  constexpr OperationChoice(OperationCode Signed, OperationCode Unsigned,
                            OperationCode Float)
      : Signed(Signed), Unsigned(Unsigned), Float(Float) {}

  bool dependsOnSign() const { return !(Signed == Unsigned); }

  OperationCode Signed, Unsigned, Float;
};

struct OpenCLBuiltin {
  enum Flag : uint8_t {
    // These flags restrict Gen.
    Scalar = 1 << 0,
    Vector = 1 << 1,
    UpToFourLanes = 1 << 2,
    FromThreeLanes = 1 << 3,
    UpTo32Bits = 1 << 4,
    From32Bits = 1 << 5,
    Only32Bits = UpTo32Bits | From32Bits,
    /// The reader never produces this row.
    Alias = 1 << 6,
    /// If the instruction is not allowed, the call stays for the driver.
    OrImport = 1 << 7
  };
  static constexpr unsigned MaxSlots = 10;

  constexpr OpenCLBuiltin(llvm::StringLiteral Name, OperationChoice Does,
                          Slot Result, std::initializer_list<Slot> Slots,
                          unsigned Flags = 0, Shape Form = Shape::Direct)
      : Name(Name), Does(Does), Result(Result), Flags(Flags), Form(Form) {
    for (Slot Next : Slots)
      append(Next);
  }

  constexpr void append(Slot Next) {
    if (!Next.isImplied() && Next.Parameter == Slot::InOrder)
      Next.Parameter = NumParameters;
    NumParameters += !Next.isImplied();
    AllSlots[NumSlots++] = Next;
  }

  llvm::ArrayRef<Slot> slots() const { return {AllSlots, NumSlots}; }
  bool has(Flag Wanted) const { return Flags & Wanted; }
  /// Clang calls its own helpers, and printf, by their plain names.
  bool isMangled() const {
    return !Name.starts_with("__") && Form != Shape::Printf;
  }

  /// The name is a pattern, as BuiltinNames.h describes.
  llvm::StringLiteral Name;
  OperationChoice Does;
  Slot Result;
  Slot AllSlots[MaxSlots] = {};
  uint8_t NumSlots = 0, NumParameters = 0, Flags;
  Shape Form;
};

llvm::ArrayRef<OpenCLBuiltin> allOpenCLBuiltins();

/// Returns the rows that the reader may produce for \p What, in the table's
/// order.
llvm::ArrayRef<const OpenCLBuiltin *> findOpenCLBuiltins(OperationCode What);

/// Clang calls this with the bits of a constant sampler.
inline constexpr llvm::StringLiteral SamplerInitializerName =
    "__translate_sampler_initializer";

/// Returns what OpenCL C adds to the result of \p Query, OpImageQueryOrder or
/// OpImageQueryFormat. These are the values of CL_R and CL_SNORM_INT8.
constexpr Word firstChannelValue(Op Query) {
  return Query == Op::ImageQueryOrder ? 0x10B0 : 0x10D0;
}

} // namespace SPIRV

#endif // MAPPING_OPENCL_BUILTINTABLE_H
