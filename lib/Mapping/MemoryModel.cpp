//===- MemoryModel.cpp - Scopes, orders and fence flags -------------------===//

#include "Mapping/MemoryModel.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OwnAtomics.h"

#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace SPIRV {
namespace {

struct ValuePair {
  template <typename OpenCLValue, typename SPIRVValue>
  constexpr ValuePair(OpenCLValue InOpenCL, SPIRVValue InSPIRV)
      : InOpenCL(Word(InOpenCL)), InSPIRV(Word(InSPIRV)) {}

  Word InOpenCL, InSPIRV;
};

/// A scope that is not listed maps to the one for all devices.
constexpr ValuePair Scopes[] = {{MemoryScope::WorkItem, Scope::Invocation},
                                {MemoryScope::SubGroup, Scope::Subgroup},
                                {MemoryScope::WorkGroup, Scope::Workgroup},
                                {MemoryScope::Device, Scope::Device}};

struct SyncScopeName {
  StringLiteral Name;
  Scope InSPIRV;
};

/// The first name of each scope is the one that is produced.
constexpr SyncScopeName SyncScopeNames[] = {
    {"singlethread", Scope::Invocation},
    {"workitem", Scope::Invocation},
    {"work_item", Scope::Invocation},
    {"subgroup", Scope::Subgroup},
    {"sub_group", Scope::Subgroup},
    {"wavefront", Scope::Subgroup},
    {"workgroup", Scope::Workgroup},
    {"work_group", Scope::Workgroup},
    {"device", Scope::Device},
    {"agent", Scope::Device},
    {OwnScopeName, Scope::Device},
    {"all_svm_devices", Scope::CrossDevice}};

/// The orders go from weak to strong.
constexpr ValuePair Orders[] = {
    {MemoryOrder::Relaxed, MemorySemantics::Relaxed},
    {MemoryOrder::Consume, MemorySemantics::Acquire},
    {MemoryOrder::Acquire, MemorySemantics::Acquire},
    {MemoryOrder::Release, MemorySemantics::Release},
    {MemoryOrder::AcquireRelease, MemorySemantics::AcquireRelease},
    {MemoryOrder::SequentiallyConsistent,
     MemorySemantics::SequentiallyConsistent}};

/// These shifts turn the local and global flags, and the image flag, into bits
/// of the memory semantics.
constexpr unsigned MemoryFlagShift = 8, ImageFlagShift = 9;
constexpr Word MemoryFlags = FenceFlags::Local | FenceFlags::Global;
static_assert(FenceFlags::Local << MemoryFlagShift ==
                  MemorySemantics::WorkgroupMemory &&
              FenceFlags::Global << MemoryFlagShift ==
                  MemorySemantics::CrossWorkgroupMemory &&
              FenceFlags::Image << ImageFlagShift ==
                  MemorySemantics::ImageMemory);

Value *choose(IRBuilderBase &B, Value *Key, Word When, Word Then, Value *Else) {
  return B.CreateSelect(B.CreateICmpEQ(Key, B.getInt32(When)), B.getInt32(Then),
                        Else);
}

Word restrictTo(Access Kind, Word Ordering) {
  if (Kind == Access::Both ||
      Ordering == MemorySemantics::SequentiallyConsistent)
    return Ordering;
  Word Half = Kind == Access::Load ? MemorySemantics::Acquire
                                   : MemorySemantics::Release;
  return Ordering == MemorySemantics::AcquireRelease ? Half : Ordering & Half;
}

} // namespace

Value *scopeFromOpenCL(IRBuilderBase &B, Value *OpenCLScope) {
  Value *Result = B.getInt32(Word(Scope::CrossDevice));
  for (const ValuePair &Row : Scopes)
    Result = choose(B, OpenCLScope, Row.InOpenCL, Row.InSPIRV, Result);
  return Result;
}

Value *scopeToOpenCL(IRBuilderBase &B, Value *SPIRVScope) {
  Value *Result = B.getInt32(Word(MemoryScope::AllDevices));
  for (const ValuePair &Row : Scopes)
    Result = choose(B, SPIRVScope, Row.InSPIRV, Row.InOpenCL, Result);
  return Result;
}

Value *semanticsFromOrder(IRBuilderBase &B, Value *Order, Access Kind) {
  Value *Result = B.getInt32(MemorySemantics::SequentiallyConsistent);
  for (const ValuePair &Row : drop_end(Orders))
    Result =
        choose(B, Order, Row.InOpenCL, restrictTo(Kind, Row.InSPIRV), Result);
  return Result;
}

Value *orderFromSemantics(IRBuilderBase &B, Value *Semantics) {
  Value *Result = B.getInt32(Word(MemoryOrder::Relaxed));
  auto RaiseTo = [&](Word Order, Word Bits) {
    Result = choose(B, B.CreateAnd(Semantics, Bits), Bits, Order, Result);
  };
  for (const ValuePair &Row : drop_begin(Orders, Word(MemoryOrder::Acquire))) {
    RaiseTo(Row.InOpenCL, Row.InSPIRV);
    if (Row.InSPIRV == MemorySemantics::AcquireRelease)
      RaiseTo(Row.InOpenCL,
              MemorySemantics::Acquire | MemorySemantics::Release);
  }
  return Result;
}

Value *semanticsFromFenceFlags(IRBuilderBase &B, Value *Flags) {
  Value *Memory = B.CreateShl(B.CreateAnd(Flags, MemoryFlags), MemoryFlagShift);
  Value *Image =
      B.CreateShl(B.CreateAnd(Flags, FenceFlags::Image), ImageFlagShift);
  return B.CreateOr(Memory, Image);
}

Value *fenceFlagsFromSemantics(IRBuilderBase &B, Value *Semantics) {
  Value *Memory =
      B.CreateAnd(B.CreateLShr(Semantics, MemoryFlagShift), MemoryFlags);
  Value *Image =
      B.CreateAnd(B.CreateLShr(Semantics, ImageFlagShift), FenceFlags::Image);
  return B.CreateOr(Memory, Image);
}

Scope scopeNamed(StringRef Name) {
  // AMD's front ends mark a scope that orders only one address space.
  Name.consume_back("-one-as");
  for (const SyncScopeName &Row : SyncScopeNames)
    if (Row.Name == Name)
      return Row.InSPIRV;
  return Scope::CrossDevice;
}

SyncScope::ID syncScopeOf(LLVMContext &Context, Scope Where) {
  for (const SyncScopeName &Row : SyncScopeNames)
    if (Row.InSPIRV == Where)
      return Context.getOrInsertSyncScopeID(Row.Name);
  return SyncScope::System;
}

AtomicOrdering orderingOf(Word Semantics) {
  if (Semantics & MemorySemantics::SequentiallyConsistent)
    return AtomicOrdering::SequentiallyConsistent;
  bool Both = Semantics & MemorySemantics::AcquireRelease;
  bool Releases = Both || Semantics & MemorySemantics::Release;
  if (Both || Semantics & MemorySemantics::Acquire)
    return Releases ? AtomicOrdering::AcquireRelease : AtomicOrdering::Acquire;
  return Releases ? AtomicOrdering::Release : AtomicOrdering::Monotonic;
}

Word storageSemanticsOf(unsigned Space) {
  if (Space == AddressSpace::Local)
    return MemorySemantics::WorkgroupMemory;
  if (Space == AddressSpace::Generic)
    return MemorySemantics::WorkgroupMemory |
           MemorySemantics::CrossWorkgroupMemory;
  return MemorySemantics::CrossWorkgroupMemory;
}

} // namespace SPIRV
