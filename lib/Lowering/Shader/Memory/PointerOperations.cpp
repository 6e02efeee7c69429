//===- PointerOperations.cpp - Builtins that cast or compare pointers -----===//

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Shader/Memory/Memory.h"

#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;

namespace SPIRV {

Value *tagOf(IRBuilderBase &B, Value *Pointer) {
  return B.CreateTrunc(
      B.CreateLShr(B.CreatePtrToInt(Pointer, B.getInt64Ty()), 32),
      B.getInt32Ty());
}

/// Asking a pointer for its tag would cost its object a variable of its own.
static Value *pointsInto(Expansion &E, Value *Pointer, unsigned Space) {
  unsigned Known =
      getUnderlyingObject(Pointer)->getType()->getPointerAddressSpace();
  auto Has = [&](PointerTag Tag, unsigned Tagged) -> Value * {
    if (Known != AddressSpace::Generic)
      return E.getInt1(Known == Tagged);
    return E.CreateICmpEQ(tagOf(E, Pointer), E.getInt32(uint32_t(Tag)));
  };
  if (Space == AddressSpace::Private)
    return Has(PointerTag::Private, Space);
  Value *IsLocal = Has(PointerTag::Local, AddressSpace::Local);
  if (Space == AddressSpace::Local)
    return IsLocal;
  return E.CreateNot(
      E.CreateOr(IsLocal, Has(PointerTag::Private, AddressSpace::Private)));
}

static bool takesPointers(Expansion &E, unsigned Count) {
  return E.size() >= Count && all_of(seq(Count), [&](unsigned At) {
           return E.arg(At)->getType()->isPointerTy();
         });
}

static Value *expandCast(Expansion &E) {
  if (!takesPointers(E, 1) || !E.type()->isPointerTy())
    return nullptr;
  return E.CreateAddrSpaceCast(E.arg(0), E.type());
}

static Value *expandCheckedCast(Expansion &E) {
  Value *Cast = expandCast(E);
  if (!Cast)
    return nullptr;
  return E.CreateSelect(
      pointsInto(E, E.arg(0), E.type()->getPointerAddressSpace()), Cast,
      Constant::getNullValue(E.type()));
}

static Value *expandMemorySemantics(Expansion &E) {
  if (!takesPointers(E, 1) || !E.type()->isIntegerTy(32))
    return nullptr;
  return E.CreateSelect(pointsInto(E, E.arg(0), AddressSpace::Local),
                        E.getInt32(MemorySemantics::WorkgroupMemory),
                        E.getInt32(MemorySemantics::CrossWorkgroupMemory));
}

template <CmpInst::Predicate Test> static Value *expandCompare(Expansion &E) {
  if (!takesPointers(E, 2) || !E.type()->isIntegerTy())
    return nullptr;
  Value *Other = E.CreateAddrSpaceCast(E.arg(1), E.arg(0)->getType());
  return E.CreateZExt(E.CreateICmp(Test, E.arg(0), Other), E.type());
}

static Value *expandConversion(Expansion &E) {
  if (E.size() != 1)
    return nullptr;
  if (takesPointers(E, 1) && E.type()->isIntegerTy())
    return E.CreatePtrToInt(E.arg(0), E.type());
  if (E.arg(0)->getType()->isIntegerTy() && E.type()->isPointerTy())
    return E.CreateIntToPtr(E.arg(0), E.type());
  return nullptr;
}

static Value *dropHint(Expansion &E) {
  return E.type()->isVoidTy() ? &E.call() : nullptr;
}

static constexpr ExpansionRule Rules[] = {
    {Stage::Shader, "PtrCastToGeneric GenericCastToPtr", expandCast},
    {Stage::Shader, "GenericCastToPtrExplicit", expandCheckedCast},
    {Stage::Shader, "GenericPtrMemSemantics", expandMemorySemantics},
    {Stage::Shader, "PtrEqual", expandCompare<CmpInst::ICMP_EQ>},
    {Stage::Shader, "PtrNotEqual", expandCompare<CmpInst::ICMP_NE>},
    {Stage::Shader, "ConvertPtrToU ConvertUToPtr", expandConversion},
    {Stage::Shader, "prefetch", dropHint}};

void expandPointerOperations(Module &M, StepContext Context) {
  expandCalls(M, Rules, Context);
}

} // namespace SPIRV
