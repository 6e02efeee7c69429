//===- Atomics.cpp - LLVM's own atomic instructions and fences ------------===//

#include "IR/LLVMCompat.h"
#include "Lowering/Import/SourceKind.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/NativeOps.h"
#include "Mapping/OwnAtomics.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Emit/Code/Memory.h"
#include "SPIRVWriter/Emit/ShaderSeams.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// SPIR-V orders only the storage classes that are named; LLVM orders all.
Word semanticsOf(AtomicOrdering Order) {
  constexpr Word AllMemory =
      MemorySemantics::WorkgroupMemory | MemorySemantics::CrossWorkgroupMemory;
  switch (Order) {
  case AtomicOrdering::Acquire:
    return MemorySemantics::Acquire | AllMemory;
  case AtomicOrdering::Release:
    return MemorySemantics::Release | AllMemory;
  case AtomicOrdering::AcquireRelease:
    return MemorySemantics::AcquireRelease | AllMemory;
  case AtomicOrdering::SequentiallyConsistent:
    return MemorySemantics::SequentiallyConsistent | AllMemory;
  default:
    return MemorySemantics::Relaxed;
  }
}

/// Returns true if the front end can name narrower scopes. An atomic without a
/// scope then does include the host and other devices.
bool hasScopes(const Module &M) {
  if (languageOf(M) == SourceKind::HIP || M.getNamedMetadata("spirv.Source"))
    return true;
  SyncScope::ID Own = ownScope(M.getContext());
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (std::optional<SyncScope::ID> Named = getAtomicSyncScopeID(&I);
          Named && *Named > SyncScope::System && *Named != Own)
        return true;
  return false;
}

Scope scopeOf(ModuleWriter &W, const Instruction &I) {
  SyncScope::ID Named = *getAtomicSyncScopeID(&I);
  if (W.Shader)
    return W.Shader->memoryScope(
        scopeNamed(compat::syncScopeName(W.Context, Named)));
  if (Named != SyncScope::System ||
      !W.Allowed.heeds(ConsumerRule::DeviceScopeByDefault))
    return scopeNamed(compat::syncScopeName(W.Context, Named));
  if (!W.DefaultScope)
    W.DefaultScope =
        W.ForHints.allows(VersionNumber::SPIRV_1_5) || hasScopes(W.M)
            ? Scope::CrossDevice
            : Scope::Device;
  return *W.DefaultScope;
}

/// Pointers are cast to integers, the only type that every atomic takes.
class AtomicWriter {
public:
  AtomicWriter(FunctionWriter &F, const Instruction &I)
      : F(F), W(F.W), B(F.B), Reach(W.enumerant(scopeOf(W, I))) {}

  Id write(const FenceInst &Fence) {
    return B.emit(Op::MemoryBarrier, 0, {Reach, order(Fence.getOrdering())});
  }

  Id write(const LoadInst &Load) {
    Id Pointer = address(Load.getPointerOperand(), Load.getType());
    return result(
        B.emit(Op::AtomicLoad, Cell,
               {Pointer, Reach, order(Load.getOrdering(), Access::Load)}));
  }

  Id write(const StoreInst &Store) {
    const Value *Stored = Store.getValueOperand();
    Id Pointer = address(Store.getPointerOperand(), Stored->getType());
    return B.emit(Op::AtomicStore, 0,
                  {Pointer, Reach, order(Store.getOrdering(), Access::Store),
                   operand(Stored)});
  }

  Id write(const AtomicRMWInst &Update) {
    std::optional<Op> Opcode =
        opcodeFor(ReadModifyWrites, Update.getOperation());
    if (!Opcode)
      return W.error("SPIR-V has no atomic " +
                     AtomicRMWInst::getOperationName(Update.getOperation()));
    Id Pointer = address(Update.getPointerOperand(), Update.getType());
    Id Operand = operand(Update.getValOperand());
    if (Update.getOperation() == AtomicRMWInst::FSub)
      Operand = B.emit(Op::FNegate, Cell, {Operand});
    return result(B.emit(
        *Opcode, Cell, {Pointer, Reach, order(Update.getOrdering()), Operand}));
  }

  Id write(const AtomicCmpXchgInst &Exchange) {
    Id Pointer = address(Exchange.getPointerOperand(),
                         Exchange.getCompareOperand()->getType());
    Id Expected = operand(Exchange.getCompareOperand());
    // Failure may not order more strongly than success (SPIR-V,
    // OpAtomicCompareExchange).
    Id Old = B.emit(Op::AtomicCompareExchange, Cell,
                    {Pointer, Reach, order(Exchange.getMergedOrdering()),
                     order(Exchange.getFailureOrdering(), Access::Load),
                     operand(Exchange.getNewValOperand()), Expected});
    Id Swapped = B.emit(Op::IEqual, OpTypeBool::create(B), {Old, Expected});
    Id Pair = F.typeOf(Exchange);
    return F.construct(Pair, {result(Old), Swapped});
  }

private:
  Id order(AtomicOrdering Order, Access Kind = Access::Both) {
    Word Semantics = semanticsOf(Order);
    return W.integer(W.Shader
                         ? W.Shader->semantics(Semantics, Kind != Access::Store,
                                               Kind != Access::Load)
                         : Semantics);
  }

  bool needsCast() const { return Accessed->isPointerTy() && !W.Shader; }

  Id address(const Value *Pointer, Type *Ty) {
    Accessed = Ty;
    checkWritable(W, Pointer);
    if (Ty->isVectorTy() && !Ty->getScalarType()->isHalfTy())
      W.error("SPIR-V has no atomic access to vectors");
    Cell = W.Types.get(Ty->isPointerTy() ? W.DL.getIntPtrType(Ty) : Ty);
    return W.Shader ? W.Shader->address(F, *Pointer, Cell)
                    : F.pointerAs(Pointer, Cell);
  }

  Id operand(const Value *V) {
    return needsCast() ? B.emit(Op::ConvertPtrToU, Cell, {F.valueOf(V)})
                       : F.valueOf(V);
  }

  Id result(Id Old) {
    return needsCast() ? B.emit(Op::ConvertUToPtr, W.Types.get(Accessed), {Old})
                       : Old;
  }

  FunctionWriter &F;
  ModuleWriter &W;
  Builder &B;
  Id Reach;
  /// These are the type in memory, as LLVM and as the instruction see it.
  Type *Accessed = nullptr;
  Id Cell = 0;
};

} // namespace

Id writeAtomic(FunctionWriter &F, const Instruction &I) {
  AtomicWriter Writer(F, I);
  switch (I.getOpcode()) {
  case Instruction::Load:
    return Writer.write(cast<LoadInst>(I));
  case Instruction::Store:
    return Writer.write(cast<StoreInst>(I));
  case Instruction::AtomicRMW:
    return Writer.write(cast<AtomicRMWInst>(I));
  case Instruction::AtomicCmpXchg:
    return Writer.write(cast<AtomicCmpXchgInst>(I));
  default:
    return Writer.write(cast<FenceInst>(I));
  }
}

} // namespace SPIRV
