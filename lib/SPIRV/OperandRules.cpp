//===- OperandRules.cpp - The tables of operand types ---------------------===//

#include "SPIRV/OperandRules.h"

#include "SPIRV/Entries.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {

namespace {

using Shares = TypeRule::Shares;
using Std = OpenCLStd;

/// A row has the rules of the instructions from First to Last.
template <typename Enum> struct Row {
  template <typename... Slots>
  constexpr Row(Enum First, Enum Last, Slots... All)
      : First(First), Last(Last), Size(sizeof...(All)), Rules{All...} {}
  template <typename... Slots>
  constexpr Row(Enum Only, TypeRule Result, Slots... Operands)
      : Row(Only, Only, Result, Operands...) {}

  Enum First, Last;
  size_t Size;
  TypeRule Rules[std::is_same_v<Enum, Op> ? 11 : 4];
};

constexpr TypeRule scalar(TypeRule Rule) {
  Rule.Form = TypeRule::Shape::Scalar;
  return Rule;
}

constexpr TypeRule vector(TypeRule Rule, uint8_t Lanes = 0) {
  Rule.Form = TypeRule::Shape::Vector;
  Rule.Lanes = Lanes;
  return Rule;
}

constexpr TypeRule bits(uint8_t Bits, TypeRule Rule) {
  Rule.Bits = Bits;
  return Rule;
}

constexpr TypeRule sharing(Shares What, uint8_t Slot, TypeRule Rule) {
  Rule.Shared = What;
  Rule.Other = Slot;
  return Rule;
}

constexpr TypeRule like(uint8_t Slot) {
  return sharing(Shares::Type, Slot, {});
}

constexpr TypeRule lanesOf(uint8_t Slot, TypeRule Rule) {
  return sharing(Shares::Lanes, Slot, Rule);
}

constexpr TypeRule sizeOf(uint8_t Slot, TypeRule Rule) {
  return sharing(Shares::LanesAndWidth, Slot, Rule);
}

constexpr TypeRule componentOf(uint8_t Slot, TypeRule Rule) {
  return sharing(Shares::Component, Slot, Rule);
}

constexpr TypeRule pointer(uint16_t Storage, TypeRule Pointee = {}) {
  Pointee.Storage = Storage;
  return Pointee;
}

constexpr TypeRule declared(Op Declaration) {
  TypeRule Rule;
  Rule.Declaration = Declaration;
  return Rule;
}

constexpr TypeRule constant(TypeRule Rule) {
  Rule.IsConstant = true;
  return Rule;
}

constexpr uint16_t in(StorageClass Storage) { return 1U << Word(Storage); }

constexpr uint16_t Global = in(StorageClass::CrossWorkgroup),
                   Local = in(StorageClass::Workgroup),
                   Generic = in(StorageClass::Generic),
                   Castable = Global | Local | in(StorageClass::Function),
                   Writable = Castable | Generic,
                   Readable = Writable | in(StorageClass::UniformConstant),
                   Anywhere = UINT16_MAX;

constexpr TypeRule Any{},
    Result = like(0), Bools{TypeRule::Bool}, Ints{TypeRule::Int},
    Floats{TypeRule::Float}, Numbers{TypeRule::Int | TypeRule::Float},
    Values{TypeRule::Bool | Numbers.Kinds},
    Lanes{Values.Kinds | TypeRule::Pointer}, Pointers{TypeRule::Pointer};
constexpr TypeRule Bool = scalar(Bools), Int = scalar(Ints),
                   Float = scalar(Floats), Number = scalar(Numbers),
                   Ints32 = bits(32, Ints), Int32 = scalar(Ints32),
                   Count = WordRule, Size = bits(TypeRule::AddressBits, Count),
                   Half = bits(16, Float), Ballot = vector(Ints32, 4),
                   Pointer = pointer(Anywhere),
                   Atom = pointer(Writable, Result);
constexpr TypeRule Void = declared(Op::TypeVoid),
                   Image = declared(Op::TypeImage),
                   SampledImage = declared(Op::TypeSampledImage),
                   Event = declared(Op::TypeEvent),
                   DeviceEvent = declared(Op::TypeDeviceEvent),
                   DeviceEvents = pointer(Anywhere, DeviceEvent),
                   Queue = declared(Op::TypeQueue),
                   Pipe = declared(Op::TypePipe),
                   Reservation = declared(Op::TypeReserveId),
                   Barrier = declared(Op::TypeNamedBarrier),
                   Struct = declared(Op::TypeStruct);

// clang-format off
/// These follow "Instructions" in the SPIR-V specification, and its extensions.
constexpr Row<Op> Core[] = {
    {Op::Load, Any, pointer(Anywhere, Result)},
    {Op::Store, Any, pointer(Writable | in(StorageClass::Output), like(2)), Any},
    {Op::CopyMemory, Any, pointer(Writable), Pointer},
    {Op::CopyMemorySized, Any, pointer(Writable), Pointer, Int},
    {Op::AccessChain, Op::InBoundsAccessChain, Pointer, Pointer},
    {Op::PtrAccessChain, Pointer, Pointer, Int},
    {Op::GenericPtrMemSemantics, Int32, pointer(Generic)},
    {Op::InBoundsPtrAccessChain, Pointer, Pointer, Int},
    {Op::VectorExtractDynamic, scalar(Lanes), componentOf(0, vector(Lanes)), Int},
    {Op::VectorInsertDynamic, vector(Lanes), Result, componentOf(0, scalar(Lanes)), Int},
    {Op::VectorShuffle, vector(Lanes), componentOf(0, vector(Lanes)), componentOf(0, vector(Lanes))},
    {Op::CompositeInsert, Any, Any, Result},
    {Op::CopyObject, Any, Result},
    {Op::Transpose, declared(Op::TypeMatrix)},

    {Op::SampledImage, SampledImage, Image, declared(Op::TypeSampler)},
    {Op::ImageSampleExplicitLod, vector(Numbers, 4), SampledImage, bits(32, Numbers)},
    {Op::ImageFetch, vector(Numbers, 4), Image, Ints32},
    {Op::ImageRead, Numbers, Image, bits(32, Numbers)},
    {Op::ImageWrite, Any, Image, bits(32, Numbers), Numbers},
    {Op::Image, Image, SampledImage},
    {Op::ImageQueryFormat, Op::ImageQueryOrder, Int, Image},
    {Op::ImageQuerySizeLod, Ints, Image, Count},
    {Op::ImageQuerySize, Ints, Image},
    {Op::ImageQueryLevels, Op::ImageQuerySamples, Int, Image},

    {Op::ConvertFToU, Op::ConvertFToS, Ints, lanesOf(0, Floats)},
    {Op::ConvertSToF, Op::ConvertUToF, Floats, lanesOf(0, Ints)},
    {Op::UConvert, Op::SConvert, Ints, lanesOf(0, Ints)},
    {Op::FConvert, Floats, lanesOf(0, Floats)},
    {Op::QuantizeToF16, bits(32, Floats), Result},
    {Op::ConvertPtrToU, Ints, lanesOf(0, Pointers)},
    {Op::SatConvertSToU, Op::SatConvertUToS, Ints, lanesOf(0, Ints)},
    {Op::ConvertUToPtr, Pointers, lanesOf(0, Ints)},
    {Op::PtrCastToGeneric, pointer(Generic), pointer(Castable)},
    {Op::GenericCastToPtr, Op::GenericCastToPtrExplicit, pointer(Castable), pointer(Generic)},
    {Op::Bitcast, TypeRule{Numbers.Kinds | TypeRule::Pointer}, TypeRule{Numbers.Kinds | TypeRule::Pointer}},

    {Op::SNegate, Ints, Result},
    {Op::FNegate, Floats, Result},
    {Op::IAdd, Ints, Result, Result},
    {Op::FAdd, Floats, Result, Result},
    {Op::ISub, Ints, Result, Result},
    {Op::FSub, Floats, Result, Result},
    {Op::IMul, Ints, Result, Result},
    {Op::FMul, Floats, Result, Result},
    {Op::UDiv, Op::SDiv, Ints, Result, Result},
    {Op::FDiv, Floats, Result, Result},
    {Op::UMod, Op::SMod, Ints, Result, Result},
    {Op::FRem, Op::FMod, Floats, Result, Result},
    {Op::VectorTimesScalar, vector(Floats), Result, componentOf(0, Float)},
    {Op::MatrixTimesScalar, Op::OuterProduct, declared(Op::TypeMatrix)},
    {Op::Dot, Float, componentOf(0, vector(Floats)), like(1)},
    {Op::IAddCarry, Op::SMulExtended, Struct, Ints, like(1)},

    {Op::Any, Op::All, Bool, vector(Bools)},
    {Op::IsNan, Op::SignBitSet, Bools, lanesOf(0, Floats)},
    {Op::LessOrGreater, Op::Unordered, Bools, lanesOf(0, Floats), like(1)},
    {Op::LogicalEqual, Op::LogicalAnd, Bools, Result, Result},
    {Op::LogicalNot, Bools, Result},
    {Op::Select, Any, Bools, Result, Result},
    {Op::IEqual, Op::SLessThanEqual, Bools, lanesOf(0, Ints), like(1)},
    {Op::FOrdEqual, Op::FUnordGreaterThanEqual, Bools, lanesOf(0, Floats), like(1)},

    {Op::ShiftRightLogical, Op::ShiftLeftLogical, Ints, Result, lanesOf(0, Ints)},
    {Op::BitwiseOr, Op::Not, Ints, Result, Result},
    {Op::BitFieldInsert, Ints, Result, Result, Int, Int},
    {Op::BitFieldSExtract, Op::BitFieldUExtract, Ints, Result, Int, Int},
    {Op::BitReverse, Ints, Result},
    {Op::BitCount, Ints, lanesOf(0, Ints)},

    {Op::AtomicLoad, Number, Atom},
    {Op::AtomicStore, Any, pointer(Writable, like(2)), Number},
    {Op::AtomicExchange, Numbers, Atom, Result},
    {Op::AtomicCompareExchange, Op::AtomicXor, Int, Atom, Result, Result},

    {Op::GroupAsyncCopy, Event, pointer(Global | Local, Numbers), pointer(Global | Local), Size, Size, Event},
    {Op::GroupWaitEvents, Any, Count, pointer(Anywhere, Event)},
    {Op::GroupAll, Op::GroupAny, Bool, Bool},
    {Op::GroupBroadcast, Values, Result, Ints},
    {Op::GroupIAdd, Ints, Result},
    {Op::GroupFAdd, Op::GroupFMin, Floats, Result},
    {Op::GroupUMin, Op::GroupSMin, Ints, Result},
    {Op::GroupFMax, Floats, Result},
    {Op::GroupUMax, Op::GroupSMax, Ints, Result},

    {Op::ReadPipe, Op::WritePipe, Int32, Pipe, Pointer, Count, Count},
    {Op::ReservedReadPipe, Op::ReservedWritePipe, Int32, Pipe, Reservation, Count, Pointer, Count, Count},
    {Op::ReserveReadPipePackets, Op::ReserveWritePipePackets, Reservation, Pipe, Count, Count, Count},
    {Op::CommitReadPipe, Op::CommitWritePipe, Any, Pipe, Reservation, Count, Count},
    {Op::IsValidReserveId, Bool, Reservation},
    {Op::GetNumPipePackets, Op::GetMaxPipePackets, Int32, Pipe, Count, Count},
    {Op::GroupReserveReadPipePackets, Op::GroupReserveWritePipePackets, Reservation, Pipe, Count, Count, Count},
    {Op::GroupCommitReadPipe, Op::GroupCommitWritePipe, Any, Pipe, Reservation, Count, Count},

    {Op::EnqueueMarker, Int32, Queue, Count, DeviceEvents, DeviceEvents},
    {Op::EnqueueKernel, Int32, Queue, Count, Any, Count, DeviceEvents, DeviceEvents, Any, Pointer, Count, Count},
    {Op::GetKernelNDrangeSubGroupCount, Op::GetKernelNDrangeMaxSubGroupSize, Int32, Any, Any, Pointer, Count, Count},
    {Op::GetKernelWorkGroupSize, Op::GetKernelPreferredWorkGroupSizeMultiple, Int32, Any, Pointer, Count, Count},
    {Op::RetainEvent, Op::ReleaseEvent, Any, DeviceEvent},
    {Op::CreateUserEvent, DeviceEvent},
    {Op::IsValidEvent, Bool, DeviceEvent},
    {Op::SetUserEventStatus, Any, DeviceEvent, Count},
    {Op::CaptureEventProfilingInfo, Any, DeviceEvent, Int, Pointer},
    {Op::GetDefaultQueue, Queue},
    {Op::BuildNDRange, Any, Any, like(1), like(1)},

    {Op::AtomicFlagTestAndSet, Bool, pointer(Writable, Int32)},
    {Op::AtomicFlagClear, Any, pointer(Writable, Int32)},
    {Op::SizeOf, Int32, Pointer},
    {Op::CreatePipeFromPipeStorage, Pipe},
    {Op::GetKernelLocalSizeForSubgroupCount, Ints, Count, Any, Pointer, Count, Count},
    {Op::GetKernelMaxNumSubgroups, Int32, Any, Pointer, Count, Count},
    {Op::NamedBarrierInitialize, Barrier, Count},
    {Op::MemoryNamedBarrier, Any, Barrier},

    {Op::GroupNonUniformElect, Bool},
    {Op::GroupNonUniformAll, Op::GroupNonUniformAny, Bool, Bool},
    {Op::GroupNonUniformAllEqual, Bool, Values},
    {Op::GroupNonUniformBroadcast, Op::GroupNonUniformBroadcastFirst, Values, Result, Int},
    {Op::GroupNonUniformBallot, Ballot, Bool},
    {Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotBitExtract, Bool, Ballot, Int},
    {Op::GroupNonUniformBallotBitCount, Op::GroupNonUniformBallotFindMSB, Int, Ballot},
    {Op::GroupNonUniformShuffle, Op::GroupNonUniformShuffleDown, Values, Result, Int},
    {Op::GroupNonUniformIAdd, Ints, Result, constant(Int)},
    {Op::GroupNonUniformFAdd, Floats, Result, constant(Int)},
    {Op::GroupNonUniformIMul, Ints, Result, constant(Int)},
    {Op::GroupNonUniformFMul, Floats, Result, constant(Int)},
    {Op::GroupNonUniformSMin, Op::GroupNonUniformUMin, Ints, Result, constant(Int)},
    {Op::GroupNonUniformFMin, Floats, Result, constant(Int)},
    {Op::GroupNonUniformSMax, Op::GroupNonUniformUMax, Ints, Result, constant(Int)},
    {Op::GroupNonUniformFMax, Floats, Result, constant(Int)},
    {Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformBitwiseXor, Ints, Result, constant(Int)},
    {Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalXor, Bools, Result, constant(Int)},
    {Op::GroupNonUniformQuadBroadcast, Op::GroupNonUniformQuadSwap, Values, Result, constant(Int)},

    {Op::PtrEqual, Op::PtrNotEqual, Bool, Pointer, like(1)},
    {Op::PtrDiff, Int, Pointer, like(1)},

    {Op::SubgroupBallotKHR, Ballot, Bool},
    {Op::SubgroupFirstInvocationKHR, Values, Result},
    {Op::UntypedPrefetchKHR, Any, pointer(Global), Int, constant(Int), constant(Int), constant(Int)},
    {Op::FmaKHR, Floats, Result, Result, Result},
    {Op::SubgroupAllKHR, Op::SubgroupAllEqualKHR, Bool, Bool},
    {Op::GroupNonUniformRotateKHR, Values, Result, Int, constant(Int)},
    {Op::SubgroupReadInvocationKHR, Values, Result, Int},
    {Op::SDot, Op::SUDotAccSat, Int, Ints, like(1), Result},
    {Op::ReadClockKHR, Ints},
    {Op::SubgroupShuffleINTEL, Values, Result, Int},
    {Op::SubgroupShuffleDownINTEL, Op::SubgroupShuffleUpINTEL, Values, Result, Result, Int},
    {Op::SubgroupShuffleXorINTEL, Values, Result, Int},
    {Op::SubgroupBlockReadINTEL, Numbers, Pointer},
    {Op::SubgroupBlockWriteINTEL, Any, Pointer, Numbers},
    {Op::SubgroupImageBlockReadINTEL, Numbers, Image, Ints},
    {Op::SubgroupImageBlockWriteINTEL, Any, Image, Ints, Numbers},
    {Op::SubgroupImageMediaBlockReadINTEL, Numbers, Image, Ints, Int, Int},
    {Op::SubgroupImageMediaBlockWriteINTEL, Any, Image, Ints, Int, Int, Numbers},
    {Op::UCountLeadingZerosINTEL, Op::UMul32x16INTEL, Ints, Result, Result},
    {Op::AtomicFMinEXT, Op::AtomicFMaxEXT, Floats, Atom, Result},
    {Op::AssumeTrueKHR, Any, Bool},
    {Op::ExpectKHR, TypeRule{TypeRule::Bool | TypeRule::Int}, Result, Result},
    {Op::AtomicFAddEXT, Floats, Atom, Result},
    {Op::ConvertFToBF16INTEL, bits(16, Ints), lanesOf(0, bits(32, Floats))},
    {Op::ConvertBF16ToFINTEL, bits(32, Floats), lanesOf(0, bits(16, Ints))},
    {Op::ArithmeticFenceEXT, Floats, Result},
    {Op::GroupIMulKHR, Ints, Result},
    {Op::GroupFMulKHR, Floats, Result},
    {Op::GroupBitwiseAndKHR, Op::GroupBitwiseXorKHR, Ints, Result},
    {Op::GroupLogicalAndKHR, Op::GroupLogicalXorKHR, Bools, Result},
    {Op::RoundFToTF32INTEL, bits(32, Floats), Result},
};

constexpr TypeRule Exponents = lanesOf(0, Ints32),
                   ExponentsOut = pointer(Writable, Exponents);

/// These follow "Binary Form" in the OpenCL.std specification.
constexpr Row<Std> Extended[] = {
    {Std::Acos, Std::Fmod, Floats, Result, Result, Result},
    {Std::Fract, Floats, Result, pointer(Writable, Result)},
    {Std::Frexp, Floats, Result, ExponentsOut},
    {Std::Hypot, Floats, Result, Result},
    {Std::Ilogb, Ints32, lanesOf(0, Floats)},
    {Std::Ldexp, Floats, Result, Exponents},
    {Std::Lgamma, Floats, Result},
    {Std::LgammaR, Floats, Result, ExponentsOut},
    {Std::Log, Std::Minmag, Floats, Result, Result, Result},
    {Std::Modf, Floats, Result, pointer(Writable, Result)},
    {Std::Nan, Floats, sizeOf(0, Ints)},
    {Std::Nextafter, Std::Pow, Floats, Result, Result},
    {Std::Pown, Floats, Result, Exponents},
    {Std::Powr, Std::Remainder, Floats, Result, Result},
    {Std::Remquo, Floats, Result, Result, ExponentsOut},
    {Std::Rint, Floats, Result},
    {Std::Rootn, Floats, Result, Exponents},
    {Std::Round, Std::Sin, Floats, Result},
    {Std::Sincos, Floats, Result, pointer(Writable, Result)},
    {Std::Sinh, Std::Sign, Floats, Result, Result, Result},
    {Std::Cross, vector(Floats), Result, Result},
    {Std::Distance, Std::Length, Float, componentOf(0, Floats), like(1)},
    {Std::Normalize, Floats, Result},
    {Std::FastDistance, Std::FastLength, Float, componentOf(0, Floats), like(1)},
    {Std::FastNormalize, Floats, Result},

    {Std::SAbs, Std::USubSat, Ints, Result, Result, Result},
    {Std::UUpsample, Std::SUpsample, Ints, lanesOf(0, Ints), like(1)},
    {Std::Popcount, Ints, Result},
    {Std::SMad24, Std::UMul24, Ints32, Result, Result, Result},

    {Std::Vloadn, vector(Numbers), Size, pointer(Readable, componentOf(0, Number))},
    {Std::Vstoren, Void, vector(Numbers), Size, pointer(Writable, componentOf(1, Number))},
    {Std::VloadHalf, Float, Size, pointer(Readable, Half)},
    {Std::VloadHalfn, vector(Floats), Size, pointer(Readable, Half)},
    {Std::VstoreHalf, Std::VstoreHalfR, Void, Float, Size, pointer(Writable, Half)},
    {Std::VstoreHalfn, Std::VstoreHalfnR, Void, vector(Floats), Size, pointer(Writable, Half)},
    {Std::VloadaHalfn, vector(Floats), Size, pointer(Readable, Half)},
    {Std::VstoreaHalfn, Std::VstoreaHalfnR, Void, vector(Floats), Size, pointer(Writable, Half)},

    {Std::Shuffle, vector(Numbers), componentOf(0, vector(Numbers)), sizeOf(0, Ints)},
    {Std::Shuffle2, vector(Numbers), componentOf(0, vector(Numbers)), like(1), sizeOf(0, Ints)},
    {Std::Printf, Int32, pointer(Readable)},
    {Std::Prefetch, Void, pointer(Global, Numbers), Size},
    {Std::Bitselect, Numbers, Result, Result, Result},
    {Std::Select, Numbers, Result, Result, sizeOf(0, Ints)},
    {Std::UAbs, Std::UMadHi, Ints, Result, Result, Result},
};
// clang-format on

template <typename Enum, size_t N>
constexpr bool isInOrder(const Row<Enum> (&Rows)[N]) {
  for (size_t At = 0; At < N; ++At)
    if (Rows[At].Last < Rows[At].First ||
        (At && Rows[At].First <= Rows[At - 1].Last))
      return false;
  return true;
}

static_assert(isInOrder(Core) && isInOrder(Extended));

template <typename Enum, size_t N>
ArrayRef<TypeRule> lookUp(const Row<Enum> (&Rows)[N], Enum Wanted) {
  const Row<Enum> *Found = partition_point(
      Rows, [&](const Row<Enum> &Next) { return Next.Last < Wanted; });
  if (Found == std::end(Rows) || Wanted < Found->First)
    return {};
  return {Found->Rules, Found->Size};
}

} // namespace

unsigned TypeRule::widthIn(const SPIRVModule &M) const {
  if (Bits != AddressBits)
    return Bits;
  return OpMemoryModel::of(M).addressing() == AddressingModel::Physical32 ? 32
                                                                          : 64;
}

ArrayRef<TypeRule> rulesOf(Op Opcode) { return lookUp(Core, Opcode); }

ArrayRef<TypeRule> rulesOf(OpenCLStd Instruction) {
  return lookUp(Extended, Instruction);
}

} // namespace SPIRV
