//===- IntrinsicLowering.cpp - Builtins to llvm.dx intrinsics -------------===//
//
// The translator first turns OpenCL's builtins into __spirv_ calls, and odd
// types into ordinary ones, so that one spelling is all there is to know.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Decorations.h"
#include "DirectX/DXIL/Math.h"
#include "DirectX/DXIL/PointerTrace.h"
#include "Lowering/Expand/Expansion.h"
#include "SPIRV/Target.h"
#include "SPIRVBridge.h"

#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

constexpr std::pair<Op, AtomicRMWInst::BinOp> Atomics[] = {
    {Op::AtomicExchange, AtomicRMWInst::Xchg},
    {Op::AtomicIAdd, AtomicRMWInst::Add},
    {Op::AtomicISub, AtomicRMWInst::Sub},
    {Op::AtomicIIncrement, AtomicRMWInst::Add},
    {Op::AtomicIDecrement, AtomicRMWInst::Sub},
    {Op::AtomicLoad, AtomicRMWInst::Or},
    {Op::AtomicStore, AtomicRMWInst::Xchg},
    {Op::AtomicSMin, AtomicRMWInst::Min},
    {Op::AtomicSMax, AtomicRMWInst::Max},
    {Op::AtomicUMin, AtomicRMWInst::UMin},
    {Op::AtomicUMax, AtomicRMWInst::UMax},
    {Op::AtomicAnd, AtomicRMWInst::And},
    {Op::AtomicOr, AtomicRMWInst::Or},
    {Op::AtomicXor, AtomicRMWInst::Xor}};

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
  case BuiltIn::NumWorkgroups: {
    CallInst *Count =
        E.CreateCall(E.callee().getParent()->getOrInsertFunction(
                         GroupCountName, E.getInt32Ty(), E.getInt32Ty()),
                     E.getInt32(Axis));
    Count->setDoesNotAccessMemory();
    Count->setDoesNotThrow();
    Count->addFnAttr(Attribute::WillReturn);
    return Count;
  }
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
  if (!OrdersBuffers)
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
  return barrier(E, !Semantics ||
                        (Semantics->getLimitedValue() &
                         uint32_t(MemorySemantics::CrossWorkgroupMemory)));
}

/// The operands are a pointer, a scope and semantics, then any values.
Value *atomic(Expansion &E) {
  Op Code = E.operation().Opcode;
  if (E.size() < 3 || !E.arg(0)->getType()->isPointerTy())
    return nullptr;
  constexpr auto Order = AtomicOrdering::SequentiallyConsistent;
  Value *Pointer = E.arg(0), *Last = E.arg(E.size() - 1);
  Type *Ty = Code == Op::AtomicStore ? Last->getType() : E.type();
  unsigned Width = Ty->isVectorTy() ? 0 : Ty->getScalarSizeInBits();
  if ((Width != 32 && Width != 64) || (E.size() > 3 && Last->getType() != Ty))
    return nullptr;
  if (Code == Op::AtomicCompareExchange ||
      Code == Op::AtomicCompareExchangeWeak) {
    if (E.size() != 6 || !Ty->isIntegerTy() || E.arg(4)->getType() != Ty)
      return nullptr;
    return E.CreateExtractValue(
        E.CreateAtomicCmpXchg(Pointer, Last, E.arg(4), {}, Order, Order), 0);
  }
  Value *Input = E.size() > 3 ? E.CreateBitCast(Last, E.getIntNTy(Width))
                              : E.getIntN(Width, Code != Op::AtomicLoad);
  for (auto [Known, Update] : Atomics)
    if (Known == Code)
      return E.CreateBitCast(
          E.CreateAtomicRMW(Update, Pointer, Input, {}, Order), Ty);
  return nullptr;
}

Value *vectorAccess(Expansion &E) {
  StringRef Name = E.operation().token().name();
  bool Stores = Name.starts_with("vstore"), IsHalf = Name.contains("_half"),
       IsAligned = Name.contains("a_half");
  if (E.size() < 2u + Stores)
    return nullptr;
  Value *Position = E.arg(Stores), *Base = E.arg(Stores + 1);
  Type *Ty = Stores ? E.arg(0)->getType() : E.type();
  if (!Position->getType()->isIntegerTy() || !Base->getType()->isPointerTy() ||
      Ty->getScalarSizeInBits() < 8 || (IsHalf && !Ty->isFPOrFPVectorTy()))
    return nullptr;
  Type *InMemory = IsHalf ? Ty->getWithNewType(E.getHalfTy()) : Ty;
  const DataLayout &Layout = E.layout();
  uint64_t Bytes = Layout.getTypeStoreSize(InMemory);
  Type *Step =
      ArrayType::get(E.getInt8Ty(), IsAligned ? PowerOf2Ceil(Bytes) : Bytes);
  Value *Address = E.CreateGEP(Step, Base, Position);
  Align Element = Layout.getABITypeAlign(InMemory->getScalarType());
  if (Stores) {
    Value *Data = E.arg(0);
    return E.CreateAlignedStore(IsHalf ? E.CreateFPTrunc(Data, InMemory) : Data,
                                Address, Element);
  }
  Value *Loaded = E.CreateAlignedLoad(InMemory, Address, Element);
  return IsHalf ? E.CreateFPExt(Loaded, Ty) : Loaded;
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

Value *dropHint(Expansion &E) { return E.getTrue(); }

constexpr ExpansionRule TaichiRules[] = {
    shaderRule("@thread_idx", taichiQuery<BuiltIn::LocalInvocationId>),
    shaderRule("@block_idx", taichiQuery<BuiltIn::WorkgroupId>),
    shaderRule("@block_dim", taichiQuery<BuiltIn::WorkgroupSize>),
    shaderRule("@grid_dim", taichiQuery<BuiltIn::NumWorkgroups>),
    shaderRule("@block_barrier", taichiBarrier)};

constexpr ExpansionRule BuiltinRules[] = {
    shaderRule("GlobalInvocationId LocalInvocationId WorkgroupId WorkgroupSize "
               "EnqueuedWorkgroupSize NumWorkgroups GlobalSize GlobalOffset "
               "GlobalLinearId LocalInvocationIndex",
               query),
    shaderRule("ControlBarrier", controlBarrier), shaderRule("Atomic*", atomic),
    shaderRule("vload* vstoren vstore_half vstore_halfn vstorea_halfn",
               vectorAccess),
    shaderRule("prefetch", dropHint)};

/// Taichi's runtime has stubs for the functions that its code generators
/// replace. The rows take only declarations.
void removeTaichiStubs(llvm::Module &M) {
  for (const ExpansionRule &Rule : TaichiRules)
    if (llvm::Function *F = M.getFunction(Rule.Names.drop_front());
        F && F->arg_empty() && !F->hasFnAttribute("hlsl.shader") &&
        (F->getReturnType()->isIntegerTy() || Rule.Expand == taichiBarrier)) {
      F->deleteBody();
      F->setComdat(nullptr);
    }
}

void expandBuiltins(llvm::Module &M, const GroupSize &Threads) {
  SmallVector<ExpansionRule, 0> Rules(mathRules());
  append_range(Rules, BuiltinRules);
  append_range(Rules, TaichiRules);
  // No row here reports an error or asks what SPIR-V allows.
  TranslatorOpts Opts;
  Reporter Report;
  BuiltinDeclarations Builtins(M);
  IntrinsicRuleCache Intrinsics;
  OperationCache Operations;
  expandCalls(M, Rules,
              {Target(Opts, OpenCLEnvironment), Legality(), Report, Builtins,
               Intrinsics, Operations, Threads});
}

Error toFriendlyCalls(llvm::Module &M) {
  if (M.getTargetTriple().isDXIL())
    return Error::success();
  if (!M.getTargetTriple().isSPIROrSPIRV())
    M.setTargetTriple(
        Triple(M.getDataLayout().getPointerSize() == 4 ? "spir" : "spir64"));
  TranslatorOpts Opts;
  Opts.setSPIRVAllowUnknownIntrinsics({"llvm.dx."});
  return regularize(M, Opts);
}

} // namespace

Error lowerIntrinsics(llvm::Module &M, const Options &Opts) {
  Expected<llvm::Function *> Kernel = isolateKernel(M, Opts);
  if (!Kernel)
    return Kernel.takeError();
  bool IsOpenCL = M.getTargetTriple().isSPIROrSPIRV();
  // A new signature would make a new function, so it is found again by name.
  std::string Name = (*Kernel)->getName().str();
  if (Error E = expandLongMoves(M))
    return E;
  if (Error E = toFriendlyCalls(M))
    return E;
  llvm::Function *Entry = M.getFunction(Name);
  if (!Entry)
    return refusal("the kernel needs a name");
  Expected<GroupSize> Threads = markAsShader(*Entry, Opts);
  if (!Threads)
    return Threads.takeError();
  if (Error E = applyDecorations(M))
    return E;
  if (!IsOpenCL)
    removeTaichiStubs(M);
  expandBuiltins(M, *Threads);
  return runPasses(M, "globaldce");
}

} // namespace SPIRV::DXIL
