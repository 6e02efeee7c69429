//===- Freezes.cpp - Freeze without an instruction for it -----------------===//
//
// OpUndef may differ at each use, and a driver may turn an overflow into poison
// again. So a freeze is removed only if its operand can be made well defined.
// Otherwise the value passes through a volatile variable, about which an
// optimizer assumes nothing, or in a shader through a choice.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Steps.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/FriendlyCalls.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Classifies a value by whether a driver may treat it as undef or poison.
enum class Origin {
  Definite,
  /// It is definite if its operands are, once define() has been applied.
  Computed,
  Doubtful
};

Origin definiteIf(bool Holds) {
  return Holds ? Origin::Definite : Origin::Doubtful;
}

/// No store that the driver can see reaches such a load.
bool readsHostData(const LoadInst &Load) {
  const auto *Buffer =
      dyn_cast<Argument>(getUnderlyingObject(Load.getPointerOperand()));
  if (!Buffer || !isKernel(*Buffer->getParent()))
    return false;
  unsigned Space = Buffer->getType()->getPointerAddressSpace();
  return Space == AddressSpace::Constant ||
         (Space != AddressSpace::Local && Buffer->onlyReadsMemory());
}

/// The builtins that are not Doubtful give some value for any operands.
Origin originOfCall(const CallInst &Call, OperationCache &Cache) {
  if (Call.hasRetAttr(Attribute::NoUndef))
    return Origin::Definite;
  std::optional<Operation> Builtin = Cache.calledBy(Call);
  if (!Builtin)
    return Origin::Doubtful;
  const Operation &What = *Builtin;
  if (What.isVariable() || What.token().Class == InstClass::Image)
    return Origin::Definite;
  bool IsTotal = What.isExtended()
                     ? effectsOf(What) == Effects::None
                     : What.IsSaturated || What.token().Class ==
                                               InstClass::RelationalAndLogical;
  return IsTotal ? Origin::Computed : Origin::Doubtful;
}

/// The saturated conversion is defined for every number, and needs no memory.
bool canSaturate(const Instruction &I) {
  return isa<FPToSIInst, FPToUIInst>(I) && isStandardType(I.getType()) &&
         !I.hasMetadataOtherThanDebugLoc();
}

bool isMaskableShift(const Instruction &I) {
  return I.isShift() && isPowerOf2_32(I.getType()->getScalarSizeInBits());
}

Origin originOf(const Value &V, OperationCache &Cache) {
  if (const auto *Parameter = dyn_cast<Argument>(&V))
    return definiteIf(isKernel(*Parameter->getParent()) ||
                      Parameter->hasAttribute(Attribute::NoUndef));
  const auto *I = dyn_cast<Instruction>(&V);
  if (!I || isa<FreezeInst, AllocaInst>(I) || I->isAtomic())
    return Origin::Definite;
  if (const auto *Load = dyn_cast<LoadInst>(I))
    return definiteIf(Load->isVolatile() ||
                      Load->hasMetadata(LLVMContext::MD_noundef) ||
                      readsHostData(*Load));
  if (const auto *Call = dyn_cast<CallInst>(I)) {
    if (!isa<IntrinsicInst>(Call) || Call->mayReadOrWriteMemory())
      return originOfCall(*Call, Cache);
    // OpenCL.std defines these for every operand.
    if (is_contained({Intrinsic::abs, Intrinsic::ctlz, Intrinsic::cttz},
                     Call->getIntrinsicID()))
      return Origin::Computed;
  }
  return isMaskableShift(*I) || canSaturate(*I) || isa<ShuffleVectorInst>(I) ||
                 !canCreateUndefOrPoison(cast<Operator>(I),
                                         /*ConsiderFlagsAndMetadata=*/false)
             ? Origin::Computed
             : Origin::Doubtful;
}

/// Visits, once each, the values that \p Freezes are computed from.
void forEachSource(ArrayRef<Instruction *> Freezes, OperationCache &Cache,
                   function_ref<void(Value &, Origin)> Visit) {
  SmallVector<Instruction *> Pending(Freezes);
  SmallPtrSet<Value *, 16> Seen;
  while (!Pending.empty())
    for (Value *Operand : Pending.pop_back_val()->operands()) {
      if (isa<Constant>(Operand) || !Seen.insert(Operand).second)
        continue;
      Origin From = originOf(*Operand, Cache);
      Visit(*Operand, From);
      if (From == Origin::Computed)
        Pending.push_back(cast<Instruction>(Operand));
    }
}

/// Finds the instructions that may carry undef or poison to \p Freezes.
SmallPtrSet<User *, 16> findDoubtful(ArrayRef<Instruction *> Freezes,
                                     OperationCache &Cache) {
  SmallPtrSet<User *, 16> Computed, Reached;
  SmallVector<Value *> Pending;
  forEachSource(Freezes, Cache, [&](Value &Source, Origin From) {
    if (From == Origin::Computed)
      Computed.insert(cast<User>(&Source));
    else if (From == Origin::Doubtful)
      Pending.push_back(&Source);
  });
  while (!Pending.empty())
    for (User *Next : Pending.pop_back_val()->users())
      if (Reached.insert(Next).second && Computed.contains(Next))
        Pending.push_back(Next);
  return Reached;
}

/// Returns \p C with zero for each undefined part that can be zero.
Constant *defined(Constant *C) {
  if (!isa<UndefValue, ConstantAggregate>(C))
    return C;
  if (isa<UndefValue>(C))
    return C->getType()->isTargetExtTy() ? C
                                         : Constant::getNullValue(C->getType());
  SmallVector<Constant *> Elements;
  for (Value *Element : C->operands())
    Elements.push_back(defined(cast<Constant>(Element)));
  return aggregateOf(C->getType(), Elements);
}

/// Makes \p I give a definite value whenever its operands are definite.
void define(Instruction &I) {
  I.dropPoisonGeneratingAnnotations();
  for (Use &Operand : I.operands())
    if (auto *C = dyn_cast<Constant>(Operand))
      Operand = defined(C);
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    SmallVector<int> Mask(Shuffle->getShuffleMask());
    std::replace(Mask.begin(), Mask.end(), PoisonMaskElem, 0);
    Shuffle->setShuffleMask(Mask);
  }
  if (isMaskableShift(I))
    I.setOperand(
        1, IRBuilder<>(&I).CreateAnd(I.getOperand(1),
                                     I.getType()->getScalarSizeInBits() - 1));
  if (canSaturate(I))
    replace(I, IRBuilder<>(&I).CreateIntrinsic(I.getType(),
                                               isa<FPToSIInst>(I)
                                                   ? Intrinsic::fptosi_sat
                                                   : Intrinsic::fptoui_sat,
                                               {I.getOperand(0)}));
}

/// One variable serves all values of a type.
Value *throughMemory(Instruction &Freeze, const Environment &Env,
                     DenseMap<Type *, Value *> &Variables) {
  Value *Frozen = Freeze.getOperand(0);
  Type *Ty = Frozen->getType();
  if (Ty->isTargetExtTy() || !Ty->isSized() || Ty->isScalableTy())
    return Frozen;
  IRBuilder<> B(&Freeze);
  // In memory, a bool may be neither true nor false.
  Type *Held = Ty->isIntOrIntVectorTy(1) ? Ty->getWithNewBitWidth(32) : Ty;
  Value *&Variable = Variables[Held];
  if (!Variable) {
    AllocaInst *Slot =
        createLocal(*Freeze.getFunction(), Held,
                    Freeze.getDataLayout().getPrefTypeAlign(Held), "frozen");
    if (Env.heeds(ConsumerRule::InitializeFrozen))
      IRBuilder<>(Slot->getNextNode())
          .CreateStore(Constant::getNullValue(Held), Slot);
    Variable = Slot;
  }
  B.CreateStore(B.CreateZExt(Frozen, Held), Variable, /*isVolatile=*/true);
  return B.CreateTrunc(B.CreateLoad(Held, Variable, /*isVolatile=*/true), Ty);
}

/// Vulkan's drivers promote even a volatile variable. But of a choice between
/// undef and zero, whose condition they cannot know to hold, they make zero.
Value *throughChoice(Instruction &Freeze, BuiltinDeclarations &Builtins) {
  Value *Frozen = Freeze.getOperand(0);
  Constant *Zero = defined(UndefValue::get(Frozen->getType()));
  if (isa<UndefValue>(Zero))
    return Frozen;
  IRBuilder<> B(&Freeze);
  Type *Axes = FixedVectorType::get(B.getInt32Ty(), 3);
  Value *Groups =
      emitFriendlyCall(B, Builtins, {BuiltIn::NumWorkgroups, Axes, {}});
  Value *Runs = B.CreateIsNotNull(B.CreateExtractElement(Groups, uint64_t(0)));
  return B.CreateSelect(Runs, Frozen, Zero);
}

} // namespace

void removeFreezes(Function &F, StepContext Context) {
  SmallVector<Instruction *> Freezes =
      findBackwards(F, [](const Instruction &I) { return isa<FreezeInst>(I); });
  SmallPtrSet<User *, 16> Doubtful = findDoubtful(Freezes, Context.Operations);
  SmallVector<Instruction *> Needless;
  for (Instruction *Freeze : Freezes)
    if (!Doubtful.contains(Freeze))
      Needless.push_back(Freeze);
  SmallVector<Instruction *> Sources = Needless;
  forEachSource(Needless, Context.Operations, [&](Value &Source, Origin From) {
    if (From == Origin::Computed)
      Sources.push_back(cast<Instruction>(&Source));
  });
  for (Instruction *Source : Sources)
    define(*Source);

  DenseMap<Type *, Value *> Variables;
  const Environment &Env = *Context.Legal.Env;
  for (Instruction *Freeze : Freezes)
    if (!Doubtful.contains(Freeze))
      replace(*Freeze, Freeze->getOperand(0));
    else if (Env.isForShaders())
      replace(*Freeze, throughChoice(*Freeze, Context.Builtins));
    else
      replace(*Freeze, throughMemory(*Freeze, Env, Variables));
}

} // namespace SPIRV
