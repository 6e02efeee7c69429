//===- Compute.cpp - Clang's llvm.spv intrinsics --------------------------===//
//
// They are found by name, as each release of LLVM has others.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpenCL/BuiltinTypes.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

namespace {

template <typename Meaning> struct Named {
  StringLiteral Name;
  Meaning Is;
};

struct Collective {
  Op OnIntegers;
  Op OnFloats = OnIntegers;
  bool IsReduction = false;
};

struct Math {
  OpenCLStd Instruction;
  unsigned MostLanes = UINT_MAX;
  unsigned LeastLanes = 1;
};

} // namespace

static constexpr Named<BuiltIn> Variables[] = {
    {"thread.id", BuiltIn::GlobalInvocationId},
    {"thread.id.in.group", BuiltIn::LocalInvocationId},
    {"flattened.thread.id.in.group", BuiltIn::LocalInvocationIndex},
    {"group.id", BuiltIn::WorkgroupId},
    {"workgroup.size", BuiltIn::WorkgroupSize},
    {"num.workgroups", BuiltIn::NumWorkgroups},
    {"global.size", BuiltIn::GlobalSize},
    {"global.offset", BuiltIn::GlobalOffset},
    {"subgroup.id", BuiltIn::SubgroupId},
    {"subgroup.size", BuiltIn::SubgroupSize},
    {"subgroup.max.size", BuiltIn::SubgroupMaxSize},
    {"subgroup.local.invocation.id", BuiltIn::SubgroupLocalInvocationId},
    {"num.subgroups", BuiltIn::NumSubgroups},
    {"wave.get.lane.count", BuiltIn::SubgroupSize}};

static constexpr Named<Collective> Collectives[] = {
    {"wave.all", {Op::GroupNonUniformAll}},
    {"wave.any", {Op::GroupNonUniformAny}},
    {"wave.ballot", {Op::GroupNonUniformBallot}},
    {"wave.is.first.lane", {Op::GroupNonUniformElect}},
    {"wave.readlane", {Op::GroupNonUniformShuffle}},
    {"wave.reduce.sum",
     {Op::GroupNonUniformIAdd, Op::GroupNonUniformFAdd, true}},
    {"wave.reduce.min",
     {Op::GroupNonUniformSMin, Op::GroupNonUniformFMin, true}},
    {"wave.reduce.max",
     {Op::GroupNonUniformSMax, Op::GroupNonUniformFMax, true}},
    {"wave.reduce.umin",
     {Op::GroupNonUniformUMin, Op::GroupNonUniformFMin, true}},
    {"wave.reduce.umax",
     {Op::GroupNonUniformUMax, Op::GroupNonUniformFMax, true}}};

static constexpr Named<Math> Functions[] = {
    {"cross", {OpenCLStd::Cross, 4, 3}},
    {"degrees", {OpenCLStd::Degrees}},
    {"distance", {OpenCLStd::Distance, 4}},
    {"length", {OpenCLStd::Length, 4}},
    {"lerp", {OpenCLStd::Mix}},
    {"nclamp", {OpenCLStd::Fclamp}},
    {"normalize", {OpenCLStd::Normalize, 4}},
    {"radians", {OpenCLStd::Radians}},
    {"rsqrt", {OpenCLStd::Rsqrt}},
    {"sclamp", {OpenCLStd::SClamp}},
    {"smoothstep", {OpenCLStd::Smoothstep}},
    {"step", {OpenCLStd::Step}},
    {"uclamp", {OpenCLStd::UClamp}}};

template <typename Meaning, size_t Count>
static const Meaning *lookUp(const Named<Meaning> (&Table)[Count],
                             StringRef Name) {
  for (const Named<Meaning> &Row : Table)
    if (Row.Name == Name)
      return &Row.Is;
  return nullptr;
}

template <typename Enum> static Value *word(Expansion &E, Enum Value) {
  return E.getInt32(Word(Value));
}

/// These intrinsics are declared for more types than their instructions take.
static Value *refuseType(Expansion &E) {
  return E.refuse("its instruction does not take this type");
}

static bool holdsNumbers(const Type *Ty) {
  return Ty->isFPOrFPVectorTy()
             ? !Ty->getScalarType()->isBFloatTy()
             : Ty->isIntOrIntVectorTy() && !Ty->isIntOrIntVectorTy(1);
}

static Value *compute(Expansion &E, const Math &How) {
  Type *Ty = E.arg(0)->getType();
  unsigned Lanes = lanesOf(Ty);
  if (!holdsNumbers(Ty) || Lanes < How.LeastLanes || Lanes > How.MostLanes)
    return refuseType(E);
  return E.builtin(How.Instruction, E.type(),
                   SmallVector<Value *>(E.intrinsic().args()));
}

static Value *readVariable(Expansion &E, BuiltIn Variable) {
  if (E.type()->isVectorTy())
    return refuseType(E);
  SmallVector<Value *, 1> Dimension(E.intrinsic().args());
  bool IsSize = !Dimension.empty() || Variable == BuiltIn::LocalInvocationIndex;
  Type *Ty = IsSize ? E.getIntPtrTy(E.layout()) : E.getInt32Ty();
  return E.CreateZExtOrTrunc(E.builtin(Variable, Ty, Dimension), E.type());
}

static Value *collect(Expansion &E, const Collective &How) {
  if (!holdsNumbers(E.type()) &&
      (How.IsReduction || !E.type()->isIntOrIntVectorTy()))
    return refuseType(E);
  SmallVector<Value *, 3> Operands{word(E, Scope::Subgroup)};
  if (How.IsReduction)
    Operands.push_back(word(E, GroupOperation::Reduce));
  append_range(Operands, E.intrinsic().args());
  return E.builtin(E.type()->isFPOrFPVectorTy() ? How.OnFloats : How.OnIntegers,
                   E.type(), Operands);
}

static Value *countActiveLanes(Expansion &E) {
  Value *Subgroup = word(E, Scope::Subgroup);
  Value *Ballot =
      E.builtin(Op::GroupNonUniformBallot,
                FixedVectorType::get(E.getInt32Ty(), 4), {Subgroup, E.arg(0)});
  return E.builtin(Op::GroupNonUniformBallotBitCount, E.type(),
                   {Subgroup, word(E, GroupOperation::Reduce), Ballot});
}

/// Like __syncthreads, it orders global memory as well as local.
static Value *synchronizeGroup(Expansion &E) {
  Value *Group = word(E, Scope::Workgroup);
  Word Semantics = Word(MemorySemantics::SequentiallyConsistent) |
                   Word(MemorySemantics::WorkgroupMemory) |
                   Word(MemorySemantics::CrossWorkgroupMemory);
  E.builtin(Op::ControlBarrier, E.type(),
            {Group, Group, E.getInt32(Semantics)});
  return nullptr;
}

static Value *castFromGeneric(Expansion &E) {
  unsigned Space = E.type()->getPointerAddressSpace();
  if (Space == AddressSpace::Generic)
    return E.refuse("with flat pointers, none is known to be private");
  if (Space != AddressSpace::Private && Space != AddressSpace::Global &&
      Space != AddressSpace::Local)
    return E.refuse(
        "a generic pointer reaches private, global or local memory");
  return E.builtin(
      Op::GenericCastToPtrExplicit, TypedPointerType::get(E.getInt8Ty(), Space),
      {E.arg(0), word(E, E.legality().Env->StorageClasses[Space])});
}

static StringRef nameOf(const IntrinsicInst &Call) {
  StringRef Name = Intrinsic::getBaseName(Call.getIntrinsicID());
  Name.consume_front("llvm.spv.");
  return Name;
}

Value *expandCompute(Expansion &E) {
  static constexpr Named<Expander *> Others[] = {
      {"group.memory.barrier.with.group.sync", synchronizeGroup},
      {"generic.cast.to.ptr.explicit", castFromGeneric},
      {"wave.active.countbits", countActiveLanes}};
  StringRef Name = nameOf(E.intrinsic());
  if (const BuiltIn *Variable = lookUp(Variables, Name))
    return readVariable(E, *Variable);
  if (const Collective *How = lookUp(Collectives, Name))
    return collect(E, *How);
  if (const Math *How = lookUp(Functions, Name))
    return compute(E, *How);
  if (Expander *const *Expand = lookUp(Others, Name))
    return (*Expand)(E);
  return E.refuse("it is for shaders, or for the inside of LLVM's back end");
}

} // namespace SPIRV
