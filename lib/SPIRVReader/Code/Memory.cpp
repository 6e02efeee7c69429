//===- Memory.cpp - Variables, accesses and addresses ---------------------===//

#include "SPIRVReader/Code/Memory.h"

#include "SPIRVReader/Code/Composites.h"
#include "SPIRVReader/Code/PackedLanes.h"
#include "SPIRVReader/Declarations/Annotations.h"
#include "SPIRVReader/Declarations/Decorations.h"
#include "SPIRVReader/Extensions/CooperativeMatrix.h"
#include "SPIRVReader/Extensions/Extensions.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"

using namespace llvm;

namespace SPIRV {

/// Older producers gave some variables the pointer type of another storage
/// class. Those can be loaded and stored, but other uses fail the type check.
Expected<Value *> readLocalVariable(ReaderState &R, const Inst &I,
                                    Type *Contents, Id Initializer) {
  if (!Contents || !Contents->isSized() ||
      !R.In.find<OpTypePointer>(I.type()) ||
      cast<OpVariable>(I).storage() != StorageClass::Function)
    return invalid("the type must point to a type with a size, in Function "
                   "storage");
  AllocaInst *Variable = R.B.GetInsertBlock()->isEntryBlock()
                             ? R.B.CreateAlloca(Contents)
                             : R.createAlloca(Contents);
  if (Error E = alignObject(R, I.result(), *Variable))
    return E;
  if (!Initializer)
    return Variable;
  Expected<Value *> First = R.value(Initializer);
  if (!First)
    return First;
  if ((*First)->getType() != Contents)
    return invalid("the initializer does not have the variable's type");
  R.B.CreateAlignedStore(*First, Variable, Variable->getAlign());
  return Variable;
}

/// Returns whether \p Pointer comes, within a few steps, from inside a packed
/// struct.
static bool isInPackedStruct(const Value *Pointer) {
  for (unsigned StepsLeft = 16; StepsLeft; --StepsLeft) {
    if (const auto *Step = dyn_cast<GEPOperator>(Pointer)) {
      for (auto At = gep_type_begin(Step); At != gep_type_end(Step); ++At)
        if (At.isStruct() && At.getStructType()->isPacked())
          return true;
    } else if (!isa<AddrSpaceCastOperator>(Pointer)) {
      break;
    }
    Pointer = cast<User>(Pointer)->getOperand(0);
  }
  return false;
}

namespace {

/// This is what a pointer and its memory operands say about one access.
struct MemoryUse {
  MaybeAlign Alignment;
  bool IsVolatile;

  LLVM_ATTRIBUTE_ALWAYS_INLINE static Expected<MemoryUse>
  of(Value *Pointer, const MaskOperand &Access) {
    if (!Pointer->getType()->isPointerTy())
      return invalid("the address must be a pointer");
    Word Bytes = Access.valueOf(MemoryAccess::Aligned).value_or(0);
    if (isPowerOf2_32(Bytes))
      return MemoryUse{Align(Bytes), Access.has(MemoryAccess::Volatile)};
    Expected<MaybeAlign> Alignment = checkAlignment(Bytes);
    if (!Alignment)
      return Alignment.takeError();
    if (!*Alignment && isInPackedStruct(Pointer))
      *Alignment = Align(1);
    return MemoryUse{*Alignment, Access.has(MemoryAccess::Volatile)};
  }
};

} // namespace

static Expected<Value *> addHints(ReaderState &R, const MaskOperand &Access,
                                  Instruction *Made) {
  if (Access.bits() == MemoryAccess::Aligned)
    return Made;
  if (Access.has(MemoryAccess::Nontemporal))
    Made->setMetadata(LLVMContext::MD_nontemporal, R.wordsAsNode(1));
  if (Error E = readExtensionMemoryOperands(R, Access, *Made))
    return E;
  return Made;
}

Expected<Value *> readLoad(ReaderState &R, const ResolvedInst &I) {
  MaskOperand Access = cast<OpLoad>(I.Source).access();
  Expected<MemoryUse> Use = MemoryUse::of(I[0], Access);
  if (!Use)
    return Use.takeError();
  if (I.Result->isVoidTy())
    return invalid("the result must not be void");
  return addHints(
      R, Access,
      R.B.CreateAlignedLoad(I.Result, I[0], Use->Alignment, Use->IsVolatile));
}

Expected<Value *> readStore(ReaderState &R, const ResolvedInst &I) {
  if (isa<AllocaInst>(I[1]) &&
      I.typeOf(1) != R.findType(R.In.typeOf(I.Source.operand(1))))
    return invalid("the object's type has the wrong storage class");
  MaskOperand Access = cast<OpStore>(I.Source).access();
  Expected<MemoryUse> Use = MemoryUse::of(I[0], Access);
  if (!Use)
    return Use.takeError();
  return addHints(
      R, Access,
      R.B.CreateAlignedStore(I[1], I[0], Use->Alignment, Use->IsVolatile));
}

/// Returns what operand \p At points to, if that has a size.
static Type *sizedPointee(ReaderState &R, const ResolvedInst &I, size_t At) {
  Type *Pointee = R.findPointee(R.In.typeOf(I.Source.operand(At)));
  return Pointee && Pointee->isSized() ? Pointee : nullptr;
}

Expected<Value *> readCopyMemory(ReaderState &R, const ResolvedInst &I) {
  const auto &Copy = cast<OpCopyMemory>(I.Source);
  auto [TargetAccess, SourceAccess] = Copy.accesses();
  Expected<MemoryUse> Target = MemoryUse::of(I[0], TargetAccess);
  if (!Target)
    return Target.takeError();
  Expected<MemoryUse> Source = MemoryUse::of(I[1], SourceAccess);
  if (!Source)
    return Source.takeError();

  Type *SizeType = R.layout().getIntPtrType(R.Context);
  Value *Size = nullptr;
  if (Copy.isSized()) {
    if (!I.typeOf(2)->isIntegerTy())
      return invalid("the size must be an integer");
    Size = I.typeOf(2)->isIntegerTy(32) || I.typeOf(2)->isIntegerTy(64)
               ? I[2]
               : R.B.CreateZExtOrTrunc(I[2], SizeType);
  } else {
    // One of the pointers may be untyped.
    Type *Contents = sizedPointee(R, I, sizedPointee(R, I, 0) ? 0 : 1);
    if (!Contents)
      return invalid("the operands must point to a type with a size");
    Size = R.B.getInt64(R.layout().getTypeAllocSize(Contents));
  }
  return addHints(R, TargetAccess,
                  R.B.CreateMemCpy(I[0], Target->Alignment, I[1],
                                   Source->Alignment, Size,
                                   Target->IsVolatile || Source->IsVolatile));
}

/// Returns whether all vectors among the base and the indices have one length.
static bool lanesAgree(const AddressChain &Chain) {
  auto *Seen = dyn_cast<FixedVectorType>(Chain.Base->getType());
  for (Value *Index : Chain.Indices)
    if (auto *Vector = dyn_cast<FixedVectorType>(Index->getType())) {
      if (Seen && Seen->getNumElements() != Vector->getNumElements())
        return false;
      Seen = Vector;
    }
  return true;
}

Expected<Value *> emitAddress(ReaderState &R, const AddressChain &Chain) {
  if (!Chain.Base->getType()->isPtrOrPtrVectorTy() ||
      !all_of(Chain.Indices,
              [](Value *Index) {
                return Index->getType()->isIntOrIntVectorTy();
              }) ||
      !lanesAgree(Chain))
    return invalid("the base must be a pointer, and the indices integers");
  if (Chain.Indices.empty())
    return Chain.Base;
  if (!Chain.Pointee || !Chain.Pointee->isSized())
    return invalid("the base must point to a type with a size");

  ArrayRef<Value *> Rest = Chain.Indices.drop_front(Chain.HasElement);
  SmallVector<Value *, 8> Indices{Chain.HasElement ? Chain.Indices.front()
                                                   : R.B.getInt32(0)};
  Type *Parent = nullptr, *Level = Chain.Pointee;
  for (; !Rest.empty() && !componentOfMatrix(Level); Rest = Rest.drop_front()) {
    Value *Index = Rest.front();
    if (Level->isStructTy()) {
      const auto *Member = dyn_cast<ConstantInt>(Index);
      if (!Member || Member->getValue().uge(countMembers(Level)))
        return invalid("a struct's index must be a constant that names a "
                       "member");
      if (Member->getBitWidth() != 32)
        Index = R.B.getInt32(Member->getZExtValue());
    } else if (!Level->isArrayTy() && !Level->isVectorTy()) {
      return invalid("there are more indices than levels of the type");
    }
    Indices.push_back(Index);
    Parent =
        std::exchange(Level, GetElementPtrInst::getTypeAtIndex(Level, Index));
  }

  R.HasPackedLanes |= Parent && hasPackedLanes(Parent);
  Value *Address = R.B.CreateGEP(Chain.Pointee, Chain.Base, Indices, "",
                                 Chain.IsInBounds ? GEPNoWrapFlags::inBounds()
                                                  : GEPNoWrapFlags::none());
  if (!Rest.empty())
    return addressInMatrix(
        R, Chain.IsUntyped ? Op::UntypedAccessChainKHR : Op::AccessChain,
        Address, Level, Rest);
  if (!R.MemberAnnotations.empty() && Parent && Parent->isStructTy())
    return annotateMember(R, Address, *Parent,
                          cast<ConstantInt>(Indices.back())->getZExtValue());
  return Address;
}

Expected<Value *> readAccessChain(ReaderState &R, const ResolvedInst &I) {
  const auto &Chain = cast<OpAccessChain>(I.Source);
  Id Pointer = R.In.scalarTypeOf(R.In.typeOf(Chain.base()));
  return emitAddress(R, {R.findPointee(Pointer), I[0], I.Operands.drop_front(),
                         Chain.hasElement(), Chain.isInBounds()});
}

Expected<Value *> readPointerDifference(ReaderState &R, const ResolvedInst &I) {
  if (!I.typeOf(0)->isPointerTy() || I.typeOf(1) != I.typeOf(0) ||
      !I.Result->isIntegerTy())
    return invalid("the operands must be pointers of one type, and the result "
                   "an integer");
  // Untyped pointers count bytes.
  Type *Element = sizedPointee(R, I, 0);
  uint64_t Stride = Element ? R.layout().getTypeAllocSize(Element) : 1;
  Type *Address = R.layout().getIntPtrType(I.typeOf(0));
  if (Stride == 0 || !isUIntN(Address->getIntegerBitWidth() - 1, Stride))
    return invalid("the elements are empty, or larger than memory");
  Value *Left = R.B.CreatePtrToInt(I[0], Address);
  Value *Bytes = R.B.CreateSub(Left, R.B.CreatePtrToInt(I[1], Address));
  return R.B.CreateSExtOrTrunc(
      R.B.CreateSDiv(Bytes, ConstantInt::get(Address, Stride)), I.Result);
}

Expected<Value *> readSizeOf(ReaderState &R, const Inst &I) {
  // Some producers name the pointer's type in place of a pointer.
  Id Operand = I.operand(0);
  Type *Contents =
      R.findPointee(R.findType(Operand) ? Operand : R.In.typeOf(Operand));
  Type *Result = R.findType(I.type());
  if (!Contents || !Contents->isSized() || !Result || !Result->isIntegerTy())
    return invalid("the operand must point to a type with a size, and the "
                   "result must be an integer");
  uint64_t Bytes = R.layout().getTypeAllocSize(Contents);
  if (!isUIntN(Result->getIntegerBitWidth(), Bytes))
    return invalid("the size does not fit in the result");
  return ConstantInt::get(Result, Bytes);
}

Expected<Value *> readLifetime(ReaderState &R, const ResolvedInst &I) {
  if (!I.typeOf(0)->isPointerTy())
    return invalid("the operand must be a pointer");
  uint64_t Bytes = I.Source.operand(1);
  if (Type *Contents = sizedPointee(R, I, 0); Contents && Bytes == 0)
    Bytes = R.layout().getTypeAllocSize(Contents);

  // LLVM's markers apply only to whole variables (LangRef, "Object Lifetime").
  constexpr unsigned MaxCasts = 8;
  Value *Object = getUnderlyingObject(I[0], MaxCasts);
  auto *Variable = dyn_cast<AllocaInst>(Object);
  std::optional<TypeSize> Size =
      Variable ? Variable->getAllocationSize(R.layout()) : std::nullopt;
  Instruction *Marker = nullptr;
  if (Size && (Bytes >= *Size || (Bytes == 0 && Object == I[0])))
    Marker = I.opcode() == Op::LifetimeStart ? R.B.CreateLifetimeStart(Variable)
                                             : R.B.CreateLifetimeEnd(Variable);
  R.LifetimeMarkers.push_back(Marker);
  return Marker;
}

void finishLifetimes(ReaderState &R) {
  if (is_contained(R.LifetimeMarkers, nullptr))
    for (Instruction *Marker : R.LifetimeMarkers)
      if (Marker)
        Marker->eraseFromParent();
  R.LifetimeMarkers.clear();
}

} // namespace SPIRV
