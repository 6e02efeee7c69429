//===- PlainOperations.cpp - Builtins that LLVM's instructions can say ----===//
//
// The steps on memory and arithmetic know only instructions, so these calls
// become instructions before them.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Shader/Builtins/BuiltinBuilder.h"
#include "Lowering/Shader/Builtins/Builtins.h"
#include "Mapping/NativeOps.h"

using namespace llvm;

namespace SPIRV {

/// \p Pointers is the number of operands at the start that must be pointers.
static bool fits(Expansion &E, unsigned Pointers = 0) {
  OperationInst Call(E.call(), E.operation());
  return Call.fitsGrammar() && !Call.resultInMemory() &&
         E.type()->isVoidTy() != Call.operation().token().HasType &&
         all_of(seq(Pointers), [&](unsigned At) {
           return E.arg(At)->getType()->isPointerTy();
         });
}

namespace {
struct MemoryOperands {
  MaybeAlign Alignment;
  bool IsVolatile = false;
};
} // namespace

/// Reads the operands from \p At on. Returns nothing if they ask for more.
static std::optional<MemoryOperands> memoryOperandsAt(Expansion &E,
                                                      unsigned At) {
  auto WordAt = [&](unsigned Index) {
    return Index < E.size()
               ? enumerantIn<Word>(E.arg(Index)).value_or(UINT32_MAX)
               : 0;
  };
  Word Mask = WordAt(At), Bytes = WordAt(At + 1);
  bool IsAligned = Mask & MemoryAccess::Aligned;
  if (Mask & ~(MemoryAccess::Volatile | MemoryAccess::Aligned |
               MemoryAccess::Nontemporal) ||
      E.size() > At + 1 + IsAligned || IsAligned != isPowerOf2_32(Bytes))
    return std::nullopt;
  return MemoryOperands{MaybeAlign(Bytes), bool(Mask & MemoryAccess::Volatile)};
}

static Value *expandLoad(Expansion &E) {
  std::optional<MemoryOperands> How = memoryOperandsAt(E, 1);
  if (!fits(E, 1) || !How || !E.type()->isSized())
    return nullptr;
  return E.CreateAlignedLoad(E.type(), E.arg(0), How->Alignment,
                             How->IsVolatile);
}

static Value *expandStore(Expansion &E) {
  std::optional<MemoryOperands> How = memoryOperandsAt(E, 2);
  if (!fits(E, 1) || !How || !E.arg(1)->getType()->isSized() ||
      E.call().isByValArgument(1))
    return nullptr;
  return E.CreateAlignedStore(E.arg(1), E.arg(0), How->Alignment,
                              How->IsVolatile);
}

static Value *sizeOfPointee(Expansion &E) {
  Type *Pointee = mangledPointee(E.callee(), 0);
  return Pointee ? E.getInt64(E.layout().getTypeAllocSize(Pointee)) : nullptr;
}

static Value *expandCopy(Expansion &E) {
  bool IsSized = E.operation().Opcode == Op::CopyMemorySized;
  std::optional<MemoryOperands> How = memoryOperandsAt(E, 2 + IsSized);
  if (!fits(E, 2) || !How)
    return nullptr;
  Value *Bytes = IsSized ? E.arg(2) : sizeOfPointee(E);
  if (!Bytes || !Bytes->getType()->isIntegerTy())
    return nullptr;
  return E.CreateMemCpy(E.arg(0), How->Alignment, E.arg(1), How->Alignment,
                        Bytes, How->IsVolatile);
}

static Value *expandSizeOf(Expansion &E) {
  Value *Bytes = fits(E, 1) ? sizeOfPointee(E) : nullptr;
  return Bytes && E.type()->isIntegerTy() ? E.CreateZExtOrTrunc(Bytes, E.type())
                                          : nullptr;
}

static Value *expandDifference(Expansion &E) {
  Type *Pointee = fits(E, 2) ? mangledPointee(E.callee(), 0) : nullptr;
  if (!Pointee || !E.type()->isIntegerTy() ||
      E.arg(0)->getType() != E.arg(1)->getType())
    return nullptr;
  return E.CreateSExtOrTrunc(E.CreatePtrDiff(Pointee, E.arg(0), E.arg(1)),
                             E.type());
}

static Value *expandDivision(Expansion &E) {
  Op Opcode = E.operation().Opcode;
  bool IsFloat = Opcode != Op::SRem && Opcode != Op::SMod;
  if (!fits(E) || E.operation().Rounding || !isNumeric(E.type()) ||
      E.type()->isFPOrFPVectorTy() != IsFloat ||
      E.arg(0)->getType() != E.type() || E.arg(1)->getType() != E.type())
    return nullptr;
  Value *Divisor = E.arg(1);
  if (std::optional<Instruction::BinaryOps> Native =
          nativeFor(BinaryOps, Opcode))
    return E.CreateBinOp(*Native, E.arg(0), Divisor);

  // A modulus has the sign of the divisor, and a remainder that of the
  // dividend.
  Value *Zero = Constant::getNullValue(E.type());
  Value *Rest = E.CreateBinOp(IsFloat ? Instruction::FRem : Instruction::SRem,
                              E.arg(0), Divisor);
  auto Below = IsFloat ? CmpInst::FCMP_OLT : CmpInst::ICMP_SLT;
  Value *IsRestBelow = E.CreateCmp(Below, Rest, Zero);
  Value *IsRestAbove = E.CreateCmp(Below, Zero, Rest);
  Value *Differs = E.CreateSelect(E.CreateCmp(Below, Divisor, Zero),
                                  IsRestAbove, IsRestBelow);
  Value *Moved = E.CreateBinOp(IsFloat ? Instruction::FAdd : Instruction::Add,
                               Rest, Divisor);
  return E.CreateSelect(Differs, Moved, Rest);
}

static Value *expandExtendedArithmetic(Expansion &E) {
  if (!OperationInst(E.call(), E.operation()).fitsGrammar())
    return nullptr;
  ExpansionRule Rule = E.Rule;
  Rule.What = E.operation().Opcode;
  Expansion OfOpcode(E.call(), Rule, E.Step);
  return emulateExtendedArithmetic(OfOpcode);
}

/// A driver folds the members once it has specialized them, and the types of a
/// shader may have to split the whole.
static Value *expandSpecComposite(Expansion &E) {
  OperationInst Call(E.call(), E.operation());
  Type *Ty = Call.resultInMemory() ? Call.resultInMemory() : E.type();
  if (!Ty->isAggregateType() && !isa<FixedVectorType>(Ty))
    return nullptr;
  Constant *Shape = PoisonValue::get(Ty);
  if (Shape->getAggregateElement(Call.operands().size()))
    return nullptr;
  Value *Whole = Shape;
  for (auto [At, Member] : enumerate(Call.operands())) {
    Constant *Slot = Shape->getAggregateElement(At);
    if (!Slot || Slot->getType() != Member->getType())
      return nullptr;
    Whole = Ty->isVectorTy()
                ? E.CreateInsertElement(Whole, Member, E.getInt32(At))
                : E.CreateInsertValue(Whole, Member, At);
  }
  return Call.resultInMemory() ? E.CreateStore(Whole, E.arg(0)) : Whole;
}

/// Vulkan has no clock for a work-group, but the device's serves as one.
static Value *expandClock(Expansion &E) {
  if (!fits(E))
    return nullptr;
  bool IsOwn = enumerantIn<Scope>(E.arg(0)) == Scope::Subgroup;
  return E.builtin(Op::ReadClockKHR, E.type(),
                   E.getInt32(Word(IsOwn ? Scope::Subgroup : Scope::Device)));
}

static Value *dropHint(Expansion &E) {
  if (!fits(E))
    return nullptr;
  return E.type()->isVoidTy() ? &E.call() : E.arg(0);
}

static constexpr ExpansionRule Rules[] = {
    {Stage::Shader, "Load", expandLoad},
    {Stage::Shader, "Store", expandStore},
    {Stage::Shader, "CopyMemory CopyMemorySized", expandCopy},
    {Stage::Shader, "SizeOf", expandSizeOf},
    {Stage::Shader, "PtrDiff", expandDifference},
    {Stage::Shader, "FDiv FRem FMod SRem SMod", expandDivision},
    {Stage::Shader, "IAddCarry ISubBorrow UMulExtended SMulExtended",
     expandExtendedArithmetic},
    {Stage::Shader, "SpecConstantComposite", expandSpecComposite},
    {Stage::Shader, "ReadClockKHR", expandClock},
    {Stage::Shader,
     "LifetimeStart LifetimeStop AssumeTrueKHR ExpectKHR CopyObject",
     dropHint}};

void expandPlainOperations(Module &M, StepContext Context) {
  expandCalls(M, Rules, Context);
}

} // namespace SPIRV
