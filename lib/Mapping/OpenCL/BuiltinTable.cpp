//===- BuiltinTable.cpp - One row for each builtin of OpenCL C ------------===//

#include "Mapping/OpenCL/BuiltinTable.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/OpenCL/AvcNames.h"
#include "Mapping/OpenCL/BuiltinSlots.h"

#include "llvm/ADT/DenseMap.h"

namespace SPIRV {
namespace {

using namespace slots;
using Row = OpenCLBuiltin;
using Name = llvm::StringLiteral;
using Slots = std::initializer_list<Slot>;
using Std = OpenCLStd;

constexpr Row shaped(Shape Form, Name N, OperationChoice Does, Slot Result,
                     Slots Parameters, unsigned Flags = 0) {
  return {N, Does, Result, Parameters, Flags, Form};
}
constexpr Row alias(Row Base) {
  Base.Flags |= Row::Alias;
  return Base;
}
constexpr Row orImport(Row Base) {
  Base.Flags |= Row::OrImport;
  return Base;
}
constexpr Row unary(Name N, Std Does) { return {N, floats(Does), Gen, {Gen}}; }
constexpr Row binary(Name N, Std Does) {
  return {N, floats(Does), Gen, {Gen, Gen}};
}
constexpr Row integer(Name N, Std Signed, Std Unsigned) {
  return {N, ints(Signed, Unsigned), Gen, {Gen, Gen}};
}
constexpr Row geometric(Name N, Std Does, Slot Result, Slots Operands) {
  return {N, floats(Does), Result, Operands, Row::UpToFourLanes};
}
constexpr Row classify(Name N, Op Does) {
  return {N, floats(Does), Relation, {Gen}};
}
constexpr Row compare(Name N, Op Does) {
  return {N, floats(Does), Relation, {Gen, Gen}};
}
constexpr Row perDimension(Name N, BuiltIn Variable) {
  return shaped(Shape::WorkItem, N, Variable, Size, {UInt});
}
constexpr Row variable(Name N, BuiltIn Variable, Slot Type = UInt) {
  return shaped(Shape::WorkItem, N, Variable, Type, {});
}
constexpr Row storeHalves(Name N, Std Does, unsigned Flags) {
  Flags |= Row::From32Bits;
  if (Does == Std::VstoreHalfR || Does == Std::VstoreHalfnR ||
      Does == Std::VstoreaHalfnR)
    return {N, floats(Does), Void, {Gen, Size, HalfPointer, Rounding}, Flags};
  return {N, floats(Does), Void, {Gen, Size, HalfPointer}, Flags};
}
constexpr Row loadHalves(Name N, Std Does) {
  return {N,
          floats(Does),
          Gen,
          {Size, HalfSource, Lanes},
          Row::Vector | Row::Only32Bits};
}
constexpr Row legacyAtomic(Name N, OperationChoice Does,
                           Slots Parameters = {GenPointer, Gen}) {
  return shaped(Shape::LegacyAtomic, N, Does, Gen, Parameters, Row::Scalar);
}
constexpr Row atomic(Name N, OperationChoice Does, Slot Result = Gen,
                     Slots Parameters = {GenPointer, Gen, maybe(Int),
                                         maybe(Int)}) {
  return shaped(Shape::Atomic, N, Does, Result, Parameters, Row::Scalar);
}
constexpr Row collective(Name N, OperationChoice Does, Slot Value = Gen,
                         Slot Group = NamedGroup) {
  return {N, Does, Value, {Group, Reduction, Value}};
}
constexpr Row nonUniform(Name N, OperationChoice Does, Slot Value = Gen) {
  return collective(N, Does, Value, SubGroup);
}
constexpr Row clustered(Name N, OperationChoice Does, Slot Value = Gen) {
  return {
      N,
      Does,
      Value,
      {SubGroup, fixed(GroupOperation::ClusteredReduce), Value, ClusterSize}};
}
constexpr Row countBallot(Name N, GroupOperation Which) {
  return {N,
          Op::GroupNonUniformBallotBitCount,
          UInt,
          {SubGroup, fixed(Which), Ballot}};
}
constexpr Row shuffle(Name N, Op Does) {
  return {N, Does, Gen, {SubGroup, Gen, UInt}};
}
/// SPIR-V multiplies signed by unsigned only, so some builtins swap the two.
constexpr Row dot(Name N, Op Does, Slots Operands) {
  return {N, ints(Does), Int, Operands, Row::Vector};
}
constexpr Row copy(Name N, uint16_t To, uint16_t From, Slot Stride) {
  return {N,
          Op::GroupAsyncCopy,
          Event,
          {WorkGroup, asUnsigned(in(To, DataPointer)),
           asConst(asUnsigned(in(From, DataPointer))), Size, Stride, Event}};
}
/// These end with the size and alignment of a packet.
constexpr Row pipe(Name N, Op Does, Slot Result, Slots Operands) {
  Row Made{N, Does, Result, Operands};
  Made.append(UInt);
  Made.append(UInt);
  return Made;
}
/// The name has the size of an element, and then height, width and count.
constexpr Row block2D(Name N, Op Does, Slots Operands) {
  Row Made{N,
           Does,
           Void,
           {number(0), number(2), number(1), number(3)},
           Row::Alias | Row::OrImport};
  for (Slot Next : Operands)
    Made.append(Next);
  return Made;
}
constexpr Row load2D(Name N, Op Does) {
  return block2D(
      N, Does,
      {in(Global, Pointer), Int, Int, Int, Int2, in(Private, Pointer)});
}
using Matrix = MatrixMultiplyAccumulateOperands;
constexpr Row multiply(Name N, OperationChoice Does, unsigned Depth,
                       Word Operands) {
  return {N,
          Does,
          Gen,
          {fixed(Depth), Unchecked, Unchecked, Gen, fixed(Operands)},
          Row::Alias | Row::OrImport};
}
constexpr Slot JointMatrix = opaque(Op::TypeCooperativeMatrixKHR);
constexpr Op MatrixMad = Op::SubgroupMatrixMultiplyAccumulateINTEL;
constexpr Word SignedA = Matrix::MatrixASignedComponentsINTEL,
               SignedB = Matrix::MatrixBSignedComponentsINTEL,
               Bytes = Matrix::MatrixAPackedInt8INTEL |
                       Matrix::MatrixBPackedInt8INTEL,
               Nibbles = Matrix::MatrixAPackedInt4INTEL |
                         Matrix::MatrixBPackedInt4INTEL,
               Halves = Matrix::MatrixAPackedFloat16INTEL |
                        Matrix::MatrixBPackedFloat16INTEL,
               BFloats = Matrix::MatrixAPackedBFloat16INTEL |
                         Matrix::MatrixBPackedBFloat16INTEL,
               BFloatSum = Matrix::MatrixCBFloat16INTEL |
                           Matrix::MatrixResultBFloat16INTEL,
               TensorFloats =
                   Matrix::MatrixATF32INTEL | Matrix::MatrixBTF32INTEL;

constexpr OperationChoice GroupMin{Op::GroupSMin, Op::GroupUMin, Op::GroupFMin},
    GroupMax{Op::GroupSMax, Op::GroupUMax, Op::GroupFMax},
    GroupAdd = numbers(Op::GroupIAdd, Op::GroupFAdd),
    SomeAdd = numbers(Op::GroupNonUniformIAdd, Op::GroupNonUniformFAdd),
    SomeMul = numbers(Op::GroupNonUniformIMul, Op::GroupNonUniformFMul),
    SomeMin{Op::GroupNonUniformSMin, Op::GroupNonUniformUMin,
            Op::GroupNonUniformFMin},
    SomeMax{Op::GroupNonUniformSMax, Op::GroupNonUniformUMax,
            Op::GroupNonUniformFMax};

constexpr Row Builtins[] = {
#include "Mapping/OpenCL/Builtins.def"
};

using RowsByCode = llvm::DenseMap<uint32_t, llvm::SmallVector<const Row *, 2>>;

/// DenseMap looks at the low bits alone, where a key has no opcode.
uint32_t slotOf(OperationCode Code) { return Code.key() ^ Code.key() >> 16; }

RowsByCode indexByCode() {
  RowsByCode Index;
  for (const Row &Builtin : Builtins) {
    const OperationChoice &Does = Builtin.Does;
    for (OperationCode Code : {Does.Signed, Does.Unsigned, Does.Float})
      if (Code && !Builtin.has(Row::Alias) &&
          !llvm::is_contained(Index[slotOf(Code)], &Builtin))
        Index[slotOf(Code)].push_back(&Builtin);
  }
  return Index;
}

} // namespace

Operation OperationCode::operation() const {
  Operation What(Opcode);
  What.Number = Number;
  return What;
}

llvm::ArrayRef<OpenCLBuiltin> allOpenCLBuiltins() { return Builtins; }

llvm::ArrayRef<const OpenCLBuiltin *> findOpenCLBuiltins(OperationCode What) {
  static const RowsByCode Index = indexByCode();
  auto Found = Index.find(slotOf(What));
  if (Found == Index.end())
    return {};
  return Found->second;
}

} // namespace SPIRV
