//===- Arrays.cpp - Arrays, vectors and Fortran's strings -----------------===//

#include "SPIRV/Producers.h"
#include "SPIRVReader/DebugInfo/Entities.h"
#include "SPIRVReader/ReaderState.h"

using namespace llvm;

namespace SPIRV {

using F = DebugField;

/// A bound is a number, a variable or an expression.
Metadata *EntityReader::needBound(Id Bound) {
  if (std::optional<int64_t> Number = signedValueOf(Bound))
    return ConstantAsMetadata::get(R.B.getInt64(*Number));
  MDNode *Node = need(Bound).Node;
  return isa_and_present<DIVariable, DIExpression>(Node) ? Node : nullptr;
}

static std::optional<int64_t> numberIn(const Metadata *Bound) {
  if (const auto *Number = mdconst::dyn_extract_or_null<ConstantInt>(Bound))
    return Number->getSExtValue();
  return std::nullopt;
}

/// LLVM takes a count or an upper bound, and -1 for a count that is unknown.
static DISubrange *makeRange(ReaderState &R, Metadata *Count, Metadata *Lower,
                             Metadata *Upper, Metadata *Stride) {
  if (numberIn(Count).value_or(0) < 0 || (!Count && !Upper && !Lower))
    Count = ConstantAsMetadata::get(R.B.getInt64(-1));
  return DISubrange::get(R.Context, Count, Lower, Count ? nullptr : Upper,
                         Stride);
}

DebugEntity EntityReader::readSubrange(const DebugInst &I) {
  Metadata *Count = needBound(I[F::Count]);
  Metadata *Lower = needBound(I[F::LowerBound]);
  Metadata *Upper = needBound(I[F::UpperBound]);
  Metadata *Stride = needBound(I[F::Stride]);
  if (IsWaiting)
    return {};
  return {makeRange(R, Count, Lower, Upper, Stride)};
}

/// Sets before NonSemantic.Shader.DebugInfo.200 list a count for each
/// dimension. The Khronos translator follows them with as many lower bounds.
SmallVector<Metadata *> EntityReader::needRanges(const DebugInst &I) {
  ArrayRef<Id> Counts = I.list(), Lowers;
  if (Counts.size() % 2 == 0 && !Counts.empty() &&
      !find(Counts.front(), DebugOp::DebugTypeSubrange) &&
      (isFromKhronosTranslator(R.In) ||
       find(Counts.back(), DebugOp::DebugInfoNone) ||
       find(Counts.back(), DebugOp::DebugExpression))) {
    Lowers = Counts.drop_front(Counts.size() / 2);
    Counts = Counts.drop_back(Lowers.size());
  }
  SmallVector<Metadata *> Ranges;
  for (auto [At, Given] : enumerate(Counts)) {
    if (auto *Range = need(Given).as<DISubrange>()) {
      Ranges.push_back(Range);
      continue;
    }
    Metadata *Count = needBound(Given), *Upper = nullptr;
    Metadata *Lower = Lowers.empty() ? nullptr : needBound(Lowers[At]);
    if (Lower && !numberIn(Count))
      std::swap(Count, Upper);
    Ranges.push_back(makeRange(R, Count, Lower, Upper, nullptr));
  }
  return Ranges;
}

/// A run-time length counts as one, and a missing bound as zero.
static uint64_t lengthOf(const DISubrange &Range) {
  if (std::optional<int64_t> Count = numberIn(Range.getRawCountNode()))
    return std::max<int64_t>(*Count, 0);
  std::optional<int64_t> Upper = numberIn(Range.getRawUpperBound());
  std::optional<int64_t> Lower =
      Range.getRawLowerBound() ? numberIn(Range.getRawLowerBound()) : 1;
  if (!Upper || !Lower)
    return 1;
  return *Upper < *Lower ? 0 : uint64_t(*Upper) - *Lower + 1;
}

DebugEntity EntityReader::readArray(const DebugInst &I) {
  auto NeedDynamic = [&](DebugField Field) {
    PointerUnion<DIExpression *, DIVariable *> Result;
    Metadata *Bound = needBound(I[Field]);
    if (std::optional<int64_t> Number = numberIn(Bound))
      Result = DIExpression::get(R.Context,
                                 {dwarf::DW_OP_constu, uint64_t(*Number)});
    else if (auto *Variable = dyn_cast_if_present<DIVariable>(Bound))
      Result = Variable;
    else if (Bound)
      Result = cast<DIExpression>(Bound);
    return Result;
  };
  DebugEntity Element = needKnownType(I[F::Type]);
  SmallVector<Metadata *> Ranges = needRanges(I);
  auto Data = NeedDynamic(F::DataLocation), Rank = NeedDynamic(F::Rank);
  auto Associated = NeedDynamic(F::Associated);
  auto Allocated = NeedDynamic(F::Allocated);
  if (IsWaiting)
    return {};
  uint64_t Size = Element.Size;
  for (Metadata *Range : Ranges)
    Size *= lengthOf(*cast<DISubrange>(Range));
  DIBuilder &B = Builders.front();
  return {B.createArrayType(Size, 0, Element.as<DIType>(),
                            B.getOrCreateArray(Ranges), Data, Associated,
                            Allocated, Rank),
          nullptr, nullptr, Size};
}

/// A matrix becomes an array of its vectors.
DebugEntity EntityReader::readVector(const DebugInst &I) {
  DebugEntity Element = needKnownType(I[F::Type]);
  if (IsWaiting)
    return {};
  DIBuilder &B = Builders.front();
  Word Length = I.number(F::Length);
  DINodeArray Range = B.getOrCreateArray(B.getOrCreateSubrange(0, Length));
  bool IsVector = I.opcode() == DebugOp::DebugTypeVector && Element.Size;
  uint64_t Size = Element.Size * (IsVector && Length == 3 ? 4 : Length);
  return {IsVector ? B.createVectorType(Size, 0, Element.as<DIType>(), Range)
                   : B.createArrayType(Size, 0, Element.as<DIType>(), Range),
          nullptr, nullptr, Size};
}

DebugEntity EntityReader::readString(const DebugInst &I) {
  const DebugEntity &Length = need(I[F::Count]);
  auto *Data = need(I[F::DataLocation]).as<DIExpression>();
  if (IsWaiting)
    return {};
  uint64_t Size = sizeIn(I, F::Size);
  return {DIStringType::get(R.Context, dwarf::DW_TAG_string_type,
                            I.text(F::Name), Length.as<DIVariable>(),
                            Length.as<DIExpression>(), Data, Size, 0, 0),
          nullptr, nullptr, Size};
}

} // namespace SPIRV
