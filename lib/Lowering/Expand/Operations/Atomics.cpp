//===- Atomics.cpp - Atomic instructions on floats ------------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Mapping/MemoryModel.h"
#include "SPIRV/Extensions/FloatAtomics.h"
#include "SPIRV/Target.h"

using namespace llvm;

namespace SPIRV {

static std::optional<AtomicFloat> atomicFloatOf(const Type *Ty) {
  if (Ty->getScalarType()->isHalfTy() && is_contained({2U, 4U}, lanesOf(Ty)))
    return AtomicFloat::HalfVector;
  switch (Ty->getTypeID()) {
  case Type::HalfTyID:
    return AtomicFloat::Half;
  case Type::BFloatTyID:
    return AtomicFloat::BFloat;
  case Type::FloatTyID:
    return AtomicFloat::Single;
  case Type::DoubleTyID:
    return AtomicFloat::Double;
  default:
    return std::nullopt;
  }
}

bool lacksFloatAtomic(const Function &F, const ExpansionRule &Rule,
                      StepContext Step) {
  Op Opcode = Rule.What.Opcode;
  std::optional<AtomicFloat> Type = atomicFloatOf(F.getReturnType());
  return !(Type ? hasFloatAtomic(Step.Allowed, Opcode, *Type)
                : Step.Allowed.allows(Opcode));
}

/// Emits an atomicrmw, which a later step turns into a compare-exchange loop.
Value *emulateFloatAtomic(Expansion &E) {
  Type *Ty = E.type();
  if (!E.arg(0)->getType()->isPointerTy() || E.arg(3)->getType() != Ty ||
      !atomicFloatOf(Ty))
    return nullptr;
  // A scope or ordering that is not constant is taken as the strongest.
  auto *Where = dyn_cast<ConstantInt>(E.arg(1));
  auto *Semantics = dyn_cast<ConstantInt>(E.arg(2));
  return E.CreateAtomicRMW(
      E.opcode() == Op::AtomicFAddEXT   ? AtomicRMWInst::FAdd
      : E.opcode() == Op::AtomicFMinEXT ? AtomicRMWInst::FMin
                                        : AtomicRMWInst::FMax,
      E.arg(0), E.arg(3), MaybeAlign(),
      Semantics ? orderingOf(Word(Semantics->getLimitedValue()))
                : AtomicOrdering::SequentiallyConsistent,
      syncScopeOf(E.getContext(), Where ? Scope(Where->getLimitedValue())
                                        : Scope::CrossDevice));
}

} // namespace SPIRV
