//===- WorkGroups.cpp - Work-group functions, through local memory --------===//
//
// Vulkan says neither which work-items form a sub-group nor that those stay
// together, so only barriers are used. The group is cut into runs of
// neighbours, with a slot for each run. Its work-items add to the slot in turn,
// and then each combines the slots that it needs.
//
// Each function ends with a barrier, after which the next may use the slots.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Builtins/Groups/WorkGroups.h"

#include "Lowering/Shader/Interface/HostValues.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static constexpr unsigned Slots = 64;

static void synchronize(BuiltinBuilder &B) {
  B.barrier(Scope::Workgroup, MemorySemantics::WorkgroupMemory);
}

/// Narrow values get a word each, as writing part of one takes an atomic.
static Type *slotTypeOf(Type *Ty) {
  return Type::getIntNTy(Ty->getContext(),
                         std::max(Ty->getScalarSizeInBits(), 32U));
}

static Type *bitsOf(Type *Ty) {
  return Type::getIntNTy(Ty->getContext(), Ty->getScalarSizeInBits());
}

Value *WorkGroupFunctions::slotAt(IRBuilderBase &B, Type *Ty, Value *Index) {
  Type *Slot = slotTypeOf(Ty);
  GlobalVariable *&Array = Scratch[Slot];
  if (!Array)
    Array = createShaderVariable(M, ArrayType::get(Slot, Slots),
                                 AddressSpace::Local, "work_group.slots");
  return B.CreateGEP(Slot, Array, Index);
}

Value *WorkGroupFunctions::load(IRBuilderBase &B, Type *Ty, Value *Index) {
  Value *Held = B.CreateLoad(slotTypeOf(Ty), slotAt(B, Ty, Index));
  return B.CreateBitCast(B.CreateTrunc(Held, bitsOf(Ty)), Ty);
}

void WorkGroupFunctions::store(IRBuilderBase &B, Value *Stored, Value *Index) {
  Type *Ty = Stored->getType();
  Value *Held =
      B.CreateZExt(B.CreateBitCast(Stored, bitsOf(Ty)), slotTypeOf(Ty));
  B.CreateStore(Held, slotAt(B, Ty, Index));
}

/// Returns the value that changes no other, not even -0 or a NaN.
static Constant *neutralOf(const Collective &What, Type *Ty) {
  if (!What.Extreme)
    return ConstantExpr::getBinOpIdentity(What.Binary, Ty);
  return What.Takes == Collective::Floats
             ? ConstantFP::getQNaN(Ty)
             : ConstantExpr::getIntrinsicIdentity(What.Extreme, Ty);
}

/// Returns what an exclusive scan gives the first work-item.
static Constant *identityOf(const Collective &What, Type *Ty) {
  if (What.Takes == Collective::Floats && What.Extreme)
    return ConstantFP::getInfinity(Ty, What.Extreme == Intrinsic::maxnum);
  return What.Binary == Instruction::FAdd ? ConstantFP::getZero(Ty)
                                          : neutralOf(What, Ty);
}

Value *WorkGroupFunctions::defineCombination(BuiltinBuilder &B,
                                             const Collective &What,
                                             GroupOperation Kind, Value *Own) {
  Type *Ty = Own->getType();
  Constant *Neutral = neutralOf(What, Ty);
  auto Apply = [&](Value *Left, Value *Right) {
    return What.Extreme ? B.CreateBinaryIntrinsic(What.Extreme, Left, Right)
                        : B.CreateBinOp(What.Binary, Left, Right);
  };
  Value *Index = B.read(BuiltIn::LocalInvocationIndex);
  Value *Size = B.volumeOf(BuiltIn::WorkgroupSize);
  Value *Length = B.divideUp(Size, B.getInt32(Slots));
  Value *Run = B.CreateUDiv(Index, Length);
  Value *Turn = B.CreateURem(Index, Length);

  Value *InRun = B.variable(Neutral);
  B.repeat(Length, [&](Value *Now) {
    B.onlyIf(B.CreateICmpEQ(Now, Turn), [&] {
      Value *Held = load(B, Ty, Run);
      Value *Before = B.CreateSelect(B.CreateIsNull(Now), Neutral, Held);
      Value *After = Apply(Before, Own);
      store(B, After, Run);
      B.CreateStore(Kind == GroupOperation::InclusiveScan ? After : Before,
                    InRun);
    });
    synchronize(B);
  });

  // A scan takes the runs before its own, and then its part of that.
  bool Scans = Kind != GroupOperation::Reduce;
  Value *Total = B.variable(Neutral);
  B.repeat(Scans ? B.CreateAdd(Run, B.getInt32(1)) : B.divideUp(Size, Length),
           [&](Value *Other) {
             Value *Part = load(B, Ty, Other);
             if (Scans) {
               Value *IsOwn = B.CreateICmpEQ(Other, Run);
               Part = B.CreateSelect(IsOwn, B.CreateLoad(Ty, InRun), Part);
             }
             B.CreateStore(Apply(B.CreateLoad(Ty, Total), Part), Total);
           });
  synchronize(B);
  Value *Result = B.CreateLoad(Ty, Total);
  if (Kind != GroupOperation::ExclusiveScan)
    return Result;
  return B.CreateSelect(B.CreateIsNull(Index), identityOf(What, Ty), Result);
}

Value *WorkGroupFunctions::combine(IRBuilderBase &B, const Collective &What,
                                   GroupOperation Kind, Value *Own) {
  Type *Ty = Own->getType();
  Function *&Helper = Known[{Word(What.Uniform), Word(Kind), Ty}];
  if (!Helper)
    Helper = defineHelper(
        M, Context, tokenOf(What.Uniform).name() + "." + tokenOf(Kind).name(),
        Ty, Ty, [&](BuiltinBuilder &Body, Function &F) {
          return defineCombination(Body, What, Kind, F.getArg(0));
        });
  return createCallOf(B, *Helper, Own);
}

Value *WorkGroupFunctions::broadcast(IRBuilderBase &B, Value *Own,
                                     Value *Source) {
  Type *Ty = Own->getType();
  Function *&Helper = Known[{Word(Op::GroupBroadcast), 0, Ty}];
  if (!Helper)
    Helper = defineHelper(
        M, Context, tokenOf(Op::GroupBroadcast).name(), Ty,
        {Ty, Source->getType()}, [&](BuiltinBuilder &Body, Function &F) {
          Value *Index = Body.read(BuiltIn::LocalInvocationIndex);
          Body.onlyIf(Body.CreateICmpEQ(Index, F.getArg(1)),
                      [&] { store(Body, F.getArg(0), Body.getInt32(0)); });
          synchronize(Body);
          Value *Result = load(Body, Ty, Body.getInt32(0));
          synchronize(Body);
          return Result;
        });
  return createCallOf(B, *Helper, {Own, Source});
}

} // namespace SPIRV
