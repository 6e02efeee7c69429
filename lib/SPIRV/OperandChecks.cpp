//===- OperandChecks.cpp - Checks an instruction's operand types ----------===//

#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRV/Extensions/LongVector.h"
#include "SPIRV/OperandRules.h"
#include "SPIRV/OperandWalker.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

namespace {

using Shares = TypeRule::Shares;

constexpr Word ShaderSemantics =
    MemorySemantics::UniformMemory | MemorySemantics::OutputMemory |
    MemorySemantics::MakeAvailable | MemorySemantics::MakeVisible |
    MemorySemantics::Volatile;

/// These declare something, or take a type or memory in place of a value.
constexpr Op NotOnValues[] = {Op::Variable,
                              Op::ImageTexelPointer,
                              Op::ArrayLength,
                              Op::ConstantPipeStorage,
                              Op::CopyLogical,
                              Op::UntypedVariableKHR,
                              Op::UntypedAccessChainKHR,
                              Op::UntypedInBoundsAccessChainKHR,
                              Op::UntypedPtrAccessChainKHR,
                              Op::UntypedInBoundsPtrAccessChainKHR,
                              Op::UntypedArrayLengthKHR,
                              Op::ConstantFunctionPointerINTEL,
                              Op::CompositeConstructContinuedINTEL};

/// This holds a type's component and lane count. A non-vector is its own
/// component.
struct Layout {
  Id Type = 0, Component = 0;
  unsigned Kind = 0, Bits = 0;
  uint64_t Lanes = 1;

  bool isVector() const { return Type != Component; }
};

class OperandChecker {
public:
  OperandChecker(const SPIRVModule &M, const Inst &I) : M(M), I(I) {}

  Error run() {
    Slots.push_back(layoutOf(I.type()));
    Values.push_back(I.result());
    const auto *Extended = dyn_cast<OpExtInst>(&I);
    auto Visit = [&](Operand Next) { add(Next); };
    std::optional<OpenCLStd> Instruction;
    if (Extended)
      Instruction = OpenCLStd(Extended->instruction());
    if (Error Failure =
            Instruction
                ? walkOperands(tokenOf(*Instruction).operands(),
                               Extended->arguments(), Visit)
                : walkOperands(I.token().operands(), I.operands(), Visit)) {
      // The bits of a mask may be newer than the grammar.
      consumeError(std::move(Failure));
    }
    // The extensions that add matrices have rules of their own.
    if (Problem.empty() && (Instruction || none_of(Slots, [&](Layout &Slot) {
                              return isMatrix(Slot);
                            }))) {
      checkSlots(Instruction ? rulesOf(*Instruction) : rulesOf(I.opcode()));
      if (Problem.empty())
        Instruction ? checkParticulars(*Instruction) : checkParticulars();
    }
    return Problem.empty() ? Error::success() : invalid(Problem);
  }

private:
  void require(bool Holds, const Twine &Need) {
    if (!Holds && Problem.empty())
      Problem = ("needs " + Need).str();
  }

  Layout layoutOf(Id Type) const {
    Layout Found{Type, Type};
    const Inst *Scalar = M.find(Type);
    if (isa_and_present<OpTypeVector, OpTypeVectorId>(Scalar)) {
      Found.Component = Scalar->operand(0);
      Found.Lanes = isa<OpTypeVector>(Scalar)
                        ? Scalar->operand(1)
                        : M.integerValueOf(Scalar->operand(1)).value_or(0);
      Scalar = M.find(Found.Component);
    }
    if (isa_and_present<OpTypeInt, OpTypeFloat>(Scalar)) {
      Found.Kind = isa<OpTypeInt>(Scalar) ? TypeRule::Int : TypeRule::Float;
      Found.Bits = Scalar->operand(0);
    } else if (isa_and_present<OpTypeBool>(Scalar)) {
      Found.Kind = TypeRule::Bool;
    } else if (isa_and_present<OpTypePointer>(Scalar)) {
      Found.Kind = TypeRule::Pointer;
    }
    return Found;
  }

  bool isMatrix(const Layout &Slot) const {
    const Inst *Type = Slot.Kind ? nullptr : M.find(Slot.Type);
    return Type && Type->opcode() == Op::TypeCooperativeMatrixKHR;
  }

  void add(Operand Next) {
    if (!Next.isId()) {
      // An alignment is the first parameter of its mask.
      if (std::exchange(ExpectsAlignment,
                        Next.Kind == OperandKind::MemoryAccess &&
                            (Next.Value.front() & MemoryAccess::Aligned)))
        require(isPowerOf2_32(Next.Value.front()),
                "a power of two as an alignment");
      Literals.push_back(Next.Value.front());
      return;
    }
    Id Value = Next.Value.front();
    if (!takesNoSlot(Next.Kind)) {
      Slots.push_back(layoutOf(M.typeOf(Value)));
      Values.push_back(Value);
      return;
    }
    bool IsScope = Next.Kind == OperandKind::IdScope;
    require(fits(WordRule, layoutOf(M.typeOf(Value))),
            IsScope ? "an integer as a scope" : "an integer as semantics");
    std::optional<uint64_t> Known = M.integerValueOf(Value);
    if (Known && IsScope)
      checkScope(*Known);
    else if (Known)
      require(!(*Known & ShaderSemantics), "semantics that kernels have");
  }

  void checkScope(Word Number) {
    require(Number <= Word(Scope::Invocation),
            "a scope that kernels have, not " + Twine(Number));
    if (I.token().Class == InstClass::NonUniform ||
        I.opcode() == Op::GroupNonUniformRotateKHR)
      require(is_contained({Scope::Subgroup, Scope::Workgroup}, Scope(Number)),
              "the scope Subgroup or Workgroup");
  }

  bool fits(const TypeRule &Rule, const Layout &Has) const {
    if ((Rule.Kinds && !(Rule.Kinds & Has.Kind)) ||
        (Rule.Form != TypeRule::Shape::Any &&
         Has.isVector() != (Rule.Form == TypeRule::Shape::Vector)) ||
        (Rule.Lanes && Rule.Lanes != Has.Lanes) ||
        (Rule.Bits && Has.Bits != Rule.widthIn(M)))
      return false;
    if (Rule.Declaration != Op::Nop &&
        (!Has.Type || M.find(Has.Type)->opcode() != Rule.Declaration))
      return false;
    if (Rule.Shared == Shares::Nothing)
      return true;
    const Layout &Other = Slots[Rule.Other];
    if (Rule.Shared == Shares::Type)
      return Has.Type == Other.Type;
    if (Rule.Shared == Shares::Component)
      return Has.Component == Other.Component;
    return Has.Lanes == Other.Lanes &&
           (Rule.Shared == Shares::Lanes || Has.Bits == Other.Bits);
  }

  const OpTypePointer *pointerAt(size_t Slot) const {
    return M.find<OpTypePointer>(Slots[Slot].Type);
  }

  bool fitsPointer(const TypeRule &Rule, size_t Slot) const {
    const OpTypePointer *Pointer = pointerAt(Slot);
    if (!Pointer)
      return false;
    StorageClass Storage = Pointer->storage();
    // These two storage classes are subsets of global memory.
    if (Storage == StorageClass::DeviceOnlyINTEL ||
        Storage == StorageClass::HostOnlyINTEL)
      Storage = StorageClass::CrossWorkgroup;
    return (Rule.Storage == UINT16_MAX ||
            (Word(Storage) < 16 && Rule.Storage >> Word(Storage) & 1)) &&
           (!Pointer->pointee() || fits(Rule, layoutOf(Pointer->pointee())));
  }

  bool isConstant(Id Value) const {
    const Inst *Definition = M.find(Value);
    return Definition &&
           Definition->token().Class == InstClass::ConstantCreation;
  }

  void checkSlots(ArrayRef<TypeRule> Rules) {
    for (auto [Slot, Rule] : enumerate(Rules.take_front(Slots.size())))
      if (!(Rule.Storage ? fitsPointer(Rule, Slot) : fits(Rule, Slots[Slot])) ||
          (Rule.IsConstant && !isConstant(Values[Slot])))
        return require(false, describeRule(Rule) + " as " + nameOfSlot(Slot));
  }

  std::string nameOfSlot(size_t Slot) const {
    if (Slot == 0)
      return "its result";
    // The caller counts all operands, so scopes and literals are counted too.
    ArrayRef<OperandSpec> Specs =
        isa<OpExtInst>(I) ? tokenOf(OpenCLStd(I.operand(1))).operands()
                          : I.token().operands();
    size_t Position = 0;
    for (; Slot; ++Position)
      Slot -= Position >= Specs.size() ||
              Specs[Position].Kind == OperandKind::IdRef;
    return "operand " + utostr(Position);
  }

  std::string describeType(const TypeRule &Rule) const {
    if (Rule.Declaration != Op::Nop)
      return "an " + describe(Rule.Declaration);
    if (Rule.Shared == Shares::Type)
      return "the type of " + nameOfSlot(Rule.Other);
    constexpr StringLiteral Forms[] = {"a scalar or vector", "a scalar",
                                       "a vector"},
                            Kinds[] = {"bool", "integer", "float", "pointer"};
    std::string Text = (Forms[size_t(Rule.Form)] + " of ").str();
    if (Rule.Lanes)
      Text += utostr(Rule.Lanes) + " x ";
    if (Rule.Bits)
      Text += utostr(Rule.widthIn(M)) + "-bit ";
    ListSeparator Or(" or ");
    for (auto [Bit, Name] : enumerate(Kinds))
      if (Rule.Kinds >> Bit & 1)
        Text += (StringRef(Or) + Name).str();
    if (Rule.Shared == Shares::Nothing)
      return Text;
    return Text + " with the " +
           (Rule.Shared == Shares::Lanes       ? "lanes"
            : Rule.Shared == Shares::Component ? "component"
                                               : "lanes and width") +
           " of " + nameOfSlot(Rule.Other);
  }

  std::string describeRule(const TypeRule &Rule) const {
    if (!Rule.Storage)
      return Rule.IsConstant ? "a constant integer" : describeType(Rule);
    std::string Text = "a pointer";
    ListSeparator Or(" or ");
    if (Rule.Storage != UINT16_MAX) {
      Text += " into ";
      for (Word Storage = 0; Storage < 16; ++Storage)
        if (Rule.Storage >> Storage & 1)
          Text += StringRef(Or).str() + describe(StorageClass(Storage));
    }
    if (Rule.Kinds || Rule.Declaration != Op::Nop ||
        Rule.Shared != Shares::Nothing)
      Text += " to " + describeType(Rule);
    return Text;
  }

  /// Returns the type of a member, or zero if \p Whole has none at \p Index.
  Id memberOf(Id Whole, std::optional<uint64_t> Index) const {
    if (const auto *Struct = M.find<OpTypeStruct>(Whole))
      return Index && *Index < Struct->members().size()
                 ? Struct->members()[*Index]
                 : 0;
    if (const auto *Array = M.find<OpTypeArray>(Whole))
      return Index.value_or(0) < M.integerValueOf(Array->length())
                 ? Array->element()
                 : 0;
    Layout Vector = layoutOf(Whole);
    return Vector.isVector() && Index.value_or(0) < Vector.Lanes
               ? Vector.Component
               : 0;
  }

  void checkMember(Id Whole, Id Member) {
    for (Word Index : Literals)
      Whole = memberOf(Whole, Index);
    require(!Literals.empty() && Whole == Member,
            "indices that lead to a member of the right type");
  }

  void checkConstruct() {
    const Layout &Whole = Slots.front();
    uint64_t Given = 0;
    for (const Layout &Part : drop_begin(Slots)) {
      Id Wanted = memberOf(Whole.Type, Given);
      require(Wanted == (Whole.isVector() ? Part.Component : Part.Type),
              "the members of its result as operands");
      Given += Whole.isVector() ? Part.Lanes : 1;
    }
    require(Given && memberOf(Whole.Type, Given - 1) &&
                !memberOf(Whole.Type, Given) &&
                (!Whole.isVector() || Slots.size() > 2),
            "an operand for each member of its result");
  }

  void checkAccessChain(size_t FirstIndex) {
    Id Reached = pointerAt(1)->pointee();
    for (size_t Slot = FirstIndex; Slot < Slots.size(); ++Slot) {
      require(Slots[Slot].Kind == TypeRule::Int && !Slots[Slot].isVector(),
              "integers as indices");
      Reached = memberOf(Reached, M.find<OpTypeStruct>(Reached)
                                      ? M.integerValueOf(Values[Slot])
                                      : std::nullopt);
    }
    require(Reached && Reached == pointerAt(0)->pointee() &&
                pointerAt(0)->storage() == pointerAt(1)->storage(),
            "indices that lead to what its result points to");
  }

  void checkBitcast() {
    const Layout &To = Slots[0], &From = Slots[1];
    if (To.Kind != TypeRule::Pointer && From.Kind != TypeRule::Pointer)
      return require(To.Lanes * To.Bits == From.Lanes * From.Bits,
                     "a result of the size of its operand");
    if (pointerAt(0) && pointerAt(1))
      return require(pointerAt(0)->storage() == pointerAt(1)->storage(),
                     "pointers into one storage class");
    const Layout &Address = pointerAt(0) ? From : To;
    require((pointerAt(0) || pointerAt(1)) && Address.Kind == TypeRule::Int &&
                !Address.isVector(),
            "an integer for an address");
  }

  /// Returns the lanes of an image's coordinate or size, counting the array
  /// layer.
  static unsigned rankOf(const OpTypeImage &Image) {
    Dim Shape = Image.dim();
    return (Shape == Dim::Dim1D || Shape == Dim::Buffer ? 1
            : Shape == Dim::Dim3D                       ? 3
                                                        : 2) +
           Image.isArrayed();
  }

  void checkTexelAccess(const OpTypeImage &Image, size_t TexelSlot) {
    constexpr size_t SampledAt = 4;
    require(Slots[2].Lanes >= rankOf(Image),
            "a coordinate with " + Twine(rankOf(Image)) + " lanes");
    require(M.find<OpTypeVoid>(Image.sampledType()) ||
                Image.sampledType() == Slots[TexelSlot].Component,
            "a texel of the image's sampled type");
    Word Mask = Literals.empty() ? 0 : Literals.front();
    require(bool(Mask & ImageOperands::Sample) == Image.isMultisampled(),
            "a Sample operand for a multisampled image, and for no other");
    bool Samples = I.opcode() == Op::ImageSampleExplicitLod;
    require(Samples ? bool(Mask & ImageOperands::Lod) !=
                          bool(Mask & ImageOperands::Grad)
                    : !(Mask & ImageOperands::Grad),
            Samples ? "either a Lod or a Grad operand" : "no Grad operand");
    require(!(Mask & (ImageOperands::Bias | ImageOperands::MinLod |
                      ImageOperands::Offset | ImageOperands::ConstOffsets)),
            "image operands that kernels have");
    require(I.opcode() != Op::ImageFetch || Image.properties()[SampledAt] == 1,
            "an image that is used with a sampler");
    // The parameters of the mask follow the texel, in the order of its bits.
    size_t Next = std::max<size_t>(TexelSlot, 2) + 1;
    auto Take = [&](Word Bit, unsigned Kind, unsigned Lanes, StringRef What) {
      if (!(Mask & Bit) || Next >= Slots.size())
        return;
      const Layout &Given = Slots[Next++];
      require(Given.Kind == Kind && Given.Lanes == Lanes && Given.Bits == 32 &&
                  (Bit != ImageOperands::ConstOffset ||
                   isConstant(Values[Next - 1])),
              What);
    };
    unsigned Plane = rankOf(Image) - Image.isArrayed();
    Take(ImageOperands::Lod, Samples ? TypeRule::Float : TypeRule::Int, 1,
         Samples ? "a float as its Lod" : "a 32-bit integer as its Lod");
    for (StringRef Gradient : {"a float for each dimension as its dx",
                               "a float for each dimension as its dy"})
      Take(ImageOperands::Grad, TypeRule::Float, Plane, Gradient);
    Take(ImageOperands::ConstOffset, TypeRule::Int, Plane,
         "a constant for each dimension as its offset");
    Take(ImageOperands::Sample, TypeRule::Int, 1,
         "a 32-bit integer as its Sample");
  }

  void checkImage() {
    const auto *Sampled = M.find<OpTypeSampledImage>(Slots[1].Type);
    const auto *Found =
        M.find<OpTypeImage>(Sampled ? Sampled->image() : Slots[1].Type);
    // The writer has refused the image type within a sampled one.
    if (!Found)
      return require(false, "a valid type of image");
    const OpTypeImage &Image = *Found;
    bool HasLevels = Image.dim() != Dim::Buffer && !Image.isMultisampled();
    switch (I.opcode()) {
    case Op::SampledImage:
      return require(M.find<OpTypeSampledImage>(I.type())->image() ==
                         Image.result(),
                     "a result of the same type of image");
    case Op::Image:
      return require(I.type() == Image.result(),
                     "a result of the same type of image");
    case Op::ImageQuerySizeLod:
    case Op::ImageQuerySize:
      require(HasLevels || I.opcode() == Op::ImageQuerySize,
              "an image with levels");
      return require(Slots[0].Lanes == rankOf(Image),
                     "a result with " + Twine(rankOf(Image)) + " lanes");
    case Op::ImageQueryLevels:
      return require(Image.dim() != Dim::Buffer, "an image with levels");
    case Op::ImageQuerySamples:
      return require(Image.isMultisampled() && Image.dim() == Dim::Dim2D,
                     "a multisampled 2D image");
    default:
      return checkTexelAccess(Image, I.opcode() == Op::ImageWrite ? 3 : 0);
    }
  }

  void checkPipe(AccessQualifier Access) {
    require(AccessQualifier(M.find(Slots[1].Type)->operand(0)) == Access,
            "a pipe that is " + describe(Access));
  }

  void checkCluster() {
    bool IsClustered =
        GroupOperation(Literals.front()) == GroupOperation::ClusteredReduce;
    require(!IsClustered || Slots.size() > 2, "the size of its clusters");
  }

  /// Checks the rules that the table cannot state.
  void checkParticulars() {
    switch (I.opcode()) {
    case Op::UConvert:
    case Op::SConvert:
    case Op::FConvert:
      return require(Slots[0].Type != Slots[1].Type,
                     "a result of another width");
    case Op::GenericCastToPtrExplicit:
      return require(pointerAt(0)->storage() == StorageClass(Literals.front()),
                     "a result in the storage class that it names");
    case Op::Bitcast:
      return checkBitcast();
    case Op::IAddCarry:
    case Op::ISubBorrow:
    case Op::UMulExtended:
    case Op::SMulExtended:
      return require(M.find<OpTypeStruct>(I.type())->members() ==
                         ArrayRef({Slots[1].Type, Slots[1].Type}),
                     "two of its operands' type as its result");
    case Op::SDot:
    case Op::UDot:
    case Op::SUDot:
    case Op::SDotAccSat:
    case Op::UDotAccSat:
    case Op::SUDotAccSat:
      return require(Slots[1].isVector()
                         ? Literals.empty() && Slots[0].Bits >= Slots[1].Bits
                         : !Literals.empty() && Slots[1].Bits == 32,
                     "vectors no wider than its result, or 32-bit integers "
                     "with their packed format");
    case Op::Select:
      return require(
          Slots[1].Lanes == Slots[0].Lanes &&
              !isa_and_present<OpTypeStruct, OpTypeArray>(M.find(I.type())),
          "a result that is no aggregate, with the lanes of its condition");
    case Op::VectorShuffle:
      return require(Literals.size() == Slots[0].Lanes &&
                         all_of(Literals,
                                [&](Word Lane) {
                                  return Lane ==
                                             OpVectorShuffle::UndefinedLane ||
                                         Lane < Slots[1].Lanes + Slots[2].Lanes;
                                }),
                     "a lane of its operands for each of its result");
    case Op::CompositeConstruct:
      return checkConstruct();
    case Op::CompositeExtract:
      return checkMember(Slots[1].Type, I.type());
    case Op::CompositeInsert:
      return checkMember(I.type(), Slots[1].Type);
    case Op::AccessChain:
    case Op::InBoundsAccessChain:
      return checkAccessChain(2);
    case Op::PtrAccessChain:
    case Op::InBoundsPtrAccessChain:
      return checkAccessChain(3);
    case Op::CopyMemory:
      return require(pointerAt(1)->pointee() || pointerAt(2)->pointee(),
                     "a pointer whose mangled name gives its pointee");
    case Op::CopyMemorySized:
      return require(M.integerValueOf(Values[3]) != 0U, "a size above zero");
    case Op::AtomicExchange:
    case Op::AtomicFAddEXT:
    case Op::AtomicFMinEXT:
    case Op::AtomicFMaxEXT:
      return require(!Slots[0].isVector() ||
                         (Slots[0].Kind == TypeRule::Float &&
                          Slots[0].Bits == 16 &&
                          is_contained({2U, 4U}, Slots[0].Lanes)),
                     "a scalar, or 2 or 4 halves, as its result");
    case Op::GroupAsyncCopy:
      require(pointerAt(1)->pointee(),
              "a pointer whose mangled name gives its pointee");
      return require(pointerAt(1)->storage() != pointerAt(2)->storage(),
                     "one pointer into Workgroup and one into CrossWorkgroup");
    case Op::GroupBroadcast:
      return require(Slots[2].Lanes <= 3, "an id of at most 3 lanes");
    case Op::GroupNonUniformRotateKHR:
      return require(Slots.size() < 4 ||
                         isPowerOf2_64(M.integerValueOf(Values[3]).value_or(1)),
                     "a power of two as the size of its clusters");
    case Op::ReadClockKHR:
      return require(Slots[0].Lanes * Slots[0].Bits == 64 &&
                         Slots[0].Lanes <= 2,
                     "a 64-bit integer, or its two halves, as its result");
    case Op::SampledImage:
    case Op::Image:
    case Op::ImageSampleExplicitLod:
    case Op::ImageFetch:
    case Op::ImageRead:
    case Op::ImageWrite:
    case Op::ImageQuerySizeLod:
    case Op::ImageQuerySize:
    case Op::ImageQueryLevels:
    case Op::ImageQuerySamples:
      return checkImage();
    case Op::ReadPipe:
    case Op::ReservedReadPipe:
    case Op::ReserveReadPipePackets:
    case Op::CommitReadPipe:
    case Op::GroupReserveReadPipePackets:
    case Op::GroupCommitReadPipe:
      return checkPipe(AccessQualifier::ReadOnly);
    case Op::WritePipe:
    case Op::ReservedWritePipe:
    case Op::ReserveWritePipePackets:
    case Op::CommitWritePipe:
    case Op::GroupReserveWritePipePackets:
    case Op::GroupCommitWritePipe:
      return checkPipe(AccessQualifier::WriteOnly);
    default:
      require(!is_contained(NotOnValues, I.opcode()),
              "operands that no call can give");
      if (I.opcode() >= Op::GroupNonUniformIAdd &&
          I.opcode() <= Op::GroupNonUniformLogicalXor)
        checkCluster();
    }
  }

  void checkParticulars(OpenCLStd Instruction) {
    switch (Instruction) {
    case OpenCLStd::Cross:
      return require(Slots[0].Lanes == 3 || Slots[0].Lanes == 4,
                     "3 or 4 lanes");
    case OpenCLStd::Distance:
    case OpenCLStd::Length:
    case OpenCLStd::Normalize:
    case OpenCLStd::FastDistance:
    case OpenCLStd::FastLength:
    case OpenCLStd::FastNormalize:
      return require(Slots[1].Lanes <= 4, "at most 4 lanes");
    case OpenCLStd::UUpsample:
    case OpenCLStd::SUpsample:
      return require(Slots[0].Bits == 2 * Slots[1].Bits,
                     "a result twice as wide as its operands");
    case OpenCLStd::Vloadn:
    case OpenCLStd::VloadHalfn:
    case OpenCLStd::VloadaHalfn:
      return require(Literals.front() == Slots[0].Lanes,
                     "the lanes of its result as operand 3");
    case OpenCLStd::Shuffle:
    case OpenCLStd::Shuffle2:
      return require(Slots[0].Lanes != 3 && Slots[1].Lanes != 3,
                     "vectors of 2, 4, 8 or 16 lanes");
    case OpenCLStd::VstoreHalf:
    case OpenCLStd::VstoreHalfR:
    case OpenCLStd::VstoreHalfn:
    case OpenCLStd::VstoreHalfnR:
    case OpenCLStd::VstoreaHalfn:
    case OpenCLStd::VstoreaHalfnR:
      return require(Slots[1].Bits >= 32, "floats or doubles as operand 1");
    default:
      return;
    }
  }

  const SPIRVModule &M;
  const Inst &I;
  /// These hold the type and the id in each slot.
  SmallVector<Layout, 8> Slots;
  SmallVector<Id, 8> Values;
  SmallVector<Word, 4> Literals;
  bool ExpectsAlignment = false;
  std::string Problem;
};

} // namespace

Error verifyOperands(const SPIRVModule &M, const Inst &I) {
  return OperandChecker(M, I).run();
}

} // namespace SPIRV
