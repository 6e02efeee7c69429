//===- MemoryModel.cpp - Scopes, semantics and barriers for Vulkan --------===//

#include "Lowering/Matrices/MatrixIR.h"
#include "Mapping/AddressSpaces.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Vulkan/ShaderWriter.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

static constexpr Word SharedByDevice = MemorySemantics::CrossWorkgroupMemory |
                                       MemorySemantics::UniformMemory |
                                       MemorySemantics::ImageMemory;

/// Vulkan wants constants, so a run-time value counts as the strongest.
static Word semanticsIn(const Value &Operand) {
  if (const auto *Known = dyn_cast<ConstantInt>(&Operand))
    return Word(Known->getLimitedValue());
  return MemorySemantics::AcquireRelease | MemorySemantics::WorkgroupMemory |
         SharedByDevice;
}

static bool isDeviceAddress(const Value &Pointer) {
  return Pointer.getType()->getPointerAddressSpace() < ShaderSpace::Function;
}

static bool synchronizes(const Instruction &I, OperationCache &Operations) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return isStrongerThanMonotonic(Load->getOrdering()) ||
           (I.isVolatile() && isDeviceAddress(*Load->getPointerOperand()));
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return isStrongerThanMonotonic(Store->getOrdering()) ||
           (I.isVolatile() && isDeviceAddress(*Store->getPointerOperand()));
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return isStrongerThanMonotonic(Update->getOrdering());
  if (const auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
    return isStrongerThanMonotonic(Swap->getMergedOrdering());
  // SPV_KHR_cooperative_matrix requires this model of a shader.
  if (isMatrix(I.getType()) ||
      any_of(I.operand_values(),
             [](const Value *Operand) { return isMatrix(Operand->getType()); }))
    return true;
  std::optional<Operation> What = Operations.calledBy(I);
  const Value *Semantics =
      What ? OperationInst(cast<CallInst>(I), *What).semantics() : nullptr;
  return isa<FenceInst>(I) ||
         (Semantics && (semanticsIn(*Semantics) & SharedByDevice));
}

ShaderWriter::ShaderWriter(ModuleWriter &W) : W(W) {
  IsSynchronized = any_of(W.M, [&](const Function &F) {
    return any_of(instructions(F), [&](const Instruction &I) {
      return synchronizes(I, Operations);
    });
  });
}

Scope ShaderWriter::memoryScope(Scope Given) const {
  if (Given == Scope::Subgroup || Given == Scope::Workgroup)
    return Given;
  // Vulkan lets the scope of one invocation order nothing, not even its images.
  if (Given == Scope::Invocation)
    return Scope::Workgroup;
  // One queue runs a kernel, and Device would take another feature.
  return IsSynchronized ? Scope::QueueFamily : Scope::Device;
}

/// An ordering needs a storage class, and the reverse. There is no sequential
/// consistency ("Vulkan Environment for SPIR-V", Standalone SPIR-V Validation).
Word ShaderWriter::semantics(Word Given, bool Loads, bool Stores) const {
  constexpr Word Both =
      MemorySemantics::AcquireRelease | MemorySemantics::SequentiallyConsistent;
  bool Acquires = Loads && (Given & (MemorySemantics::Acquire | Both));
  bool Releases = Stores && (Given & (MemorySemantics::Release | Both));
  Word Result =
      Given & (MemorySemantics::WorkgroupMemory |
               MemorySemantics::UniformMemory | MemorySemantics::ImageMemory);
  if (Given & MemorySemantics::CrossWorkgroupMemory)
    Result |= MemorySemantics::UniformMemory;
  if (!Result || !(Acquires || Releases))
    return MemorySemantics::Relaxed;
  Result |= !Releases   ? MemorySemantics::Acquire
            : !Acquires ? MemorySemantics::Release
                        : MemorySemantics::AcquireRelease;
  if (IsSynchronized && Acquires)
    Result |= MemorySemantics::MakeVisible;
  if (IsSynchronized && Releases)
    Result |= MemorySemantics::MakeAvailable;
  return Result;
}

MaskOperand ShaderWriter::accessOf(const Instruction &I, const Value &Pointer,
                                   Align Alignment) {
  unsigned Space = Pointer.getType()->getPointerAddressSpace();
  MaskOperand Access;
  if (I.isVolatile())
    Access.set(MemoryAccess::Volatile);
  if (isDeviceAddress(Pointer))
    Access.set(MemoryAccess::Aligned,
               Word(std::min<uint64_t>(Alignment.value(), 1U << 31)));
  if (I.hasMetadata(LLVMContext::MD_nontemporal))
    Access.set(MemoryAccess::Nontemporal);
  bool IsShared = isDeviceAddress(Pointer) ? !isReadOnly(Space)
                                           : Space == ShaderSpace::Workgroup;
  if (!IsSynchronized || !IsShared)
    return Access;
  Access.set(MemoryAccess::NonPrivatePointer);
  // Code that is older than atomic loads polls a volatile variable.
  if (I.isVolatile())
    Access.set(isa<StoreInst>(I) ? MemoryAccess::MakePointerAvailable
                                 : MemoryAccess::MakePointerVisible,
               W.enumerant(isDeviceAddress(Pointer) ? Scope::QueueFamily
                                                    : Scope::Workgroup));
  return Access;
}

Id ShaderWriter::writeBarrier(FunctionWriter &F, const CallInst &Call,
                              Op Opcode) {
  ArrayRef<Use> Operands(Call.arg_begin(), Call.arg_end());
  if (Operands.size() != tokenOf(Opcode).operands().size())
    return refuseBuiltin(W, tokenOf(Opcode).name(), "has the wrong arguments");
  auto ScopeIn = [](const Value *Operand) {
    const auto *Known = dyn_cast<ConstantInt>(Operand);
    return Known ? Scope(Known->getLimitedValue()) : Scope::CrossDevice;
  };
  Word Semantics = semantics(semanticsIn(*Operands.back()), true, true);
  Id Memory = W.enumerant(memoryScope(ScopeIn(Operands.drop_back().back())));
  if (Opcode == Op::MemoryBarrier)
    return Semantics ? F.B.emit(Opcode, 0, {Memory, W.integer(Semantics)}) : 0;
  Scope Group = ScopeIn(Operands.front());
  if (Group != Scope::Workgroup && Group != Scope::Subgroup)
    return W.error(W.Allowed.notAvailable(
        "a barrier for anything but a work-group or a sub-group"));
  Id Execution = W.enumerant(Group);
  return F.B.emit(Opcode, 0, {Execution, Memory, W.integer(Semantics)});
}

} // namespace SPIRV
