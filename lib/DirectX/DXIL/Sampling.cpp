//===- Sampling.cpp - OpenCL's samplers, as code --------------------------===//
//
// The formulas are those of "Image Addressing and Filtering" in the OpenCL
// specification. With a literal sampler, most of the code folds away.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Sampling.h"

#include "Lowering/Shader/Math/Formulas/Term.h"
#include "Mapping/OpenCL/Texels.h"

#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV::DXIL {

namespace I = llvm::Intrinsic;

Value *TexelGrid::indexOf(IRBuilderBase &B,
                          ArrayRef<Value *> Coordinates) const {
  Term Index(B, B.getInt32(0)), IsInside(B, B.getTrue());
  for (auto [At, Size] : zip_equal(reverse(Coordinates), reverse(Sizes))) {
    Index = Index * Term(B, Size) + Term(B, At);
    IsInside = (Term(B, At) < Term(B, Size)) & IsInside;
  }
  return IsInside.pick(Index, -1).value();
}

namespace {

class Sampler {
public:
  Sampler(IRBuilderBase &B, const TexelGrid &Image, Value *Bits)
      : B(B), Image(Image), Bits(B, Bits) {}

  Value *run(ArrayRef<Value *> Coordinates, bool CanInterpolate) {
    bool AreReal = Coordinates.front()->getType()->isFloatTy();
    SmallVector<Term, 3> Positions;
    for (auto [At, Size] : zip_equal(Coordinates, Image.Sizes))
      Positions.push_back(AreReal && !isLayer(Positions.size())
                              ? unnormalize({B, At}, {B, Size})
                              : Term(B, At));
    Term Filter = Bits >> SamplerBits::FilterShift;
    Value *IsLinear = (Filter == Word(SamplerFilterMode::Linear) + 1).value();
    if (!AreReal || !CanInterpolate || IsLinear == B.getFalse())
      return nearest(Positions);
    if (IsLinear == B.getTrue())
      return linear(Positions);

    Instruction *Next = &*B.GetInsertPoint(), *Then = nullptr, *Else = nullptr;
    SplitBlockAndInsertIfThenElse(IsLinear, Next, &Then, &Else);
    B.SetInsertPoint(Then);
    Value *Blended = linear(Positions);
    B.SetInsertPoint(Else);
    Value *Plain = nearest(Positions);
    B.SetInsertPoint(Next);
    PHINode *Texel = B.CreatePHI(Plain->getType(), 2);
    Texel->addIncoming(Blended, Then->getParent());
    Texel->addIncoming(Plain, Else->getParent());
    return Texel;
  }

private:
  bool isLayer(size_t Axis) const {
    return Image.IsArrayed && Axis + 1 == Image.Sizes.size();
  }

  Term addresses(SamplerAddressingMode Mode) const {
    return (Bits >> SamplerBits::AddressingShift &
            SamplerBits::AddressingMask) == Word(Mode);
  }

  Term toReal(Term Integer) {
    return Integer.with(B.CreateUIToFP(Integer.value(), B.getFloatTy()));
  }

  /// Any number beyond the texels next to the image does the same as those.
  Term toInteger(Term Whole, Term Size) {
    Term Bounded = Whole.call(I::maxnum, -2).call(I::minnum, toReal(Size));
    return Size.with(B.CreateFPToSI(Bounded.value(), Size.type()));
  }

  Term unnormalize(Term S, Term Size) {
    Term Repeated = S - S.call(I::floor);
    Term Mirrored = (S - (S * 0.5).call(I::roundeven) * 2).call(I::fabs);
    Term Wrapped = addresses(SamplerAddressingMode::Repeat).pick(Repeated, S);
    Wrapped = addresses(SamplerAddressingMode::RepeatMirrored)
                  .pick(Mirrored, Wrapped);
    return ((Bits & 1) == 1).pick(Wrapped * toReal(Size), S);
  }

  static Term clampToEdge(Term At, Term Size) {
    return At.call(I::smin, Size - 1).call(I::smax, 0);
  }

  /// Only a sampler with a border leaves a texel outside the image.
  Value *address(Term At, Term Size) {
    Term Repeated =
        At.hasSign().pick(At + Size, (At < Size).pick(At, At - Size));
    Term Inside = addresses(SamplerAddressingMode::Repeat)
                      .pick(Repeated, clampToEdge(At, Size));
    return addresses(SamplerAddressingMode::Clamp).pick(At, Inside).value();
  }

  Value *layer(Term At, Term Count) {
    if (At.isReal())
      At = toInteger(At.call(I::roundeven), Count);
    return clampToEdge(At, Count).value();
  }

  Value *nearest(ArrayRef<Term> Positions) {
    SmallVector<Value *, 3> Texel;
    for (auto [Axis, At] : enumerate(Positions)) {
      Term Size(B, Image.Sizes[Axis]);
      if (isLayer(Axis))
        Texel.push_back(layer(At, Size));
      else
        Texel.push_back(address(
            At.isReal() ? toInteger(At.call(I::floor), Size) : At, Size));
    }
    return Image.Load(Image.indexOf(B, Texel));
  }

  Value *linear(ArrayRef<Term> Positions) {
    struct Neighbours {
      Value *At[2];
      Term Weight;
    };
    SmallVector<Neighbours, 3> Axes;
    SmallVector<Value *, 3> Texel(Positions.size());
    for (auto [Axis, At] : enumerate(Positions)) {
      Term Size(B, Image.Sizes[Axis]);
      if (isLayer(Axis)) {
        Texel.back() = layer(At, Size);
        continue;
      }
      Term Shifted = At - 0.5, Whole = Shifted.call(I::floor);
      Term First = toInteger(Whole, Size);
      Axes.push_back(
          {{address(First, Size), address(First + 1, Size)}, Shifted - Whole});
    }
    std::optional<Term> Sum;
    for (unsigned Corner = 0; Corner < 1u << Axes.size(); ++Corner) {
      Term Weight = Axes.front().Weight.like(1);
      for (auto [Axis, Pair] : enumerate(Axes)) {
        bool IsSecond = Corner >> Axis & 1;
        Texel[Axis] = Pair.At[IsSecond];
        Weight = Weight * (IsSecond ? Pair.Weight : -Pair.Weight + 1);
      }
      Term Loaded(B, Image.Load(Image.indexOf(B, Texel)));
      Term Part = Loaded * Weight.spread(Loaded);
      Sum = Sum ? *Sum + Part : Part;
    }
    return Sum->value();
  }

  IRBuilderBase &B;
  const TexelGrid &Image;
  Term Bits;
};

} // namespace

Value *sample(IRBuilderBase &B, const TexelGrid &Image, Value *Bits,
              ArrayRef<Value *> Coordinates, bool CanInterpolate) {
  return Sampler(B, Image, Bits).run(Coordinates, CanInterpolate);
}

} // namespace SPIRV::DXIL
