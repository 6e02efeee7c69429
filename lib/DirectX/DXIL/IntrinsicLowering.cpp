//===- IntrinsicLowering.cpp - Builtins to llvm.dx intrinsics -------------===//
//
// The translator first turns OpenCL's builtins into __spirv_ calls, and odd
// types into ordinary ones, so that one spelling is all there is to know.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Decorations.h"
#include "DirectX/DXIL/Math.h"
#include "DirectX/DXIL/PointerTrace.h"
#include "Mapping/Calls/OperationInst.h"
#include "SPIRVBridge.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

constexpr std::pair<StringLiteral, BuiltIn> TaichiQueries[] = {
    {"thread_idx", BuiltIn::LocalInvocationId},
    {"block_idx", BuiltIn::WorkgroupId},
    {"block_dim", BuiltIn::WorkgroupSize},
    {"grid_dim", BuiltIn::NumWorkgroups}};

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

/// Each method builds what replaces a call, or gives null.
class Lowering {
public:
  Lowering(llvm::Module &M, const GroupSize &Threads, bool IsOpenCL)
      : M(M), B(M.getContext()), Threads(Threads), IsOpenCL(IsOpenCL) {}

  void run() {
    SmallVector<CallInst *> Calls;
    for (llvm::Function &F : M)
      for (llvm::Instruction &I : instructions(F))
        if (auto *Call = dyn_cast<CallInst>(&I);
            Call && Call->getCalledFunction())
          Calls.push_back(Call);
    for (CallInst *Call : Calls) {
      B.SetInsertPoint(Call);
      Value *Result = lower(*Call);
      if (!Result)
        continue;
      if (Result->getType() == Call->getType())
        Call->replaceAllUsesWith(Result);
      if (Call->use_empty())
        Call->eraseFromParent();
    }
  }

private:
  Value *lower(CallInst &Call) {
    llvm::Function &Callee = *Call.getCalledFunction();
    if (Callee.isIntrinsic())
      return lowerMathIntrinsic(B, Call);
    // Taichi's runtime gives these a body, which its code generators replace.
    if (Call.arg_empty() && (Callee.isDeclaration() || !IsOpenCL)) {
      for (auto [Name, Variable] : TaichiQueries)
        if (Callee.getName() == Name && Call.getType()->isIntegerTy())
          return B.CreateZExtOrTrunc(along(Variable, 0), Call.getType());
      if (Callee.getName() == "block_barrier")
        return barrier(/*OrdersBuffers=*/true);
    }
    std::optional<Operation> Declared = Operations.declaredBy(Callee);
    if (!Declared)
      return nullptr;
    const Operation &What = *Declared;
    if (What.isVariable())
      return query(Call, BuiltIn(What.Number));
    if (What.Opcode == Op::ControlBarrier)
      return controlBarrier(Call);
    if (What.token().name().starts_with("Atomic"))
      return atomic(Call, What.Opcode);
    if (Value *Access = What.isExtended()
                            ? vectorAccess(Call, OpenCLStd(What.Number))
                            : nullptr)
      return Access;
    return lowerMathBuiltin(B, Call, What);
  }

  Value *along(BuiltIn Variable, unsigned Axis) {
    auto Ask = [&](Intrinsic::ID ID) {
      return B.CreateIntrinsic(ID, {B.getInt32(Axis)});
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
      return B.getInt32(Threads[Axis]);
    case BuiltIn::NumWorkgroups: {
      CallInst *Count = B.CreateCall(
          M.getOrInsertFunction(GroupCountName, B.getInt32Ty(), B.getInt32Ty()),
          B.getInt32(Axis));
      Count->setDoesNotAccessMemory();
      Count->setDoesNotThrow();
      Count->addFnAttr(Attribute::WillReturn);
      return Count;
    }
    case BuiltIn::GlobalSize:
      return B.CreateMul(along(BuiltIn::NumWorkgroups, Axis),
                         B.getInt32(Threads[Axis]));
    case BuiltIn::GlobalOffset:
      return B.getInt32(0);
    default:
      return nullptr;
    }
  }

  Value *linearID(Type *Ty) {
    Value *ID = ConstantInt::get(Ty, 0);
    for (unsigned Axis : {2, 1, 0}) {
      ID = B.CreateMul(
          ID, B.CreateZExtOrTrunc(along(BuiltIn::GlobalSize, Axis), Ty));
      ID = B.CreateAdd(ID, B.CreateZExtOrTrunc(
                               along(BuiltIn::GlobalInvocationId, Axis), Ty));
    }
    return ID;
  }

  Value *alongAllAxes(BuiltIn Variable, FixedVectorType *Ty) {
    if (Ty->getNumElements() > 3 || !Ty->isIntOrIntVectorTy())
      return nullptr;
    Value *All = PoisonValue::get(Ty);
    for (unsigned Axis = 0; Axis < Ty->getNumElements(); ++Axis) {
      Value *Answer = along(Variable, Axis);
      if (!Answer)
        return nullptr;
      All = B.CreateInsertElement(
          All, B.CreateZExtOrTrunc(Answer, Ty->getElementType()),
          B.getInt32(Axis));
    }
    return All;
  }

  Value *query(CallInst &Call, BuiltIn Variable) {
    Type *Ty = Call.getType();
    if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
      return alongAllAxes(Variable, Vector);
    if (!Ty->isIntegerTy())
      return nullptr;
    if (Variable == BuiltIn::GlobalLinearId)
      return linearID(Ty);
    if (Variable == BuiltIn::LocalInvocationIndex)
      return B.CreateZExtOrTrunc(
          B.CreateIntrinsic(Intrinsic::dx_flattened_thread_id_in_group, {}),
          Ty);
    if (Call.arg_size() != 1 ||
        !Call.getArgOperand(0)->getType()->isIntegerTy(32))
      return nullptr;

    // Past the third axis, sizes are 1 and ids are 0.
    Value *Chosen = Call.getArgOperand(0);
    Value *Result = B.getInt32(
        is_contained({BuiltIn::WorkgroupSize, BuiltIn::EnqueuedWorkgroupSize,
                      BuiltIn::NumWorkgroups, BuiltIn::GlobalSize},
                     Variable));
    for (unsigned Axis = 0; Axis < 3; ++Axis) {
      Value *IsIt = B.CreateICmpEQ(Chosen, B.getInt32(Axis));
      if (IsIt == B.getFalse())
        continue;
      Value *Answer = along(Variable, Axis);
      if (!Answer)
        return nullptr;
      Result =
          IsIt == B.getTrue() ? Answer : B.CreateSelect(IsIt, Answer, Result);
    }
    return B.CreateZExtOrTrunc(Result, Ty);
  }

  Value *barrier(bool OrdersBuffers) {
    if (!OrdersBuffers)
      return B.CreateIntrinsic(
          Intrinsic::dx_group_memory_barrier_with_group_sync, {});
    CallInst *Call =
        B.CreateCall(M.getOrInsertFunction(BufferBarrierName, B.getVoidTy()));
    Call->setConvergent();
    return Call;
  }

  Value *controlBarrier(CallInst &Call) {
    if (Call.arg_size() != 3 ||
        Call.getArgOperand(0) != B.getInt32(uint32_t(Scope::Workgroup)))
      return nullptr;
    auto *Semantics = dyn_cast<ConstantInt>(Call.getArgOperand(2));
    return barrier(!Semantics ||
                   (Semantics->getLimitedValue() &
                    uint32_t(MemorySemantics::CrossWorkgroupMemory)));
  }

  /// The operands are a pointer, a scope and semantics, then any values.
  Value *atomic(CallInst &Call, Op Code) {
    if (Call.arg_size() < 3 || !Call.getArgOperand(0)->getType()->isPointerTy())
      return nullptr;
    constexpr auto Order = AtomicOrdering::SequentiallyConsistent;
    Value *Pointer = Call.getArgOperand(0),
          *Last = Call.getArgOperand(Call.arg_size() - 1);
    Type *Ty = Code == Op::AtomicStore ? Last->getType() : Call.getType();
    unsigned Width = Ty->isVectorTy() ? 0 : Ty->getScalarSizeInBits();
    if ((Width != 32 && Width != 64) ||
        (Call.arg_size() > 3 && Last->getType() != Ty))
      return nullptr;
    if (Code == Op::AtomicCompareExchange ||
        Code == Op::AtomicCompareExchangeWeak) {
      if (Call.arg_size() != 6 || !Ty->isIntegerTy() ||
          Call.getArgOperand(4)->getType() != Ty)
        return nullptr;
      return B.CreateExtractValue(B.CreateAtomicCmpXchg(Pointer, Last,
                                                        Call.getArgOperand(4),
                                                        {}, Order, Order),
                                  0);
    }
    Value *Input = Call.arg_size() > 3
                       ? B.CreateBitCast(Last, B.getIntNTy(Width))
                       : B.getIntN(Width, Code != Op::AtomicLoad);
    for (auto [Known, Update] : Atomics)
      if (Known == Code)
        return B.CreateBitCast(
            B.CreateAtomicRMW(Update, Pointer, Input, {}, Order), Ty);
    return nullptr;
  }

  Value *vectorAccess(CallInst &Call, OpenCLStd Code) {
    if (Code == OpenCLStd::Prefetch)
      return B.getTrue();
    bool IsAligned =
        Code == OpenCLStd::VloadaHalfn || Code == OpenCLStd::VstoreaHalfn;
    bool Stores =
        is_contained({OpenCLStd::Vstoren, OpenCLStd::VstoreHalf,
                      OpenCLStd::VstoreHalfn, OpenCLStd::VstoreaHalfn},
                     Code);
    bool Loads = is_contained({OpenCLStd::Vloadn, OpenCLStd::VloadHalf,
                               OpenCLStd::VloadHalfn, OpenCLStd::VloadaHalfn},
                              Code);
    bool IsHalf = Code != OpenCLStd::Vloadn && Code != OpenCLStd::Vstoren;
    if ((!Stores && !Loads) || Call.arg_size() < 2u + Stores)
      return nullptr;
    Value *Position = Call.getArgOperand(Stores),
          *Base = Call.getArgOperand(Stores + 1);
    Type *Ty = Stores ? Call.getArgOperand(0)->getType() : Call.getType();
    if (!Position->getType()->isIntegerTy() ||
        !Base->getType()->isPointerTy() || Ty->getScalarSizeInBits() < 8 ||
        (IsHalf && !Ty->isFPOrFPVectorTy()))
      return nullptr;
    Type *InMemory = IsHalf ? Ty->getWithNewType(B.getHalfTy()) : Ty;
    const DataLayout &Layout = M.getDataLayout();
    uint64_t Bytes = Layout.getTypeStoreSize(InMemory);
    Type *Step =
        ArrayType::get(B.getInt8Ty(), IsAligned ? PowerOf2Ceil(Bytes) : Bytes);
    Value *Address = B.CreateGEP(Step, Base, Position);
    Align Element = Layout.getABITypeAlign(InMemory->getScalarType());
    if (Stores) {
      Value *Data = Call.getArgOperand(0);
      return B.CreateAlignedStore(
          IsHalf ? B.CreateFPTrunc(Data, InMemory) : Data, Address, Element);
    }
    Value *Loaded = B.CreateAlignedLoad(InMemory, Address, Element);
    return IsHalf ? B.CreateFPExt(Loaded, Ty) : Loaded;
  }

  llvm::Module &M;
  IRBuilder<> B;
  GroupSize Threads;
  bool IsOpenCL;
  OperationCache Operations;
};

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
  Lowering(M, *Threads, IsOpenCL).run();
  return runPasses(M, "globaldce");
}

} // namespace SPIRV::DXIL
