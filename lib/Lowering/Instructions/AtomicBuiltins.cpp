//===- AtomicBuiltins.cpp - Atomic builtins that a device cannot do -------===//
//
// The OpenCL environment leaves an atomic on private memory undefined, and has
// none on integers of 8 or 16 bits. Such a call becomes LLVM's instruction,
// which a later step rewrites.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/ExpansionTable.h"
#include "Lowering/Instructions/Atomics.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/NativeOps.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// These have no operand, and work with the number one.
constexpr NativeOp<AtomicRMWInst::BinOp> UpdatesByOne[] = {
    {AtomicRMWInst::Xchg, Op::AtomicFlagTestAndSet},
    {AtomicRMWInst::Add, Op::AtomicIIncrement},
    {AtomicRMWInst::Sub, Op::AtomicIDecrement}};

/// The pointer, the scope and the semantics come before the first value.
constexpr unsigned FirstValue = 3;

bool isCompareExchange(Op Opcode) {
  return Opcode == Op::AtomicCompareExchange ||
         Opcode == Op::AtomicCompareExchangeWeak;
}

/// Returns the type in memory, or null if \p F is not declared as \p Opcode
/// needs, which the emitter reports.
Type *accessedType(const Function &F, Op Opcode) {
  ArrayRef<Type *> Parameters = F.getFunctionType()->params();
  Type *Ty = F.getReturnType();
  if (Parameters.size() != tokenOf(Opcode).operands().size() ||
      !Parameters[0]->isPointerTy() ||
      tokenOf(Opcode).HasType == Ty->isVoidTy())
    return nullptr;
  if (Opcode == Op::AtomicFlagClear || Opcode == Op::AtomicFlagTestAndSet)
    return Ty->isVoidTy() || Ty->isIntegerTy()
               ? Type::getInt32Ty(F.getContext())
               : nullptr;
  if (Opcode == Op::AtomicStore)
    Ty = Parameters.back();
  unsigned Width = Ty->getScalarSizeInBits();
  bool IsNumber = isPowerOf2_32(Width) && Width >= 8 && Width <= 64;
  return (IsNumber || Ty->isPointerTy()) && !Ty->isVectorTy() &&
                 all_of(Parameters.drop_front(FirstValue +
                                              isCompareExchange(Opcode)),
                        [&](Type *Given) { return Given == Ty; })
             ? Ty
             : nullptr;
}

/// An unknown or \p Impossible ordering becomes the strongest.
AtomicOrdering orderOf(const Value *Semantics,
                       AtomicOrdering Impossible = AtomicOrdering::NotAtomic) {
  constexpr auto Strongest = AtomicOrdering::SequentiallyConsistent;
  const auto *Known = dyn_cast<ConstantInt>(Semantics);
  AtomicOrdering Order =
      Known ? orderingOf(Word(Known->getLimitedValue())) : Strongest;
  return Impossible != AtomicOrdering::NotAtomic &&
                 isAtLeastOrStrongerThan(Order, Impossible)
             ? Strongest
             : Order;
}

/// Leaves the call if \p Ty does not suit \p Opcode.
void lowerBuiltin(CallInst &Call, Op Opcode, Type *Ty) {
  IRBuilder<> B(&Call);
  OperationInst Atomic(Call, Opcode);
  Value *Pointer = Call.getArgOperand(0), *Semantics = Atomic.semantics();
  const auto *Reach = dyn_cast<ConstantInt>(Atomic.scope());
  SyncScope::ID Where =
      syncScopeOf(B.getContext(),
                  Reach ? Scope(Reach->getLimitedValue()) : Scope::CrossDevice);
  Align Natural(Call.getDataLayout().getTypeStoreSize(Ty));
  Value *Last = Call.arg_size() > FirstValue
                    ? Call.getArgOperand(Call.arg_size() - 1)
                    : nullptr;
  Value *Result = nullptr;
  if (Opcode == Op::AtomicLoad) {
    LoadInst *Load = B.CreateAlignedLoad(Ty, Pointer, Natural);
    Load->setAtomic(orderOf(Semantics, AtomicOrdering::Release), Where);
    Result = Load;
  } else if (Call.getType()->isVoidTy()) {
    B.CreateAlignedStore(Last ? Last : B.getInt32(0), Pointer, Natural)
        ->setAtomic(orderOf(Semantics, AtomicOrdering::Acquire), Where);
  } else if (isCompareExchange(Opcode)) {
    Type *Bits = Ty->isPointerTy() ? Ty : B.getIntNTy(8 * Natural.value());
    Value *Expected = B.CreateBitCast(Last, Bits);
    Value *Pair = B.CreateAtomicCmpXchg(
        Pointer, Expected, B.CreateBitCast(Call.getArgOperand(4), Bits),
        Natural, orderOf(Semantics),
        orderOf(Call.getArgOperand(3), AtomicOrdering::Release), Where);
    Result = B.CreateBitCast(B.CreateExtractValue(Pair, 0), Ty);
  } else {
    std::optional<AtomicRMWInst::BinOp> Update =
        Last ? nativeFor(ReadModifyWrites, Opcode)
             : nativeFor(UpdatesByOne, Opcode);
    if (!Update ||
        (Update != AtomicRMWInst::Xchg &&
         !(AtomicRMWInst::isFPOperation(*Update) ? Ty->isFloatingPointTy()
                                                 : Ty->isIntegerTy())))
      return;
    Result = B.CreateAtomicRMW(*Update, Pointer,
                               Last ? Last : ConstantInt::get(Ty, 1), Natural,
                               orderOf(Semantics), Where);
    if (Opcode == Op::AtomicFlagTestAndSet)
      Result = B.CreateZExt(B.CreateIsNotNull(Result), Call.getType());
  }
  replace(Call, Result);
}

void lowerAtomicBuiltin(Function &F, const Legality &Legal) {
  std::optional<Operation> What = OperationInst::declaredBy(&F);
  if (!What || What->isExtended() || What->isVariable() ||
      What->token().Class != InstClass::Atomic)
    return;
  Type *Ty = accessedType(F, What->Opcode);
  if (!Ty)
    return;
  // cl_ext_float_atomics has loads, stores and exchanges of half.
  // A shader's memory is lowered later, by steps that know only instructions.
  bool IsLacking = Legal.Env->isForShaders() || !Legal.AtomicUpdates ||
                   (!Ty->isHalfTy() && !isAtomicType(Ty, Legal));
  for (CallInst *Call : directCalls(F))
    if (OperationInst(*Call, *What).fitsGrammar() &&
        (IsLacking || isPrivatePointer(Call->getArgOperand(0))))
      lowerBuiltin(*Call, What->Opcode, Ty);
}

} // namespace

void lowerAtomicCalls(Module &M, StepContext Context) {
  for (Function &F : M)
    if (!F.use_empty())
      lowerAtomicBuiltin(F, Context.Legal);
  expandCalls(M, Stage::AtomicLibrary, Context);
}

} // namespace SPIRV
