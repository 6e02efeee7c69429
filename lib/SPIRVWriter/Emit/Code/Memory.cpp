//===- Memory.cpp - Variables, loads, stores and copies -------------------===//

#include "SPIRVWriter/Emit/Code/Memory.h"

#include "Lowering/Instructions/SpecializedLengths.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/NativeOps.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/Declarations/Globals.h"
#include "SPIRVWriter/Emit/PointeeTypes.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {

static Op specializedOpcodeOf(const Instruction &Step) {
  if (const auto *Compare = dyn_cast<ICmpInst>(&Step))
    return *opcodeFor(Comparisons, Compare->getPredicate());
  if (isa<SelectInst>(Step))
    return Op::Select;
  return Step.isCast() ? *opcodeFor(Casts, Step.getOpcode())
                       : *opcodeFor(BinaryOps, Step.getOpcode());
}

/// Returns the constant that is the length of \p Slot once the module is
/// specialized, or zero if there is none.
static Id writeSpecializedLength(FunctionWriter &F, const AllocaInst &Slot) {
  SmallVector<Instruction *> Steps = specializedLength(Slot);
  // A length may have any width, and older readers fold no operation here.
  while (Steps.size() > 1 && isa<ZExtInst, SExtInst>(Steps.back()))
    Steps.pop_back();
  SmallDenseMap<const Value *, Id> Made;
  for (const Instruction *Step : Steps) {
    if (isa<CallInst>(Step)) {
      Made[Step] = F.valueOf(Step);
      continue;
    }
    Words Operands;
    for (const Value *Operand : Step->operands())
      Operands.add(isa<Constant>(Operand) ? F.valueOf(Operand) : Made[Operand]);
    Made[Step] = F.W.Constants.compute(specializedOpcodeOf(*Step),
                                       F.typeOf(*Step), Operands);
  }
  return Steps.empty() ? 0 : Made[Steps.back()];
}

Id writeAlloca(FunctionWriter &F, const AllocaInst &Slot) {
  ModuleWriter &W = F.W;
  bool IsGeneric = Slot.getAddressSpace() == AddressSpace::Generic;
  if (!IsGeneric && Slot.getAddressSpace() != AddressSpace::Private)
    return W.error("an alloca must be private or generic");
  Id Held = W.Types.get(inferAllocatedType(Slot));
  bool IsFixed = Slot.getParent()->isEntryBlock();
  if (const auto *Count = dyn_cast<ConstantInt>(Slot.getArraySize())) {
    if (uint64_t Length = Count->getLimitedValue(); Length > 1)
      Held = OpTypeArray::create(
          W.B, Held, W.integer(Length, isUInt<31>(Length) ? 32 : 64));
  } else {
    Id Length = IsFixed ? writeSpecializedLength(F, Slot) : 0;
    IsFixed = Length != 0;
    if (IsFixed)
      Held = OpTypeArray::create(W.B, Held, Length);
  }
  Id Variable =
      IsFixed ? F.createLocal(Held) : writeVariableLengthArray(F, Slot);
  writeAlignment(W, Variable, Slot.getAlign());
  return IsGeneric
             ? F.compute(Op::PtrCastToGeneric,
                         W.Types.pointerLike(Slot.getType(), Held), {Variable})
             : Variable;
}

static MaskOperand accessOf(ModuleWriter &W, const Instruction &I,
                            bool IsVolatile, Align Alignment) {
  MaskOperand Access(MemoryAccess::Aligned,
                     std::min<uint64_t>(Alignment.value(), 1U << 31));
  if (IsVolatile)
    Access.set(MemoryAccess::Volatile);
  if (!I.hasMetadataOtherThanDebugLoc())
    return Access;
  if (I.hasMetadata(LLVMContext::MD_nontemporal))
    Access.set(MemoryAccess::Nontemporal);
  // On a copy, the validator takes the id of a scope list for a second mask.
  if (isa<LoadInst, StoreInst>(I))
    addAliasOperands(W, I, Access);
  return Access;
}

Id writeLoad(FunctionWriter &F, const LoadInst &Load) {
  auto [Pointer, Pointee] = F.access(Load.getPointerOperand(), Load.getType());
  return OpLoad::create(
      F.B, Pointee, Pointer,
      accessOf(F.W, Load, Load.isVolatile(), Load.getAlign()));
}

bool checkWritable(ModuleWriter &W, const Value *Pointer) {
  unsigned Space = Pointer->getType()->getPointerAddressSpace();
  if (!isReadOnly(Space))
    return true;
  W.error("memory in address space " + Twine(Space) + " cannot be written");
  return false;
}

Id writeStore(FunctionWriter &F, const StoreInst &Store) {
  if (!checkWritable(F.W, Store.getPointerOperand()))
    return 0;
  const Value *Stored = Store.getValueOperand();
  auto [Pointer, Pointee] =
      F.access(Store.getPointerOperand(), Stored->getType());
  Id Object = F.valueAs(Stored, Pointee);
  OpStore::create(F.B, Pointer, Object,
                  accessOf(F.W, Store, Store.isVolatile(), Store.getAlign()));
  return 0;
}

static bool isZero(const Value *Size) {
  const auto *Known = dyn_cast<Constant>(Size);
  return Known && Known->isNullValue();
}

Id writeCopy(FunctionWriter &F, const MemCpyInst &Copy) {
  if (isZero(Copy.getLength()) || !checkWritable(F.W, Copy.getRawDest()))
    return 0;
  // An alignment for each side would ask for SPIR-V 1.4.
  Align Both = std::min(Copy.getDestAlign().valueOrOne(),
                        Copy.getSourceAlign().valueOrOne());
  Id Target = F.valueOf(Copy.getRawDest());
  Id Source = F.valueOf(Copy.getRawSource());
  Id Length = F.valueOf(Copy.getLength());
  OpCopyMemory::create(F.B, Target, Source, Length,
                       accessOf(F.W, Copy, Copy.isVolatile(), Both), {});
  return 0;
}

/// Returns a constant array of at least \p Size copies of \p Byte. A long one
/// is an array of arrays, so that the module stays small.
static Id fillPattern(ModuleWriter &W, const ConstantInt &Byte, uint64_t Size) {
  constexpr uint64_t LongestRun = 256;
  Id Pattern = W.Constants.valueOf(&Byte);
  do {
    uint64_t Length = std::min(Size, LongestRun);
    Id Array =
        OpTypeArray::create(W.B, W.Out.typeOf(Pattern), W.integer(Length));
    Pattern = Byte.isZero() ? OpConstantNull::create(W.B, Array)
                            : OpConstantComposite::create(
                                  W.B, Array, SmallVector<Id>(Length, Pattern));
    Size = divideCeil(Size, LongestRun);
  } while (Size > 1);
  return Pattern;
}

Id writeFill(FunctionWriter &F, const MemSetInst &Fill) {
  ModuleWriter &W = F.W;
  const auto *Byte = dyn_cast<ConstantInt>(Fill.getValue());
  const auto *Size = dyn_cast<ConstantInt>(Fill.getLength());
  if (!Byte || !Size)
    return W.error("SPIR-V can fill memory only with a constant");
  if (Size->isZero() || !checkWritable(W, Fill.getRawDest()))
    return 0;

  constexpr uint64_t PatternAlignment = 16;
  Id Pattern = fillPattern(W, *Byte, Size->getLimitedValue());
  Id &Source = W.FillPatterns[Pattern];
  if (!Source) {
    Source = createVariable(W, W.Types.storageOf(AddressSpace::Constant),
                            W.Out.typeOf(Pattern), Pattern);
    OpDecorate::create(W.B, Source, Decoration::Constant);
    writeAlignment(W, Source, Align(PatternAlignment));
  }
  F.noteUse(Source);
  Align Both =
      std::min(Fill.getDestAlign().valueOrOne(), Align(PatternAlignment));
  Id Target = F.valueOf(Fill.getRawDest());
  Id Length = F.valueOf(Size);
  OpCopyMemory::create(F.B, Target, Source, Length,
                       accessOf(F.W, Fill, Fill.isVolatile(), Both), {});
  return 0;
}

} // namespace SPIRV
