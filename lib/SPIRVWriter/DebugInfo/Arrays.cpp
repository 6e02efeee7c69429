//===- Arrays.cpp - Arrays, vectors and Fortran's strings -----------------===//

#include "SPIRVWriter/DebugInfo/Entities.h"

#include "llvm/IR/Constants.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace llvm;

namespace SPIRV {

using F = DebugField;

static constexpr int64_t UnknownCount = -1;

static std::optional<int64_t> numberIn(const Metadata *Bound) {
  const auto *Number = mdconst::dyn_extract_or_null<ConstantInt>(Bound);
  return Number ? Number->getValue().trySExtValue() : std::nullopt;
}

/// A bound is a number, a variable or an expression.
Id EntityWriter::needBound(const Metadata *Bound) {
  if (std::optional<int64_t> Number = numberIn(Bound))
    return E.signedConstant(*Number);
  if (const auto *Expression = dyn_cast_if_present<DIExpression>(Bound))
    return E.expression(Expression);
  const auto *Variable = dyn_cast_if_present<DIVariable>(Bound);
  return Variable && !isInOpenFunction(Variable->getRawScope()) ? need(Variable)
                                                                : 0;
}

/// Returns the operands for one dimension, in all sets but
/// NonSemantic.Shader.DebugInfo.200.
Words EntityWriter::needCount(const Metadata *Dimension) {
  const auto *Range = dyn_cast_if_present<DISubrange>(Dimension);
  if (!Range)
    return {E.signedConstant(UnknownCount)};
  std::optional<int64_t> Count = numberIn(Range->getRawCountNode());
  std::optional<int64_t> Lower = numberIn(Range->getRawLowerBound());
  std::optional<int64_t> Upper = numberIn(Range->getRawUpperBound());
  // Only Fortran gives upper bounds, and it counts from one.
  if (Upper && !Range->getRawLowerBound())
    Lower = 1;
  if (Upper && Lower)
    if (std::optional<int64_t> Distance = checkedSub(*Upper, *Lower))
      Count = checkedAdd<int64_t>(*Distance, 1);
  if (Lower.value_or(Range->getRawLowerBound() != nullptr) != 0)
    E.leaveOutBefore200("the lower bounds of arrays");

  // The Khronos translator looks for a lower bound after a variable.
  if (!E.IsStrict && isa_and_present<DIVariable>(Range->getRawCountNode()))
    if (Id Variable = needBound(Range->getRawCountNode());
        IsWaiting || E.is(Variable, DebugOp::DebugLocalVariable))
      return {Variable, E.none()};
  if (!Count && (Range->getRawCountNode() || Range->getRawUpperBound()))
    E.leaveOutBefore200("the lengths of arrays that are known at run time");
  if (Count == 0 && E.IsStrict && !E.Flavour.isNonSemantic())
    Count.reset();
  return {E.signedConstant(Count.value_or(UnknownCount))};
}

static bool hasStride(const Metadata *Dimension) {
  const auto *Range = dyn_cast_if_present<DISubrange>(Dimension);
  return Range && Range->getRawStride();
}

Id EntityWriter::writeArray(const DICompositeType &Array) {
  if (Array.isVector())
    if (Id Vector = writeVector(Array); Vector || IsWaiting)
      return Vector;
  if (E.Flavour.is200())
    return writeRangedArray(Array);
  ArrayRef<MDOperand> Dimensions = elementsOf(Array.getRawElements());
  if (Array.getRawDataLocation() || any_of(Dimensions, hasStride)) {
    E.leaveOutBefore200("the contents of arrays that have descriptors");
    return writeBasic(Array, 0);
  }

  Id Result = needAnyType(Array.getRawBaseType());
  SmallVector<Words, 2> Counts;
  for (const Metadata *Dimension : Dimensions)
    Counts.push_back(needCount(Dimension));
  if (Counts.empty())
    Counts.push_back(needCount(nullptr));
  if (IsWaiting)
    return 0;
  // The Khronos translator would take a second count for a lower bound, so each
  // dimension is an array of its own.
  for (const Words &Count : reverse(Counts))
    Result = E.add(DebugOp::DebugTypeArray, {{F::Type, Result}}, Count);
  return Result;
}

/// Returns zero if \p Vector is better written as an array.
Id EntityWriter::writeVector(const DICompositeType &Vector) {
  Id Element = needAnyType(Vector.getRawBaseType());
  ArrayRef<MDOperand> Dimensions = elementsOf(Vector.getRawElements());
  const auto *Range = Dimensions.size() == 1
                          ? dyn_cast_if_present<DISubrange>(Dimensions[0].get())
                          : nullptr;
  int64_t Length = Range ? numberIn(Range->getRawCountNode()).value_or(0) : 0;
  if (IsWaiting || Length < 1 || !isUInt<31>(Length))
    return 0;
  // The validator knows only the vectors of shaders.
  if (E.IsStrict) {
    Element = withoutTypedefs(Element);
    if (Length > 4 || !E.is(Element, DebugOp::DebugTypeBasic))
      return 0;
  }
  return E.add(DebugOp::DebugTypeVector,
               {{F::Type, Element}, {F::Length, Word(Length)}});
}

Id EntityWriter::writeRangedArray(const DICompositeType &Array) {
  Id Element = needType(Array.getRawBaseType());
  Id Data = needBound(Array.getRawDataLocation());
  Id Associated = needBound(Array.getRawAssociated());
  Id Allocated = needBound(Array.getRawAllocated());
  Id Rank = needBound(Array.getRawRank());
  Words Ranges;
  for (const Metadata *Dimension : elementsOf(Array.getRawElements()))
    if (isa_and_present<DISubrange, DIGenericSubrange>(Dimension))
      Ranges.add(need(Dimension));
  if (IsWaiting)
    return 0;
  if (is_contained(Ranges, 0U) || (Array.getRawDataLocation() && !Data))
    return writeBasic(Array, 0);
  return E.add(Data || Associated || Allocated || Rank
                   ? DebugOp::DebugTypeArrayDynamic
                   : DebugOp::DebugTypeArray,
               {{F::Type, Element},
                {F::DataLocation, Data},
                {F::Associated, Associated},
                {F::Allocated, Allocated},
                {F::Rank, Rank}},
               Ranges);
}

Id EntityWriter::writeSubrange(const DINode &Range) {
  if (!E.Flavour.is200())
    return 0;
  // Both kinds of subrange have these operands.
  Id Count = needBound(Range.getOperand(0));
  Id Lower = needBound(Range.getOperand(1));
  Id Upper = needBound(Range.getOperand(2));
  Id Stride = needBound(Range.getOperand(3));
  if (IsWaiting || (Range.getOperand(3) && !Stride))
    return 0;
  return E.add(DebugOp::DebugTypeSubrange, {{F::LowerBound, Lower},
                                            {F::UpperBound, Upper},
                                            {F::Count, Count},
                                            {F::Stride, Stride}});
}

Id EntityWriter::writeString(const DIStringType &String) {
  if (!E.Flavour.is200()) {
    E.leaveOutBefore200("the contents of strings");
    return writeBasic(String, 0);
  }
  Id Data = needBound(String.getRawStringLocationExp());
  Id Length =
      needBound(String.getRawStringLength() ? String.getRawStringLength()
                                            : String.getRawStringLengthExp());
  if (IsWaiting)
    return 0;
  if (String.getRawStringLocationExp() && !Data)
    return writeBasic(String, 0);
  return E.add(DebugOp::DebugTypeString,
               {{F::Name, E.string(String.getName())},
                {F::DataLocation, Data},
                {F::Size, E.unsignedConstant(String.getSizeInBits())},
                {F::Count, Length}});
}

} // namespace SPIRV
