//===- Images.cpp - Images as typed buffers -------------------------------===//
//
// LLVM 22 has no intrinsics for textures, but a typed buffer converts the same
// formats. So the shader does the addressing and filtering, with sizes from the
// constant buffer. Direct3D gives a load out of range the value of OpenCL's
// border, and drops such a store.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Images.h"

#include "DirectX/DXIL/Sampling.h"
#include "IR/Editing.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/BuiltinTypes.h"
#include "Mapping/OpenCL/Texels.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"

#include <map>

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

using llvm::Function;

/// OpenCL numbers its channel orders and types from CL_R and CL_SNORM_INT8.
constexpr uint32_t FirstChannelOrder = 0x10B0, FirstChannelType = 0x10D0;

constexpr Word SignOperands =
    ImageOperands::SignExtend | ImageOperands::ZeroExtend;

/// Returns the values that \p V is chosen from by phis and selects.
SmallVector<Value *, 2> sourcesOf(Value *V) {
  SmallSetVector<Value *, 4> Seen;
  SmallVector<Value *, 2> Sources;
  Seen.insert(V);
  for (size_t Next = 0; Next < Seen.size(); ++Next) {
    auto *I = dyn_cast<Instruction>(Seen[Next]);
    if (isa_and_present<PHINode, SelectInst, FreezeInst>(I))
      Seen.insert(I->op_begin() + isa<SelectInst>(I), I->op_end());
    else if (!isa<Constant>(Seen[Next]))
      Sources.push_back(Seen[Next]);
  }
  return Sources;
}

class ImageLowering {
public:
  ImageLowering(Function &Entry, Resources &Shader)
      : Entry(Entry), Shader(Shader), B(Entry.getContext()) {}

  Error run() {
    numberArguments();
    SmallVector<CallInst *> Calls;
    for (Instruction &I : instructions(Entry))
      if (std::optional<Operation> What = Operations.calledBy(I);
          What && !What->isExtended() && !What->isVariable() &&
          What->token().Class == InstClass::Image &&
          What->Opcode != Op::SampledImage)
        Calls.push_back(cast<CallInst>(&I));
    for (CallInst *Call : Calls)
      if (Error E = lower(*Call))
        return E;
    return removeOpaqueValues();
  }

private:
  /// This is one call, on one of the kernel's images.
  struct Use {
    CallInst &Call;
    Binding &Image;
    ImageShape Shape;
    /// These are the bits of the sampler, if there is one.
    Value *Sampler;
  };

  IRBuilder<> atStart() {
    return IRBuilder<>(&Entry.front(),
                       Entry.front().getFirstNonPHIOrDbgOrAlloca());
  }

  Value *addConstant(Binding &Where) {
    IRBuilder<> Start = atStart();
    return Shader.Constants.add(Start, Start.getInt32Ty(), Where);
  }

  /// An image stands for the position of its argument, and a sampler for its
  /// bits.
  void numberArguments() {
    for (auto [A, Info] : zip_equal(Entry.args(), Shader.Bindings.Arguments)) {
      Arguments.push_back(&Info);
      if (Info.Kind == Binding::Image)
        Numbers[{&A, 0}] = B.getInt32(A.getArgNo());
      else if (Info.Kind == Binding::Sampler)
        Numbers[{&A, 0}] = addConstant(Info);
    }
  }

  CallInst *callOf(Value *V, Op Opcode, unsigned Operands) {
    auto *Call = dyn_cast<CallInst>(V);
    std::optional<Operation> What =
        Call ? Operations.calledBy(*Call) : std::nullopt;
    return What && What->Opcode == Opcode && Call->arg_size() == Operands
               ? Call
               : nullptr;
  }

  Value *bitsOfLiteral(CallInst &Literal) {
    if (!all_of(Literal.args(), [&](Value *Operand) {
          return isa<ConstantInt>(Operand) &&
                 Operand->getType()->isIntegerTy(32);
        }))
      return nullptr;
    auto Field = [&](unsigned At) {
      return cast<ConstantInt>(Literal.getArgOperand(At))->getZExtValue();
    };
    return B.getInt32(Field(0) << SamplerBits::AddressingShift | Field(1) |
                      (Field(2) + 1) << SamplerBits::FilterShift);
  }

  /// Returns the number of an image or a sampler, or null. A sampled image has
  /// one for each \p Part.
  Value *numberOf(Value *V, unsigned Part) {
    if (auto Known = Numbers.find({V, Part}); Known != Numbers.end())
      return Known->second;
    if (isa<Constant>(V))
      return B.getInt32(0);
    if (CallInst *Pair = callOf(V, Op::SampledImage, 2))
      return numberOf(Pair->getArgOperand(Part), 0);
    if (CallInst *Literal = callOf(V, Op::ConstantSampler, 3))
      return bitsOfLiteral(*Literal);
    if (!isa<PHINode, SelectInst, FreezeInst>(V))
      return nullptr;
    Instruction *Choice = cast<Instruction>(V)->clone();
    Choice->mutateType(B.getInt32Ty());
    Choice->insertBefore(cast<Instruction>(V)->getIterator());
    Numbers[{V, Part}] = Choice;
    for (llvm::Use &Operand :
         drop_begin(Choice->operands(), isa<SelectInst>(V))) {
      Value *Number = numberOf(Operand, Part);
      IsUnknown |= !Number;
      Operand = Number ? Number : B.getInt32(0);
    }
    return Choice;
  }

  /// Returns the positions of the arguments that \p V may be.
  SmallVector<uint32_t, 2> imagesOf(Value *V) {
    SmallSetVector<uint32_t, 2> Positions;
    for (Value *Source : sourcesOf(V)) {
      if (CallInst *Pair = callOf(Source, Op::SampledImage, 2))
        Positions.insert_range(imagesOf(Pair->getArgOperand(0)));
      else if (auto *A = dyn_cast<Argument>(Source);
               A && Arguments[A->getArgNo()]->Kind == Binding::Image)
        Positions.insert(A->getArgNo());
      else
        IsUnknown = true;
    }
    return Positions.takeVector();
  }

  Error lower(CallInst &Call) {
    Op Opcode = Operations.calledBy(Call)->Opcode;
    if (Call.arg_empty())
      return refuse(Call);
    Value *Operand = Call.getArgOperand(0);
    bool IsSampled = Opcode == Op::ImageSampleExplicitLod;
    if (opaqueOpcodeOf(Operand->getType()) !=
        (IsSampled ? Op::TypeSampledImage : Op::TypeImage))
      return refuse(Call);
    Value *Number = numberOf(Operand, 0);
    Value *Sampler = IsSampled ? numberOf(Operand, 1) : nullptr;
    SmallVector<uint32_t, 2> Positions = imagesOf(Operand);
    if (IsUnknown || Positions.empty() || (IsSampled && !Sampler))
      return cannotExpress(Call,
                           "it is not known which image or sampler it is");
    for (auto [Position, Copy] :
         zip_equal(Positions, copyForEachCase(Call, Number, Positions))) {
      std::optional<ImageShape> Shape =
          ImageShape::of(Entry.getArg(Position)->getType());
      B.SetInsertPoint(Copy);
      Value *Result =
          Shape && !Shape->IsMultisampled
              ? build(Opcode, {*cast<CallInst>(Copy), *Arguments[Position],
                               *Shape, Sampler})
              : nullptr;
      if (!Result || Result->getType() != Copy->getType())
        return refuse(*Copy);
      replace(*Copy, Result->getType()->isVoidTy() ? nullptr : Result);
    }
    return Error::success();
  }

  static Error refuse(const Instruction &I) {
    return cannotExpress(I, "an image is a typed buffer, which has no mipmaps, "
                            "samples or operations other than reading, writing "
                            "and queries");
  }

  /// Returns the result, the store for a write, or null to refuse the call.
  Value *build(Op Opcode, const Use &U) {
    switch (Opcode) {
    case Op::ImageRead:
    case Op::ImageSampleExplicitLod:
      return read(U);
    case Op::ImageWrite:
      return write(U);
    case Op::ImageQuerySizeLod:
      if (U.Call.arg_size() != 2 || !isZero(U.Call.getArgOperand(1)))
        return nullptr;
      [[fallthrough]];
    case Op::ImageQuerySize:
      return querySize(U);
    case Op::ImageQueryOrder:
      return B.CreateSub(property(U, "channel_order"),
                         B.getInt32(FirstChannelOrder));
    case Op::ImageQueryFormat:
      return B.CreateSub(property(U, "channel_data_type"),
                         B.getInt32(FirstChannelType));
    default:
      return nullptr;
    }
  }

  static bool isZero(const Value *V) {
    return isa<Constant>(V) && cast<Constant>(V)->isZeroValue();
  }

  Value *property(const Use &U, StringRef Name) {
    Value *&Known = Properties[{&U.Image, Name}];
    if (!Known) {
      Binding &Member = U.Image.Members.emplace_back();
      Member.Name = Name;
      Known = addConstant(Member);
    }
    return Known;
  }

  SmallVector<Value *, 3> sizesOf(const Use &U) {
    constexpr StringLiteral Names[] = {"width", "height", "depth"};
    SmallVector<Value *, 3> Sizes;
    for (StringRef Name : ArrayRef(Names).take_front(U.Shape.rank()))
      Sizes.push_back(property(U, Name));
    if (U.Shape.IsArrayed)
      Sizes.push_back(property(U, "array_size"));
    return Sizes;
  }

  Value *querySize(const Use &U) {
    Type *Ty = U.Call.getType();
    SmallVector<Value *, 3> Sizes = sizesOf(U);
    if (!Ty->isIntOrIntVectorTy() || lanesOf(Ty) != Sizes.size())
      return nullptr;
    Value *All = PoisonValue::get(Ty);
    for (auto [Lane, Size] : enumerate(Sizes)) {
      Value *Resized = B.CreateZExtOrTrunc(Size, Ty->getScalarType());
      All = Ty->isVectorTy() ? B.CreateInsertElement(All, Resized, Lane)
                             : Resized;
    }
    return All;
  }

  /// Returns none if there are too few, or they are of another type.
  SmallVector<Value *, 3> coordinatesOf(const Use &U, size_t Count) {
    Value *Given = U.Call.getArgOperand(1);
    Type *Ty = Given->getType();
    SmallVector<Value *, 3> Lanes;
    if (lanesOf(Ty) >= Count &&
        (Ty->isIntOrIntVectorTy(32) ||
         (U.Sampler && Ty->getScalarType()->isFloatTy())))
      for (size_t Lane : seq(Count))
        Lanes.push_back(Ty->isVectorTy() ? B.CreateExtractElement(Given, Lane)
                                         : Given);
    return Lanes;
  }

  /// Returns the image operands from position \p At on, unless they ask for
  /// more than a sign and the first level.
  static std::optional<Word> operandsOf(const CallInst &Call, unsigned At) {
    if (Call.arg_size() <= At)
      return Call.arg_size() == At ? std::optional<Word>(0) : std::nullopt;
    auto *Mask = dyn_cast<ConstantInt>(Call.getArgOperand(At));
    if (!Mask || !all_of(drop_begin(Call.args(), At + 1), isZero) ||
        (Mask->getLimitedValue() & ~(SignOperands | ImageOperands::Lod)))
      return std::nullopt;
    return Mask->getLimitedValue();
  }

  static std::optional<ImageView::Texels> texelOf(Type *Ty, Word Operands,
                                                  bool IsNamedSigned) {
    if (lanesOf(Ty) > TexelLanes || Ty->getScalarSizeInBits() > 32)
      return std::nullopt;
    if (Ty->isFPOrFPVectorTy())
      return ImageView::Float;
    if (!Ty->isIntOrIntVectorTy(32))
      return std::nullopt;
    bool IsSigned = Operands & SignOperands
                        ? bool(Operands & ImageOperands::SignExtend)
                        : IsNamedSigned;
    return IsSigned ? ImageView::Int : ImageView::UInt;
  }

  Type *typeOf(ImageView::Texels Texel) {
    return FixedVectorType::get(Texel == ImageView::Float ? B.getFloatTy()
                                                          : B.getInt32Ty(),
                                TexelLanes);
  }

  Value *viewOf(const Use &U, ImageView::Texels Texel) {
    Value *&Handle = Views[{&U.Image, Texel}];
    if (Handle)
      return Handle;
    bool IsWritten = U.Image.IsWritten =
        U.Shape.Access != AccessQualifier::ReadOnly;
    uint32_t Register = Shader.takeRegister(IsWritten);
    U.Image.Views.push_back({Texel, Register});
    IRBuilder<> Start = atStart();
    Type *Ty =
        TargetExtType::get(B.getContext(), "dx.TypedBuffer", typeOf(Texel),
                           {IsWritten, 0, Texel == ImageView::Int});
    Handle = createHandle(Start, Ty, Register, U.Image.Name);
    Shader.ImageHandles.emplace_back(Handle, &U.Image);
    return Handle;
  }

  Value *read(const Use &U) {
    Type *Ty = U.Call.getType();
    std::optional<Word> Operands = operandsOf(U.Call, 2);
    if (!Operands)
      return nullptr;
    OperationInst Typed(U.Call, Op::ImageRead);
    auto Texel = texelOf(Ty, *Operands, Typed.isResultUnsigned() == false);
    if (!Texel)
      return nullptr;
    Value *Handle = viewOf(U, *Texel);
    auto Load = [&](Value *Index) {
      return B.CreateExtractValue(
          B.CreateIntrinsic(Intrinsic::dx_resource_load_typedbuffer,
                            {typeOf(*Texel), Handle->getType()},
                            {Handle, Index}),
          0);
    };
    TexelGrid Grid{sizesOf(U), U.Shape.IsArrayed, Load};
    SmallVector<Value *, 3> At = coordinatesOf(U, Grid.Sizes.size());
    if (At.empty())
      return nullptr;
    Value *Lanes =
        U.Sampler ? sample(B, Grid, U.Sampler, At, Texel == ImageView::Float)
                  : Load(Grid.indexOf(B, At));
    Lanes = Ty->isVectorTy()
                ? B.CreateShuffleVector(Lanes, to_vector(seq<int>(lanesOf(Ty))))
                : B.CreateExtractElement(Lanes, uint64_t(0));
    return Ty->isFPOrFPVectorTy() ? B.CreateFPTrunc(Lanes, Ty) : Lanes;
  }

  Value *write(const Use &U) {
    std::optional<Word> Operands = operandsOf(U.Call, 3);
    if (!Operands || U.Shape.Access == AccessQualifier::ReadOnly)
      return nullptr;
    Value *Lanes = U.Call.getArgOperand(2);
    Type *Ty = Lanes->getType();
    OperationInst Typed(U.Call, Op::ImageWrite);
    auto Texel = texelOf(Ty, *Operands, Typed.isOperandUnsigned(2) == false);
    TexelGrid Grid{sizesOf(U), U.Shape.IsArrayed, {}};
    SmallVector<Value *, 3> At = coordinatesOf(U, Grid.Sizes.size());
    if (!Texel || At.empty())
      return nullptr;
    // INSTR.WRITEMASKFORTYPEDUAVSTORE asks for all four lanes.
    Lanes =
        Ty->isVectorTy()
            ? B.CreateShuffleVector(
                  Lanes, Constant::getNullValue(Ty),
                  to_vector(map_range(seq(TexelLanes),
                                      [&](unsigned Lane) {
                                        return int(std::min(Lane, lanesOf(Ty)));
                                      })))
            : B.CreateVectorSplat(TexelLanes, Lanes);
    if (Texel == ImageView::Float)
      Lanes = B.CreateFPExt(Lanes, typeOf(*Texel));
    Value *Handle = viewOf(U, *Texel), *Index = Grid.indexOf(B, At);
    return B.CreateIntrinsic(Intrinsic::dx_resource_store_typedbuffer,
                             {Handle->getType(), Lanes->getType()},
                             {Handle, Index, Lanes});
  }

  /// What is left of the images and samplers only passes them around.
  Error removeOpaqueValues() {
    auto IsOpaque = [](const Value *V) {
      std::optional<Op> Opcode = opaqueOpcodeOf(V->getType());
      return Opcode && is_contained({Op::TypeImage, Op::TypeSampler,
                                     Op::TypeSampledImage},
                                    *Opcode);
    };
    for (Instruction &I : instructions(Entry))
      if (!IsOpaque(&I) && any_of(I.operands(), IsOpaque))
        return cannotExpress(I,
                             "an image or a sampler cannot be used that way");
    for (Instruction *I : findBackwards(
             Entry, [&](const Instruction &Next) { return IsOpaque(&Next); }))
      replace(*I, nullptr);
    return Error::success();
  }

  Function &Entry;
  Resources &Shader;
  IRBuilder<> B;
  OperationCache Operations;
  SmallVector<Binding *> Arguments;
  DenseMap<std::pair<Value *, unsigned>, Value *> Numbers;
  /// Whether an image or a sampler has been met that comes from elsewhere.
  bool IsUnknown = false;
  std::map<std::pair<Binding *, StringRef>, Value *> Properties;
  std::map<std::pair<Binding *, ImageView::Texels>, Value *> Views;
};

} // namespace

Error lowerImages(llvm::Function &Entry, Resources &Shader) {
  return ImageLowering(Entry, Shader).run();
}

} // namespace SPIRV::DXIL
