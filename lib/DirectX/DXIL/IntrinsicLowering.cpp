//===- IntrinsicLowering.cpp - Builtins to llvm.dx intrinsics -------------===//
//
// The translator first turns OpenCL's builtins into __spirv_ calls, and odd
// types into ordinary ones, so that one spelling is all there is to know.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Decorations.h"
#include "DirectX/DXIL/Math.h"
#include "DirectX/DXIL/Memory/Reach.h"
#include "DirectX/DXIL/SharedSteps.h"
#include "Lowering/Expand/Expansion.h"
#include "Lowering/Instructions/Atomics.h"
#include "Lowering/Shader/Builtins/Builtins.h"
#include "Lowering/Shader/Math/Numbers.h"
#include "Lowering/Shader/Memory/Memory.h"
#include "SPIRVBridge.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/GlobalStatus.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

Value *askHost(Expansion &E, StringRef Name, ArrayRef<Value *> Words) {
  SmallVector<Type *, 1> Types(Words.size(), E.getInt32Ty());
  CallInst *Answer = E.CreateCall(
      E.callee().getParent()->getOrInsertFunction(
          Name, FunctionType::get(E.getInt32Ty(), Types, /*isVarArg=*/false)),
      Words);
  Answer->setDoesNotAccessMemory();
  Answer->setDoesNotThrow();
  Answer->addFnAttr(Attribute::WillReturn);
  return Answer;
}

Value *along(Expansion &E, BuiltIn Variable, unsigned Axis) {
  auto Ask = [&](Intrinsic::ID ID) {
    return E.CreateIntrinsic(ID, {E.getInt32(Axis)});
  };
  switch (Variable) {
  case BuiltIn::GlobalInvocationId:
    return Ask(Intrinsic::dx_thread_id);
  case BuiltIn::LocalInvocationId:
    return Ask(Intrinsic::dx_thread_id_in_group);
  case BuiltIn::WorkgroupId:
    return Ask(Intrinsic::dx_group_id);
  case BuiltIn::WorkgroupSize:
  case BuiltIn::EnqueuedWorkgroupSize:
    return E.getInt32(E.Step.GroupSize[Axis]);
  case BuiltIn::NumWorkgroups:
    return askHost(E, GroupCountName, E.getInt32(Axis));
  case BuiltIn::GlobalSize:
    return E.CreateMul(along(E, BuiltIn::NumWorkgroups, Axis),
                       E.getInt32(E.Step.GroupSize[Axis]));
  case BuiltIn::GlobalOffset:
    return E.getInt32(0);
  default:
    return nullptr;
  }
}

Value *linearID(Expansion &E, Type *Ty) {
  Value *ID = ConstantInt::get(Ty, 0);
  for (unsigned Axis : {2, 1, 0}) {
    ID = E.CreateMul(
        ID, E.CreateZExtOrTrunc(along(E, BuiltIn::GlobalSize, Axis), Ty));
    ID = E.CreateAdd(ID, E.CreateZExtOrTrunc(
                             along(E, BuiltIn::GlobalInvocationId, Axis), Ty));
  }
  return ID;
}

Value *alongAllAxes(Expansion &E, BuiltIn Variable, FixedVectorType *Ty) {
  if (Ty->getNumElements() > 3 || !Ty->isIntOrIntVectorTy())
    return nullptr;
  Value *All = PoisonValue::get(Ty);
  for (unsigned Axis = 0; Axis < Ty->getNumElements(); ++Axis) {
    Value *Answer = along(E, Variable, Axis);
    if (!Answer)
      return nullptr;
    All = E.CreateInsertElement(
        All, E.CreateZExtOrTrunc(Answer, Ty->getElementType()),
        E.getInt32(Axis));
  }
  return All;
}

Value *query(Expansion &E) {
  auto Variable = BuiltIn(E.operation().Number);
  Type *Ty = E.type();
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return alongAllAxes(E, Variable, Vector);
  if (!Ty->isIntegerTy())
    return nullptr;
  if (Variable == BuiltIn::WorkDim)
    return E.CreateZExtOrTrunc(askHost(E, DimensionsName, {}), Ty);
  if (Variable == BuiltIn::GlobalLinearId)
    return linearID(E, Ty);
  if (Variable == BuiltIn::LocalInvocationIndex)
    return E.CreateZExtOrTrunc(
        E.CreateIntrinsic(Intrinsic::dx_flattened_thread_id_in_group, {}), Ty);
  if (E.size() != 1 || !E.arg(0)->getType()->isIntegerTy(32))
    return nullptr;

  // Past the third axis, sizes are 1 and ids are 0 (OpenCL C, "Work-Item
  // Functions").
  Value *Chosen = E.arg(0);
  Value *Result = E.getInt32(
      is_contained({BuiltIn::WorkgroupSize, BuiltIn::EnqueuedWorkgroupSize,
                    BuiltIn::NumWorkgroups, BuiltIn::GlobalSize},
                   Variable));
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    Value *IsIt = E.CreateICmpEQ(Chosen, E.getInt32(Axis));
    if (IsIt == E.getFalse())
      continue;
    Value *Answer = along(E, Variable, Axis);
    if (!Answer)
      return nullptr;
    Result =
        IsIt == E.getTrue() ? Answer : E.CreateSelect(IsIt, Answer, Result);
  }
  return E.CreateZExtOrTrunc(Result, Ty);
}

Value *barrier(Expansion &E, bool OrdersBuffers) {
  bool IsAlone = all_of(E.Step.GroupSize, [](uint32_t N) { return N == 1; });
  if (!OrdersBuffers || IsAlone)
    return E.CreateIntrinsic(Intrinsic::dx_group_memory_barrier_with_group_sync,
                             {});
  CallInst *Call = E.CreateCall(E.callee().getParent()->getOrInsertFunction(
      BufferBarrierName, E.getVoidTy()));
  Call->setConvergent();
  return Call;
}

Value *controlBarrier(Expansion &E) {
  if (E.size() != 3 || E.arg(0) != E.getInt32(uint32_t(Scope::Workgroup)))
    return nullptr;
  auto *Semantics = dyn_cast<ConstantInt>(E.arg(2));
  return barrier(E, !Semantics || (Semantics->getLimitedValue() &
                                   (MemorySemantics::CrossWorkgroupMemory |
                                    MemorySemantics::ImageMemory)));
}

/// Taichi's kernels have one dimension.
template <BuiltIn Variable> Value *taichiQuery(Expansion &E) {
  return E.size() == 0 && E.type()->isIntegerTy()
             ? E.CreateZExtOrTrunc(along(E, Variable, 0), E.type())
             : nullptr;
}

Value *taichiBarrier(Expansion &E) {
  return E.size() == 0 ? barrier(E, /*OrdersBuffers=*/true) : nullptr;
}

constexpr ExpansionRule TaichiRules[] = {
    shaderRule("@thread_idx", taichiQuery<BuiltIn::LocalInvocationId>),
    shaderRule("@block_idx", taichiQuery<BuiltIn::WorkgroupId>),
    shaderRule("@block_dim", taichiQuery<BuiltIn::WorkgroupSize>),
    shaderRule("@grid_dim", taichiQuery<BuiltIn::NumWorkgroups>),
    shaderRule("@block_barrier", taichiBarrier)};

constexpr ExpansionRule BuiltinRules[] = {
    shaderRule("GlobalInvocationId LocalInvocationId WorkgroupId WorkgroupSize "
               "EnqueuedWorkgroupSize NumWorkgroups GlobalSize GlobalOffset "
               "GlobalLinearId LocalInvocationIndex WorkDim",
               query),
    shaderRule("ControlBarrier", controlBarrier)};

/// Taichi's runtime has stubs for the functions that its code generators
/// replace. The rows take only declarations.
void removeTaichiStubs(llvm::Module &M, const llvm::Function &Kernel) {
  for (const ExpansionRule &Rule : TaichiRules)
    if (llvm::Function *F = M.getFunction(Rule.Names.drop_front());
        F && F->arg_empty() && F != &Kernel &&
        (F->getReturnType()->isIntegerTy() || Rule.Expand == taichiBarrier)) {
      F->deleteBody();
      F->setComdat(nullptr);
    }
}

Error expandBuiltins(llvm::Module &M, const GroupSize &Threads,
                     const Options &Opts) {
  SmallVector<ExpansionRule, 0> Rules(ArrayRef<ExpansionRule>{BuiltinRules});
  append_range(Rules, TaichiRules);
  Legality AsInstructions = kernelLegality();
  AsInstructions.AtomicUpdates = false;
  if (Error E = runSteps(M, AsInstructions, [&](StepContext Context) {
        lowerAtomicCalls(M, Context);
      }))
    return E;
  return runSteps(M, kernelLegality(), [&](StepContext Context) {
    Context.GroupSize = Threads;
    expandPlainOperations(M, Context);
    lowerAsyncCopies(M, Context);
    lowerGroupOperations(M, Context);
    lowerMath(M, Context, Opts);
    // This comes last, as the steps above may ask for ids, sizes and barriers.
    expandCalls(M, Rules, Context);
  });
}

/// A variable that no kernel writes needs no buffer. The host cannot write an
/// address either, as it knows none.
void findConstants(llvm::Module &M) {
  removeFromUsedLists(M, [](Constant *) { return true; });
  for (GlobalVariable &Variable : M.globals()) {
    if (Variable.isDeclaration() || Variable.hasAppendingLinkage() ||
        Variable.getAddressSpace() == GroupSharedSpace ||
        isa<UndefValue>(Variable.getInitializer()))
      continue;
    if (holdsPointer(Variable.getValueType()))
      Variable.setExternallyInitialized(false);
    GlobalStatus Uses;
    if (!GlobalStatus::analyzeGlobal(&Variable, Uses) &&
        Uses.StoredType == GlobalStatus::NotStored)
      Variable.setConstant(true);
  }
}

/// The translator would make loops over bytes of these, and a buffer cannot
/// store a byte. The others stay for the optimizer, which can see through them.
void expandLongCopies(llvm::Function &F) {
  constexpr uint64_t LongestKept = 128;
  for (Instruction *I : findBackwards(F, IsaPred<MemSetInst, MemMoveInst>)) {
    auto &Call = *cast<MemIntrinsic>(I);
    std::optional<APInt> Length = Call.getLengthInBytes();
    bool IsShort = Length && Length->ule(LongestKept);
    auto *Move = dyn_cast<MemMoveInst>(I);
    if (Move ? !IsShort &&
                   Move->getSourceAddressSpace() == Move->getDestAddressSpace()
             : !IsShort || Call.isForceInlined() ||
                   !isa<ConstantInt>(Call.getArgOperand(1)))
      expandCopy(Call);
  }
}

bool hasIndirectCalls(llvm::Function &F) {
  return any_of(instructions(F), [](Instruction &I) {
    auto *Call = dyn_cast<CallBase>(&I);
    return Call && Call->isIndirectCall();
  });
}

Error toFriendlyCalls(llvm::Function &Kernel) {
  llvm::Module &M = *Kernel.getParent();
  if (M.getTargetTriple().isDXIL())
    return Error::success();
  if (!M.getTargetTriple().isSPIROrSPIRV())
    M.setTargetTriple(
        Triple(M.getDataLayout().getPointerSize() == 4 ? "spir" : "spir64"));
  // A whole program gets a switch for each indirect call, which may look like
  // recursion. So inlining first resolves what it can.
  if (any_of(M, hasIndirectCalls))
    if (Error E = inlineIntoEntry(M))
      return E;
  for_each(M, expandLongCopies);
  if (Kernel.use_empty())
    Kernel.setCallingConv(CallingConv::SPIR_KERNEL);
  TranslatorOpts Opts;
  // Only OpenCL keeps address space 0 for private memory. To take it for any
  // memory costs nothing here, as every pointer is traced to its object.
  if (!Kernel.hasMetadata("kernel_arg_addr_space"))
    Opts.setDefaultAddressSpace(DefaultAddressSpace::Generic);
  Opts.setWholeProgram(Kernel.use_empty());
  Opts.setAllowedToUseExtension(ExtensionID::SPV_KHR_bit_instructions);
  Opts.setAllowedToUseExtension(ExtensionID::SPV_KHR_poison_freeze);
  Opts.setSPIRVAllowUnknownIntrinsics({"llvm.dx."});
  return regularize(M, Opts);
}

} // namespace

Error lowerIntrinsics(llvm::Module &M, const Options &Opts) {
  findConstants(M);
  Expected<llvm::Function *> Kernel = isolateKernel(M, Opts);
  if (!Kernel)
    return Kernel.takeError();
  if (!M.getTargetTriple().isSPIROrSPIRV())
    removeTaichiStubs(M, **Kernel);
  for_each(M, saturateCasts);
  // A new signature would make a new function, so it is found again by name.
  std::string Name = (*Kernel)->getName().str();
  if (Error E = toFriendlyCalls(**Kernel))
    return E;
  llvm::Function *Entry = M.getFunction(Name);
  if (!Entry)
    return refusal("the kernel needs a name");
  Expected<GroupSize> Threads = markAsShader(*Entry, Opts);
  if (!Threads)
    return Threads.takeError();
  if (Error E = checkRoundingModes(M))
    return E;
  if (Error E = expandBuiltins(M, *Threads, Opts))
    return E;
  if (Error E = runPasses(M, "globaldce"))
    return E;
  // An optimizer does not know these, so none may be left for it.
  for (llvm::Function &F : M)
    if (Error E = checkDecorations(F))
      return E;
  return Error::success();
}

} // namespace SPIRV::DXIL
