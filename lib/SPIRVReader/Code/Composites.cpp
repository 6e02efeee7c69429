//===- Composites.cpp - Vectors, arrays and structs as values -------------===//

#include "SPIRVReader/Code/Composites.h"

#include "SPIRVReader/Extensions/CooperativeMatrix.h"

#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace SPIRV {

uint64_t countMembers(const Type *Ty) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements();
  if (Ty->isArrayTy())
    return Ty->getArrayNumElements();
  return Ty->isStructTy() ? Ty->getStructNumElements() : 0;
}

static Type *memberType(Type *Ty, uint64_t At) {
  return GetElementPtrInst::getTypeAtIndex(Ty, At);
}

namespace {

/// The indices lead through aggregates, and the last may go on into a vector or
/// a cooperative matrix.
struct MemberPath {
  ArrayRef<Word> Members;
  std::optional<Word> Lane;
  Type *End;

  static Expected<MemberPath> follow(Type *Ty, ArrayRef<Word> Indices) {
    for (auto [At, Index] : enumerate(Indices)) {
      bool IsLast = At + 1 == Indices.size();
      if (Type *Component = componentOfMatrix(Ty); Component && IsLast)
        return MemberPath{Indices.drop_back(), Index, Component};
      if (Index >= countMembers(Ty))
        return invalid("the composite has no member " + Twine(Index));
      if (Ty->isVectorTy() && IsLast)
        return MemberPath{Indices.drop_back(), Index, Ty->getScalarType()};
      Ty = memberType(Ty, Index);
    }
    return MemberPath{Indices, std::nullopt, Ty};
  }

  Value *extractMember(IRBuilderBase &B, Value *Whole) const {
    return Members.empty() ? Whole : B.CreateExtractValue(Whole, Members);
  }
};

} // namespace

Expected<Value *> readCompositeExtract(ReaderState &R, const ResolvedInst &I) {
  Expected<MemberPath> Path = MemberPath::follow(
      I.typeOf(0), cast<OpCompositeExtract>(I.Source).indices());
  if (!Path)
    return Path.takeError();
  Value *Member = Path->extractMember(R.B, I[0]);
  if (!Path->Lane)
    return Member;
  Value *Lane = R.B.getInt32(*Path->Lane);
  return Member->getType()->isVectorTy()
             ? R.B.CreateExtractElement(Member, Lane)
             : extractFromMatrix(R, Member, Lane);
}

Expected<Value *> readCompositeInsert(ReaderState &R, const ResolvedInst &I) {
  Expected<MemberPath> Path = MemberPath::follow(
      I.typeOf(1), cast<OpCompositeInsert>(I.Source).indices());
  if (!Path)
    return Path.takeError();
  if (Path->End != I.typeOf(0))
    return invalid("the object does not have the member's type");
  Value *Member = I[0];
  if (Path->Lane) {
    Value *Old = Path->extractMember(R.B, I[1]);
    Value *Lane = R.B.getInt32(*Path->Lane);
    Member = Old->getType()->isVectorTy()
                 ? R.B.CreateInsertElement(Old, I[0], Lane)
                 : insertIntoMatrix(R, Old, I[0], Lane);
  }
  return Path->Members.empty()
             ? Member
             : R.B.CreateInsertValue(I[1], Member, Path->Members);
}

/// The parts of a vector may be shorter vectors.
static Expected<Value *> constructVector(ReaderState &R,
                                         const ResolvedInst &I) {
  uint64_t Lanes = 0;
  for (Value *Part : I.Operands) {
    if (Part->getType()->getScalarType() != I.Result->getScalarType())
      return invalid("a part does not have the vector's component type");
    Lanes += std::max<uint64_t>(countMembers(Part->getType()), 1);
  }
  if (Lanes != countMembers(I.Result))
    return invalid("the parts do not fill the vector exactly");
  if (Error E = R.charge(Lanes - I.Operands.size()))
    return E;

  Value *Whole = PoisonValue::get(I.Result);
  unsigned Next = 0;
  auto Append = [&](Value *Lane) {
    Whole = R.B.CreateInsertElement(Whole, Lane, R.B.getInt32(Next++));
  };
  for (Value *Part : I.Operands) {
    if (!Part->getType()->isVectorTy())
      Append(Part);
    for (unsigned At = 0; At < countMembers(Part->getType()); ++At)
      Append(R.B.CreateExtractElement(Part, R.B.getInt32(At)));
  }
  return Whole;
}

Expected<Value *> readCompositeConstruct(ReaderState &R,
                                         const ResolvedInst &I) {
  if (I.Result->isVectorTy())
    return constructVector(R, I);
  if (!I.Result->isAggregateType() ||
      countMembers(I.Result) != I.Operands.size())
    return invalid("the result must be a composite with that many members");
  Value *Whole = I.Operands.empty() ? Constant::getNullValue(I.Result)
                                    : PoisonValue::get(I.Result);
  for (auto [At, Member] : enumerate(I.Operands)) {
    if (Member->getType() != memberType(I.Result, At))
      return invalid("operand " + Twine(At) + " lacks its member's type");
    Whole = R.B.CreateInsertValue(Whole, Member, At);
  }
  return Whole;
}

Expected<Value *> readDynamicLane(ReaderState &R, const ResolvedInst &I) {
  if (I.opcode() == Op::VectorExtractDynamic) {
    if (ExtractElementInst::isValidOperands(I[0], I[1]))
      return R.B.CreateExtractElement(I[0], I[1]);
    return invalid("the operands must be a vector and an integer");
  }
  if (InsertElementInst::isValidOperands(I[0], I[1], I[2]))
    return R.B.CreateInsertElement(I[0], I[1], I[2]);
  return invalid("the operands must be a vector, a component and an integer");
}

Expected<Value *> readShuffle(ReaderState &R, const ResolvedInst &I) {
  ArrayRef<Word> Lanes = cast<OpVectorShuffle>(I.Source).lanes();
  if (!I.typeOf(0)->isVectorTy() || !I.typeOf(1)->isVectorTy() ||
      I.typeOf(0)->getScalarType() != I.typeOf(1)->getScalarType() ||
      !I.Result->isVectorTy() || countMembers(I.Result) != Lanes.size())
    return invalid("the operands must be vectors of one component type, and "
                   "the result must have a component for each index");

  // LLVM wants operands of one length.
  unsigned First = countMembers(I.typeOf(0));
  unsigned Second = countMembers(I.typeOf(1));
  unsigned Common = std::max(First, Second);
  if (Error E = R.charge(First == Second ? 0 : Common))
    return E;
  auto Widen = [&](Value *Vector, unsigned Length) {
    return Length == Common
               ? Vector
               : R.B.CreateShuffleVector(
                     Vector, createSequentialMask(0, Length, Common - Length));
  };
  SmallVector<int, 16> Mask;
  for (Word Lane : Lanes) {
    if (Lane == OpVectorShuffle::UndefinedLane)
      Mask.push_back(PoisonMaskElem);
    else if (Lane < First + Second)
      Mask.push_back(int(Lane < First ? Lane : Lane - First + Common));
    else
      return invalid("the operands have no component " + Twine(Lane));
  }
  Value *Left = Widen(I[0], First);
  return R.B.CreateShuffleVector(Left, Widen(I[1], Second), Mask);
}

/// The recursion is bounded by the limit on the depth of types.
static Expected<Value *> copyAs(ReaderState &R, Value *Source, Type *To) {
  Type *From = Source->getType();
  if (From == To)
    return Source;
  uint64_t Members = countMembers(To);
  if (!To->isAggregateType() || From->getTypeID() != To->getTypeID() ||
      countMembers(From) != Members)
    return invalid("the operand's type does not match the result's");
  if (Error E = R.charge(2 * Members))
    return E;
  Value *Copy = Members ? PoisonValue::get(To) : Constant::getNullValue(To);
  for (unsigned At = 0; At < Members; ++At) {
    Expected<Value *> Member =
        copyAs(R, R.B.CreateExtractValue(Source, At), memberType(To, At));
    if (!Member)
      return Member;
    Copy = R.B.CreateInsertValue(Copy, *Member, At);
  }
  return Copy;
}

Expected<Value *> readCopy(ReaderState &R, const ResolvedInst &I) {
  return I.opcode() == Op::CopyObject ? I[0] : copyAs(R, I[0], I.Result);
}

} // namespace SPIRV
