//===- AsyncCopies.cpp - Asynchronous copies, which happen at once --------===//
//
// The work-items share out the elements of a copy, and waiting for any event is
// a barrier. So an event holds nothing.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Builtins/BuiltinBuilder.h"
#include "Lowering/Shader/Builtins/Builtins.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/BuiltinTypes.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

namespace {
enum CopyOperand { GroupAt, TargetAt, SourceAt, CountAt, StrideAt };
} // namespace

static bool isLocal(const Value *Pointer) {
  return Pointer->getType()->getPointerAddressSpace() == AddressSpace::Local;
}

/// Only the mangled name tells the type. Returns null if the call is malformed.
static Type *elementOf(const CallInst &Copy) {
  auto TypeAt = [&](unsigned At) { return Copy.getArgOperand(At)->getType(); };
  Type *Element = mangledPointee(*Copy.getCalledFunction(), TargetAt);
  if (!Element || !isNumeric(Element) || !TypeAt(TargetAt)->isPointerTy() ||
      !TypeAt(SourceAt)->isPointerTy() || !TypeAt(CountAt)->isIntegerTy() ||
      !TypeAt(StrideAt)->isIntegerTy())
    return nullptr;
  // Three lanes are copied as four (OpenCL C, Async Copies).
  return withLanes(Element->getScalarType(), PowerOf2Ceil(lanesOf(Element)));
}

static void expandCopy(BuiltinBuilder &B, CallInst &Copy, Scope Group,
                       Type *Element) {
  bool IsWhole = Group == Scope::Workgroup;
  Value *First = B.read(IsWhole ? BuiltIn::LocalInvocationIndex
                                : BuiltIn::SubgroupLocalInvocationId);
  Value *Workers = IsWhole ? B.volumeOf(BuiltIn::WorkgroupSize)
                           : B.read(BuiltIn::SubgroupSize);
  // One side is local memory, so the count is small.
  Value *Count =
      B.CreateZExtOrTrunc(Copy.getArgOperand(CountAt), B.getInt32Ty());
  Value *Stride =
      B.CreateZExtOrTrunc(Copy.getArgOperand(StrideAt), B.getInt64Ty());
  B.onlyIf(B.CreateICmpULT(First, Count), [&] {
    B.repeat(B.divideUp(B.CreateSub(Count, First), Workers), [&](Value *Round) {
      Value *Index = B.CreateAdd(B.CreateMul(Round, Workers), First);
      auto Address = [&](unsigned At) {
        Value *Start = Copy.getArgOperand(At);
        return B.CreateGEP(
            Element, Start,
            isLocal(Start)
                ? Index
                : B.CreateMul(B.CreateZExt(Index, B.getInt64Ty()), Stride));
      };
      Value *Read = B.CreateLoad(Element, Address(SourceAt));
      B.CreateStore(Read, Address(TargetAt));
    });
  });
}

static bool isEvent(const Value *V) {
  return V->getType()->isTargetExtTy() &&
         opaqueOpcodeOf(V->getType()) == Op::TypeEvent;
}

static void removeEvents(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (isa<StoreInst>(I)
            ? isEvent(I.getOperand(0))
            : isa<LoadInst, PHINode, SelectInst, FreezeInst>(I) && isEvent(&I))
      replace(I, nullptr);
}

void lowerAsyncCopies(Module &M, StepContext Context) {
  auto Calls = findCalls(M, Context, [](const Operation &What) {
    return What.Opcode == Op::GroupAsyncCopy ||
           What.Opcode == Op::GroupWaitEvents;
  });
  // To order global memory takes the Vulkan memory model, which is optional.
  Word Written = MemorySemantics::WorkgroupMemory;
  for (auto [Call, What] : Calls)
    if (What.Opcode == Op::GroupAsyncCopy && Call->arg_size() > TargetAt)
      if (Value *Target = Call->getArgOperand(TargetAt);
          Target->getType()->isPointerTy() && !isLocal(Target))
        Written |= MemorySemantics::CrossWorkgroupMemory;

  for (auto [Call, What] : reverse(Calls)) {
    bool Copies = What.Opcode == Op::GroupAsyncCopy;
    std::optional<Scope> Group;
    if (OperationInst(*Call, What).fitsGrammar())
      Group = enumerantIn<Scope>(Call->getArgOperand(GroupAt));
    Type *Element = Group && Copies ? elementOf(*Call) : nullptr;
    if ((Group != Scope::Workgroup && Group != Scope::Subgroup) ||
        (Copies && !Element)) {
      refuseArguments(Context, *Call, What);
      continue;
    }
    BuiltinBuilder B(Call, Context);
    if (Copies)
      expandCopy(B, *Call, *Group, Element);
    else
      B.barrier(*Group, Written);
    replace(*Call, nullptr);
  }
  for (Function &F : M)
    removeEvents(F);
}

} // namespace SPIRV
