//===- Atomics.cpp - Atomics that have no instruction ---------------------===//
//
// They become compare-exchange loops with the same order and scope. A value of
// 8 or 16 bits is a field in the 32-bit word around it, since devices have no
// narrower atomics. One of more than 64 bits takes a lock, and one on private
// memory, where the OpenCL environment has none, is a plain access.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Instructions/Atomics.h"

#include "Mapping/AddressSpaces.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// Every kind of atomic access has these properties.
struct Access {
  Value *Pointer;
  Type *Ty;
  Align Alignment;
  AtomicOrdering Order;
};

} // namespace

static Access statedAccessOf(const Instruction &Atomic) {
  auto &I = const_cast<Instruction &>(Atomic);
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return {Update->getPointerOperand(), I.getType(), Update->getAlign(),
            Update->getOrdering()};
  if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
    return {Swap->getPointerOperand(), Swap->getNewValOperand()->getType(),
            Swap->getAlign(), Swap->getSuccessOrdering()};
  auto *Load = dyn_cast<LoadInst>(&I);
  return {getLoadStorePointerOperand(&I), getLoadStoreType(&I),
          getLoadStoreAlignment(&I),
          Load ? Load->getOrdering() : cast<StoreInst>(I).getOrdering()};
}

/// A variable may be better aligned than an access of it says.
static Access accessOf(const Instruction &Atomic) {
  Access Of = statedAccessOf(Atomic);
  Of.Alignment = std::max(
      Of.Alignment, Of.Pointer->getPointerAlignment(Atomic.getDataLayout()));
  return Of;
}

bool isPrivatePointer(const Value *Pointer) {
  constexpr unsigned MostOrigins = 16;
  SmallSetVector<const Value *, 4> Origins;
  Origins.insert(Pointer);
  for (unsigned Next = 0; Next < Origins.size(); ++Next) {
    unsigned Space = Origins[Next]->getType()->getPointerAddressSpace();
    if (Space == AddressSpace::Private || isa<AllocaInst>(Origins[Next]))
      continue;
    if (Space != AddressSpace::Generic || Origins.size() > MostOrigins)
      return false;
    const Value *Object = getUnderlyingObject(Origins[Next]);
    const auto *Phi = dyn_cast<PHINode>(Object);
    if (Object != Origins[Next])
      Origins.insert(Object);
    else if (Phi && Phi->getNumIncomingValues() <= MostOrigins)
      Origins.insert(Phi->op_begin(), Phi->op_end());
    else if (const auto *Select = dyn_cast<SelectInst>(Object))
      Origins.insert(Select->op_begin() + 1, Select->op_end());
    else
      return false;
  }
  return true;
}

bool isAtomicType(const Type *Ty, const Legality &Legal) {
  if (Ty->isVectorTy() || (Ty->isBFloatTy() && !Legal.BFloat))
    return false;
  unsigned Width = Ty->getScalarSizeInBits();
  return Ty->isPointerTy() || Width == 32 || Width == 64 ||
         (Width == 16 && Legal.Atomics16Bit && !Ty->isHalfTy());
}

static bool hasOpcode(const AtomicRMWInst &Update, const Legality &Legal) {
  Type *Ty = Update.getType();
  bool IsHalfVector =
      Legal.AtomicHalfVectors && Ty->getScalarType()->isHalfTy() &&
      is_contained({32U, 64U}, Ty->getPrimitiveSizeInBits().getKnownMinValue());
  switch (Update.getOperation()) {
  case AtomicRMWInst::FSub:
    // The operand is negated.
    if (Ty->isBFloatTy() && !Legal.BFloatArithmetic)
      return false;
    [[fallthrough]];
  case AtomicRMWInst::FAdd:
    return Ty->isHalfTy() ? Legal.AtomicHalfAdd
                          : Legal.AtomicFloatAdd &&
                                (!Ty->isDoubleTy() || Legal.AtomicDoubleAdd) &&
                                (IsHalfVector || isAtomicType(Ty, Legal));
  case AtomicRMWInst::FMin:
  case AtomicRMWInst::FMax:
    return Legal.AtomicFloatMinMax &&
           (!Ty->isDoubleTy() || Legal.AtomicDoubleMinMax) &&
           (Ty->isHalfTy() ? Legal.AtomicHalfMinMax
                           : IsHalfVector || isAtomicType(Ty, Legal));
  case AtomicRMWInst::Nand:
    return false;
  default:
    return Update.getOperation() <= AtomicRMWInst::UMin &&
           isAtomicType(Ty, Legal);
  }
}

bool isIllegalAtomic(const Instruction &I, const Legality &Legal) {
  if (!I.isAtomic() || isa<FenceInst>(I))
    return false;
  Access Of = accessOf(I);
  if (Of.Alignment < I.getDataLayout().getTypeStoreSize(Of.Ty) ||
      isPrivatePointer(Of.Pointer))
    return true;
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return !Legal.AtomicUpdates || !hasOpcode(*Update, Legal);
  return !isAtomicType(Of.Ty, Legal);
}

/// Emits \p I as non-atomic code, and returns its result.
static Value *accessPlainly(IRBuilderBase &B, Instruction &I,
                            const Access &Of) {
  auto Store = [&](Value *New) {
    B.CreateAlignedStore(New, Of.Pointer, Of.Alignment, I.isVolatile());
  };
  if (auto *Plain = dyn_cast<StoreInst>(&I)) {
    Store(Plain->getValueOperand());
    return nullptr;
  }
  Value *Old =
      B.CreateAlignedLoad(Of.Ty, Of.Pointer, Of.Alignment, I.isVolatile());
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    Store(buildAtomicRMWValue(Update->getOperation(), B, Old,
                              Update->getValOperand()));
  auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I);
  if (!Swap)
    return Old;
  Value *IsEqual = B.CreateICmpEQ(Old, Swap->getCompareOperand());
  Store(B.CreateSelect(IsEqual, Swap->getNewValOperand(), Old));
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(I.getType()), Old, 0), IsEqual, 1);
}

namespace {

/// Rewrites one atomic as accesses of the word that holds its value.
class WordAccess : IRBuilder<> {
public:
  WordAccess(Instruction &I, const Access &Of, unsigned Width,
             const Legality &Legal)
      : IRBuilder(&I), I(I), Of(Of), FieldTy(getIntNTy(Width)),
        WordTy(isAtomicType(Of.Ty->isBFloatTy() ? Of.Ty : FieldTy, Legal)
                   ? FieldTy
                   : getInt32Ty()),
        Address(Of.Pointer), Scope(*getAtomicSyncScopeID(&I)) {
    if (WordTy == FieldTy)
      return;
    Shift = getInt32(0);
    if (Of.Alignment >= 4)
      return;
    Type *Index = I.getDataLayout().getIndexType(Address->getType());
    Value *Offset = CreateAnd(CreatePtrToInt(Address, Index), 3);
    Address = CreatePtrAdd(Address, CreateNeg(Offset));
    Shift = CreateShl(CreateZExtOrTrunc(Offset, WordTy), 3);
  }

  /// Returns what replaces the result.
  Value *rewrite() {
    if (isa<LoadInst>(I))
      return fieldOf(load(Of.Order));
    if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
      return compareExchange(*Swap);
    if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
      return update(Update->getOperation(), Update->getValOperand());
    Value *Stored = cast<StoreInst>(I).getValueOperand();
    if (Shift)
      return update(AtomicRMWInst::Xchg, Stored);
    CreateAlignedStore(bitsOf(Stored), Address, alignment(), I.isVolatile())
        ->setAtomic(Of.Order, Scope);
    return nullptr;
  }

private:
  Align alignment() const { return Align(WordTy->getBitWidth() / 8); }

  Value *bitsOf(Value *Field) {
    Type *Ty = Field->getType();
    if (Ty->isPtrOrPtrVectorTy())
      Field = CreatePtrToInt(Field, I.getDataLayout().getIntPtrType(Ty));
    return CreateBitCast(Field, FieldTy);
  }

  Value *fieldOf(Value *Word) {
    Value *Bits = Shift ? CreateTrunc(CreateLShr(Word, Shift), FieldTy) : Word;
    if (!Of.Ty->isPtrOrPtrVectorTy())
      return CreateBitCast(Bits, Of.Ty);
    return CreateIntToPtr(
        CreateBitCast(Bits, I.getDataLayout().getIntPtrType(Of.Ty)), Of.Ty);
  }

  Value *withField(Value *Word, Value *Field) {
    if (!Shift)
      return bitsOf(Field);
    Value *Mask = CreateShl(getInt32(FieldTy->getBitMask()), Shift);
    Value *Others = CreateAnd(Word, CreateNot(Mask));
    return CreateOr(Others,
                    CreateShl(CreateZExt(bitsOf(Field), WordTy), Shift));
  }

  Value *load(AtomicOrdering Order) {
    LoadInst *Load =
        CreateAlignedLoad(WordTy, Address, alignment(), I.isVolatile());
    Load->setAtomic(Order, Scope);
    return Load;
  }

  /// Starts a loop, and returns the word as it was last seen.
  PHINode *openLoop() {
    Value *First = load(AtomicOrdering::Monotonic);
    BasicBlock *Before = I.getParent();
    BasicBlock *Loop = Before->splitBasicBlock(&I, "atomic.retry");
    Loop->splitBasicBlock(&I, "atomic.done");
    Loop->getTerminator()->eraseFromParent();
    SetInsertPoint(Loop);
    PHINode *Word = CreatePHI(WordTy, 2);
    Word->addIncoming(First, Before);
    return Word;
  }

  void closeLoop(Value *IsDone) {
    CreateCondBr(IsDone, I.getParent(), GetInsertBlock());
    SetInsertPoint(&I);
  }

  /// Returns the word that was found, and whether it was replaced.
  std::pair<Value *, Value *> swap(PHINode &Word, Value *Expected,
                                   Value *Desired, AtomicOrdering OnFailure) {
    AtomicCmpXchgInst *Swap = CreateAtomicCmpXchg(
        Address, Expected, Desired, alignment(),
        getMergedAtomicOrdering(Of.Order, AtomicOrdering::Monotonic), OnFailure,
        Scope);
    Swap->setVolatile(I.isVolatile());
    Value *Found = CreateExtractValue(Swap, 0);
    Word.addIncoming(Found, GetInsertBlock());
    return {Found, CreateExtractValue(Swap, 1)};
  }

  Value *update(AtomicRMWInst::BinOp Operation, Value *Operand) {
    PHINode *Word = openLoop();
    Value *Old = fieldOf(Word);
    Value *New = buildAtomicRMWValue(Operation, *this, Old, Operand);
    closeLoop(swap(*Word, Word, withField(Word, New), AtomicOrdering::Monotonic)
                  .second);
    return Old;
  }

  Value *compareExchange(AtomicCmpXchgInst &Swap) {
    PHINode *Word = openLoop();
    Value *Expected = withField(Word, Swap.getCompareOperand());
    auto [Found, Succeeded] =
        swap(*Word, Expected, withField(Word, Swap.getNewValOperand()),
             Swap.getFailureOrdering());
    // The loop retries if only the other fields of the word have changed.
    Value *Old = fieldOf(Found);
    closeLoop(CreateOr(Succeeded, CreateICmpNE(Old, Swap.getCompareOperand())));
    return CreateInsertValue(
        CreateInsertValue(PoisonValue::get(I.getType()), Old, 0), Succeeded, 1);
  }

  Instruction &I;
  Access Of;
  IntegerType *FieldTy;
  IntegerType *WordTy;
  Value *Address;
  /// The field starts at this bit. This is null if it is the whole word.
  Value *Shift = nullptr;
  SyncScope::ID Scope;
};

} // namespace

void expandAtomics(Function &F, StepContext Context) {
  for (Instruction *I : findBackwards(F, [&](const Instruction &Candidate) {
         return isIllegalAtomic(Candidate, Context.Legal);
       })) {
    Access Of = accessOf(*I);
    uint64_t Width = F.getDataLayout().getTypeSizeInBits(Of.Ty);
    Value *Result = nullptr;
    IRBuilder<> B(I);
    if (isPrivatePointer(Of.Pointer))
      Result = accessPlainly(B, *I, Of);
    else if (Width > 64)
      Result = underLock(*I, Context, [&](IRBuilderBase &Held) {
        return accessPlainly(Held, *I, Of);
      });
    else if (Of.Alignment.value() * 8 < Width)
      Context.Report.error(I, "an atomic must be aligned to its size");
    else
      Result = WordAccess(*I, Of, Width, Context.Legal).rewrite();
    replace(*I, Result);
  }
}

} // namespace SPIRV
