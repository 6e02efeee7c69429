//===- Vectors.cpp - Vectors of illegal lengths or lanes ------------------===//
//
// A vector is split into runs of 16, 8, 4 or 2 lanes and single scalars, or
// into scalars alone if no vector can have its lanes. Runs of 3 are avoided, as
// drivers may store a fourth lane. Bitcasts and masks in memory, which depend
// on how lanes are packed, are rewritten here too.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Types/Splitter.h"
#include "Lowering/Types/Steps.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// One part holds these adjacent lanes.
struct Run {
  unsigned First;
  unsigned Length;
};
using Runs = SmallVector<Run, 4>;

class VectorSplitter final : public Splitter {
public:
  using Splitter::Splitter;

private:
  /// This pairs the parts of a vector with the lanes that they hold.
  struct Source {
    Values Parts;
    Runs Lanes;

    size_t partWith(unsigned Lane) const {
      return partition_point(
                 Lanes, [&](Run R) { return R.First + R.Length <= Lane; }) -
             Lanes.begin();
    }
  };

  static Type *typeOf(Run R, Type *Whole) {
    Type *Lane = Whole->getScalarType();
    return R.Length == 1 ? Lane : FixedVectorType::get(Lane, R.Length);
  }

  static Runs cut(unsigned Length, unsigned Longest) {
    Runs Result;
    for (unsigned First = 0; First < Length; First += Result.back().Length)
      Result.push_back({First, std::min(Longest, bit_floor(Length - First))});
    return Result;
  }

  bool splits(Type *Ty) override {
    return Ty->isVectorTy() && !Scan.isLegal(Ty);
  }

  bool hasIllegalLanes(Type *Ty) {
    return splits(Ty) && !Scan.isLegal(typeOf({0, 2}, Ty));
  }

  Runs runsOf(Type *Ty) {
    if (!splits(Ty))
      return {{0, lanesOf(Ty)}};
    return cut(lanesOf(Ty), hasIllegalLanes(Ty) ? 1 : Scan.longestVector());
  }

  uint64_t laneBits(Type *Ty) {
    return B.layout().getTypeSizeInBits(Ty->getScalarType());
  }

  PartShapes shapesOf(Type *Ty) override {
    PartShapes Shapes;
    for (Run R : runsOf(Ty))
      Shapes.push_back(
          {typeOf(R, Ty), R.First * laneBits(Ty), R.Length * laneBits(Ty)});
    return Shapes;
  }

  Source sourceOf(Value *V) { return {partsOf(V), runsOf(V->getType())}; }

  Value *lane(const Source &From, unsigned Lane) {
    size_t Part = From.partWith(Lane);
    return B.element(From.Parts[Part], Lane - From.Lanes[Part].First);
  }

  Values lanes(const Source &From) {
    Values Lanes;
    for (Value *Part : From.Parts)
      Lanes.append(B.elements(Part));
    return Lanes;
  }

  Values partsFromLanes(Type *Ty, ArrayRef<Value *> Lanes) {
    if (!splits(Ty))
      return {B.assemble(Ty, Lanes)};
    Values Parts;
    for (Run R : runsOf(Ty))
      Parts.push_back(
          B.assemble(typeOf(R, Ty), Lanes.slice(R.First, R.Length)));
    return Parts;
  }

  Values split(Value *Whole) override {
    return partsFromLanes(Whole->getType(), B.elements(Whole));
  }

  Value *join(Type *Ty, ArrayRef<Value *> Parts) override {
    return B.assemble(Ty, lanes({Values(Parts), runsOf(Ty)}));
  }

  /// Picks lanes of \p From, or poison where \p Mask is negative.
  Value *gather(const Source &From, ArrayRef<int> Mask, Type *Ty) {
    if (Value *Shuffled =
            Ty->isVectorTy() ? shuffleOfTwoParts(From, Mask) : nullptr)
      return Shuffled;
    Values Lanes;
    for (int Lane : Mask)
      Lanes.push_back(Lane < 0 ? PoisonValue::get(Ty->getScalarType())
                               : lane(From, Lane));
    return B.assemble(Ty, Lanes);
  }

  /// Returns null unless one shuffle is enough.
  Value *shuffleOfTwoParts(const Source &From, ArrayRef<int> Mask) {
    SmallVector<Value *, 2> Inputs;
    SmallVector<int, 16> Local;
    for (int Lane : Mask) {
      if (Lane < 0) {
        Local.push_back(Lane);
        continue;
      }
      size_t Index = From.partWith(Lane);
      Value *Part = From.Parts[Index];
      if (!is_contained(Inputs, Part))
        Inputs.push_back(Part);
      if (Inputs.size() > 2 || !Part->getType()->isVectorTy() ||
          Part->getType() != Inputs.front()->getType())
        return nullptr;
      Run R = From.Lanes[Index];
      Local.push_back(Lane - R.First + (Part == Inputs.front() ? 0 : R.Length));
    }
    return Inputs.empty()
               ? nullptr
               : B.CreateShuffleVector(Inputs.front(), Inputs.back(), Local);
  }

  Value *slice(const Source &From, Run R, Type *Whole) {
    size_t Part = From.partWith(R.First);
    if (From.Lanes[Part].First == R.First &&
        From.Parts[Part]->getType() == typeOf(R, Whole))
      return From.Parts[Part];
    return gather(From, to_vector(seq<int>(R.First, R.First + R.Length)),
                  typeOf(R, Whole));
  }

  Values shuffle(ShuffleVectorInst &I) {
    Source Both = sourceOf(I.getOperand(0));
    Source Second = sourceOf(I.getOperand(1));
    Both.Parts.append(Second.Parts);
    for (Run R : Second.Lanes)
      Both.Lanes.push_back(
          {R.First + lanesOf(I.getOperand(0)->getType()), R.Length});
    Values Parts;
    for (Run R : runsOf(I.getType()))
      Parts.push_back(
          gather(Both, I.getShuffleMask().slice(R.First, R.Length),
                 splits(I.getType()) ? typeOf(R, I.getType()) : I.getType()));
    return Parts;
  }

  /// Repeats \p I for each run, or for each lane if any of its types needs
  /// that.
  Values laneWise(Instruction &I) {
    Type *Ty = I.getType();
    bool ByLane = hasIllegalLanes(Ty);
    SmallVector<Source, 3> Operands;
    for (Value *Operand : I.operands()) {
      ByLane |= hasIllegalLanes(Operand->getType());
      Operands.push_back(sourceOf(Operand));
    }
    Values Results;
    for (Run R : ByLane ? cut(lanesOf(Ty), 1) : runsOf(Ty)) {
      Instruction *Copy = I.clone();
      Copy->mutateType(typeOf(R, Ty));
      for (auto [Operand, From] : zip_equal(Copy->operands(), Operands))
        if (Operand->getType()->isVectorTy())
          Operand = slice(From, R, Operand->getType());
      Results.push_back(B.Insert(Copy, I.getName()));
    }
    return ByLane ? partsFromLanes(Ty, Results) : Results;
  }

  /// Returns where \p Index falls among the lanes of \p R, and whether it does.
  std::pair<Value *, Value *> locate(Value *Index, Run R) {
    Value *Offset = B.CreateSub(B.CreateZExtOrTrunc(Index, B.getInt32Ty()),
                                B.getInt32(R.First));
    // SPIR-V gives no meaning to an index past the end, even if it goes unused.
    Value *Lane = B.CreateAnd(Offset, R.Length - 1);
    return {Lane, B.CreateICmpULT(Offset, B.getInt32(R.Length))};
  }

  Value *extract(ExtractElementInst &I) {
    Source From = sourceOf(I.getVectorOperand());
    Value *Result = PoisonValue::get(I.getType());
    for (auto [Part, R] : zip_equal(From.Parts, From.Lanes)) {
      auto [Lane, IsHere] = locate(I.getIndexOperand(), R);
      if (IsHere == B.getFalse())
        continue;
      Value *Found = R.Length == 1 ? Part : B.CreateExtractElement(Part, Lane);
      Result = isa<PoisonValue>(Result) ? Found
                                        : B.CreateSelect(IsHere, Found, Result);
    }
    return Result;
  }

  Values insert(InsertElementInst &I) {
    Source Into = sourceOf(I.getOperand(0));
    Value *Element = I.getOperand(1);
    for (auto [Part, R] : zip_equal(Into.Parts, Into.Lanes)) {
      auto [Lane, IsHere] = locate(I.getOperand(2), R);
      if (IsHere == B.getFalse())
        continue;
      Value *Changed =
          R.Length == 1 ? Element : B.CreateInsertElement(Part, Element, Lane);
      Part = IsHere == B.getTrue() ? Changed
                                   : B.CreateSelect(IsHere, Changed, Part);
    }
    return Into.Parts;
  }

  /// Fails unless each part of \p To is a legal bitcast of whole lanes.
  Rewritten bitCastByRuns(const Source &From, Type *FromTy, Type *To) {
    uint64_t Width = laneBits(FromTy);
    Runs Inputs;
    PartShapes Shapes = shapesOf(To);
    for (const PartShape &Shape : Shapes) {
      if (Shape.OffsetInBits % Width != 0 || Shape.SizeInBits % Width != 0)
        return std::nullopt;
      Inputs.push_back({unsigned(Shape.OffsetInBits / Width),
                        unsigned(Shape.SizeInBits / Width)});
      if (!Scan.isLegalBitCast(typeOf(Inputs.back(), FromTy), Shape.Ty))
        return std::nullopt;
    }
    Values Parts;
    for (auto [R, Shape] : zip_equal(Inputs, Shapes))
      Parts.push_back(B.CreateBitCast(slice(From, R, FromTy), Shape.Ty));
    return Parts;
  }

  Values bitCastByLanes(ArrayRef<Value *> Pieces, Type *To) {
    Values Lanes;
    for (unsigned Lane : seq(lanesOf(To)))
      Lanes.push_back(B.reinterpret(Pieces, To->getScalarType(), Lane));
    return partsFromLanes(To, Lanes);
  }

  Values bitCast(Value *V, Type *To) {
    Source From = sourceOf(V);
    bool IsOneLane = !splits(To) && To->isVectorTy() && lanesOf(To) == 1;
    if (Rewritten Parts =
            IsOneLane ? std::nullopt : bitCastByRuns(From, V->getType(), To))
      return *Parts;
    return bitCastByLanes(lanes(From), To);
  }

  /// Lanes that share bytes lie in memory as one integer does.
  bool isPacked(Type *Ty) { return laneBits(Ty) % 8 != 0; }
  Type *packedType(Type *Ty) { return B.getIntNTy(lanesOf(Ty) * laneBits(Ty)); }

  Values load(LoadInst &I) override {
    Type *Ty = I.getType();
    return isPacked(Ty) ? bitCastByLanes(B.loadPiece(I, packedType(Ty), 0), Ty)
                        : Splitter::load(I);
  }

  void store(StoreInst &I) override {
    Value *V = I.getValueOperand();
    if (isPacked(V->getType()))
      B.storePiece(
          I, B.reinterpret(lanes(sourceOf(V)), packedType(V->getType()), 0), 0);
    else
      Splitter::store(I);
  }

  bool concerns(Instruction &I) override {
    if (isa<LoadInst, StoreInst>(I))
      return getLoadStoreType(&I)->isVectorTy() &&
             !Scan.isLegalInMemory(getLoadStoreType(&I));
    if (auto *Cast = dyn_cast<BitCastInst>(&I))
      return (Cast->getSrcTy()->isVectorTy() || I.getType()->isVectorTy()) &&
             !Scan.isLegalBitCast(Cast->getSrcTy(), I.getType());
    return Splitter::concerns(I);
  }

  Rewritten rewrite(Instruction &I) override {
    switch (I.getOpcode()) {
    case Instruction::ShuffleVector:
      return shuffle(cast<ShuffleVectorInst>(I));
    case Instruction::ExtractElement:
      return Values{extract(cast<ExtractElementInst>(I))};
    case Instruction::InsertElement:
      return insert(cast<InsertElementInst>(I));
    case Instruction::BitCast:
      return bitCast(I.getOperand(0), I.getType());
    default:
      if (isa<BinaryOperator, UnaryOperator, CmpInst, CastInst, SelectInst,
              FreezeInst, GetElementPtrInst>(I))
        return laneWise(I);
      return Splitter::rewrite(I);
    }
  }
};

} // namespace

void splitVectors(Function &F, TypeScan &Scan) {
  VectorSplitter(F, Scan).run();
}

} // namespace SPIRV
