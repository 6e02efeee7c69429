//===- Operations.cpp - Evaluates instructions and builtins ---------------===//

#include "Lowering/Program/Evaluator.h"
#include "Lowering/Program/Records.h"
#include "Mapping/NativeOps.h"

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace SPIRV {

static Constant *compareAddresses(CmpInst::Predicate Predicate,
                                  SymbolicAddress Left, SymbolicAddress Right,
                                  Type *Bool) {
  if (Left.Base == Right.Base)
    return ConstantInt::getBool(Bool, ICmpInst::compare(APInt(64, Left.Offset),
                                                        APInt(64, Right.Offset),
                                                        Predicate));
  for (GlobalValue *Base : {Left.Base, Right.Base})
    if (Base && Base->hasExternalWeakLinkage())
      return nullptr;
  return ICmpInst::isEquality(Predicate)
             ? ConstantInt::getBool(Bool, Predicate == ICmpInst::ICMP_NE)
             : nullptr;
}

/// Folds a comparison, sum or difference that involves a symbol's address.
static Constant *computeWithAddress(Instruction &I, Constant *First,
                                    Constant *Second) {
  const DataLayout &Layout = I.getDataLayout();
  std::optional<SymbolicAddress> Left = SymbolicAddress::of(First, Layout),
                                 Right = SymbolicAddress::of(Second, Layout);
  if (!Left || !Right || (!Left->Base && !Right->Base))
    return nullptr;
  if (auto *Compare = dyn_cast<ICmpInst>(&I))
    return compareAddresses(Compare->getPredicate(), *Left, *Right,
                            I.getType());
  if (I.getOpcode() == Instruction::Add && !(Left->Base && Right->Base))
    return SymbolicAddress{Left->Base ? Left->Base : Right->Base,
                           Left->Offset + Right->Offset}
        .as(I.getType(), Layout);
  if (I.getOpcode() == Instruction::Sub &&
      (!Right->Base || Right->Base == Left->Base))
    return SymbolicAddress{Right->Base ? nullptr : Left->Base,
                           Left->Offset - Right->Offset}
        .as(I.getType(), Layout);
  return nullptr;
}

Constant *Evaluator::compute(Instruction &I, ArrayRef<Constant *> Operands) {
  // Something outside the program may watch a volatile variable.
  if (I.isVolatile() && !isOnStack(Operands[isa<StoreInst>(I)]))
    return nullptr;
  switch (I.getOpcode()) {
  case Instruction::Alloca: {
    Type *Ty = cast<AllocaInst>(I).getAllocatedType();
    auto *Count = dyn_cast<ConstantInt>(Operands[0]);
    if (!Count || Ty->isScalableTy())
      return nullptr;
    return allocate(SaturatingMultiply<uint64_t>(Layout.getTypeAllocSize(Ty),
                                                 Count->getLimitedValue()),
                    I.getType());
  }
  case Instruction::Load:
    return load(Operands[0], I.getType());
  case Instruction::Store:
    return succeeded(store(Operands[1], Operands[0]));
  case Instruction::Fence:
    return succeeded(true);
  case Instruction::AtomicRMW:
    return modify(cast<AtomicRMWInst>(I).getOperation(), Operands[0],
                  Operands[1]);
  case Instruction::AtomicCmpXchg: {
    auto [Old, IsEqual] = compareAndSwap(Operands[0], Operands[1], Operands[2]);
    return Old ? ConstantStruct::getAnon(
                     {Old, ConstantInt::getBool(M.getContext(), IsEqual)})
               : nullptr;
  }
  case Instruction::Freeze:
    if (isa<UndefValue>(Operands[0]) && !I.getType()->isTargetExtTy())
      return Constant::getNullValue(I.getType());
    return Operands[0]->containsUndefOrPoisonElement()
               ? Constant::replaceUndefsWith(
                     Operands[0],
                     Constant::getNullValue(I.getType()->getScalarType()))
               : Operands[0];
  default:
    break;
  }

  // A decoration may change how the result is rounded.
  if (I.hasMetadataOtherThanDebugLoc() && !I.getType()->isPointerTy() &&
      I.getMetadata("spirv.Decorations"))
    return nullptr;
  if (I.getType()->isScalableTy() ||
      !spendOnBytes(Layout.getTypeStoreSize(I.getType())))
    return nullptr;
  if (isa<ICmpInst, BinaryOperator>(I))
    if (Constant *Result = computeWithAddress(I, Operands[0], Operands[1]))
      return Result;
  Constant *Result = ConstantFoldInstOperands(&I, Operands, Layout);
  if (!isa_and_present<ConstantExpr>(Result))
    return Result;
  // One spelling for each address keeps expressions from growing.
  std::optional<SymbolicAddress> Address = SymbolicAddress::of(Result, Layout);
  return Address ? Address->as(I.getType(), Layout) : nullptr;
}

std::pair<Constant *, bool> Evaluator::compareAndSwap(Constant *Pointer,
                                                      Constant *Expected,
                                                      Constant *New) {
  Constant *Old = load(Pointer, Expected->getType());
  if (!Old)
    return {};
  auto Has = SymbolicAddress::of(Old, Layout),
       Wants = SymbolicAddress::of(Expected, Layout);
  if (!Has || !Wants)
    return {};
  bool IsEqual = Has->Base == Wants->Base && Has->Offset == Wants->Offset;
  return {!IsEqual || store(Pointer, New) ? Old : nullptr, IsEqual};
}

Constant *Evaluator::modify(AtomicRMWInst::BinOp Operation, Constant *Pointer,
                            Constant *Operand) {
  Constant *Old = load(Pointer, Operand->getType());
  if (!Old || Operation > AtomicRMWInst::FSub)
    return nullptr;
  if (Operation != AtomicRMWInst::Xchg &&
      !(isa<ConstantInt, ConstantFP>(Old) &&
        isa<ConstantInt, ConstantFP>(Operand)))
    return nullptr;
  // The builder folds these operations, and so makes no instruction.
  IRBuilder<> B(M.getContext());
  Value *New = buildAtomicRMWValue(Operation, B, Old, Operand);
  return store(Pointer, cast<Constant>(New)) ? Old : nullptr;
}

Constant *Evaluator::callDeclared(CallInst &Call, Function &Callee,
                                  ArrayRef<Constant *> Arguments) {
  if (auto *Bulk = dyn_cast<MemIntrinsic>(&Call);
      isa<MemSetInst, MemTransferInst>(Call)) {
    auto *Length = dyn_cast<ConstantInt>(Arguments[2]);
    if (!Length || Bulk->isVolatile())
      return nullptr;
    uint64_t Size = Length->getLimitedValue();
    if (!Size || isa<MemTransferInst>(Call))
      return succeeded(!Size || copy(Arguments[0], Arguments[1], Size));
    auto *Byte = dyn_cast<ConstantInt>(Arguments[1]);
    Place To = locate(Arguments[0], Size, /*Write=*/true);
    return succeeded(Byte && To &&
                     To.Image->fill(To.Offset, Size, Byte->getZExtValue()));
  }

  switch (Callee.getIntrinsicID()) {
  case Intrinsic::not_intrinsic:
    break;
  case Intrinsic::expect:
  case Intrinsic::expect_with_probability:
  case Intrinsic::annotation:
  case Intrinsic::ptr_annotation:
  case Intrinsic::arithmetic_fence:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::strip_invariant_group:
    return Arguments[0];
  case Intrinsic::invariant_start:
  case Intrinsic::stacksave:
    return Constant::getNullValue(Call.getType());
  case Intrinsic::invariant_end:
  case Intrinsic::stackrestore:
  case Intrinsic::var_annotation:
  case Intrinsic::donothing:
  case Intrinsic::sideeffect:
  case Intrinsic::prefetch:
    return succeeded(true);
  default:
    if (canConstantFoldCallTo(&Call, &Callee) &&
        Call.getCalledFunction() == &Callee)
      if (Constant *Result = ConstantFoldCall(&Call, &Callee, Arguments))
        return Result;
    // LLVM does not fold all the intrinsics that are named like builtins.
    return foldArithmetic(Intrinsic::getBaseName(Callee.getIntrinsicID())
                              .drop_front(strlen("llvm.")),
                          Call.getType(), Arguments);
  }

  // The first byte of a guard says that it is done (Itanium C++ ABI, 3.3.3).
  Type *Byte = Type::getInt8Ty(M.getContext());
  if (Callee.getName() == GuardAcquire && Arguments.size() == 1 &&
      Call.getType()->isIntegerTy()) {
    Constant *IsDone = load(Arguments[0], Byte);
    return IsDone ? ConstantInt::get(Call.getType(), IsDone->isNullValue())
                  : nullptr;
  }
  if (Callee.getName() == GuardRelease && Arguments.size() == 1 &&
      Call.getType()->isVoidTy())
    return succeeded(store(Arguments[0], ConstantInt::get(Byte, 1)));
  return callBuiltin(Call, Callee, Arguments);
}

Constant *Evaluator::callBuiltin(CallInst &Call, Function &Callee,
                                 ArrayRef<Constant *> Arguments) {
  std::optional<Operation> What = Operations.declaredBy(Callee);
  if (!What || What->Rounding || Call.getMetadata("spirv.Decorations") ||
      !spend(32))
    return nullptr;
  if (Constant *Result =
          foldArithmetic(What->token().name(), Call.getType(), Arguments))
    return Result;

  // The operands of an atomic are a pointer, a scope, semantics and a value.
  Op Opcode = What->Opcode;
  Type *Ty = Call.getType();
  if (Opcode == Op::MemoryBarrier)
    return succeeded(Ty->isVoidTy());
  if (Opcode == Op::AtomicLoad && Arguments.size() == 3 && Ty->isSized())
    return load(Arguments[0], Ty);
  if (Opcode == Op::AtomicStore && Arguments.size() == 4 && Ty->isVoidTy())
    return succeeded(store(Arguments[0], Arguments[3]));
  if (Opcode == Op::AtomicCompareExchange && Arguments.size() == 6 &&
      Arguments[5]->getType() == Ty)
    return compareAndSwap(Arguments[0], Arguments[5], Arguments[4]).first;
  std::optional<AtomicRMWInst::BinOp> Update =
      nativeFor(ReadModifyWrites, Opcode);
  if (Opcode == Op::AtomicIIncrement || Opcode == Op::AtomicIDecrement)
    Update = Opcode == Op::AtomicIIncrement ? AtomicRMWInst::Add
                                            : AtomicRMWInst::Sub;
  if (!Update || AtomicRMWInst::isFPOperation(*Update) || !Ty->isIntegerTy() ||
      Arguments.size() < 3)
    return nullptr;
  Constant *Operand =
      Arguments.size() > 3 ? Arguments[3] : ConstantInt::get(Ty, 1);
  return Operand->getType() == Ty ? modify(*Update, Arguments[0], Operand)
                                  : nullptr;
}

} // namespace SPIRV
