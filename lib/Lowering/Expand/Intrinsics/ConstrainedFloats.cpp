//===- ConstrainedFloats.cpp - Floats with a rounding mode ----------------===//
//
// A device raises no exceptions, and its dynamic mode is always to nearest.
// An earlier step has emulated the operations that IEEE 754 rounds exactly. The
// other functions need not follow the mode (C, F.10).
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Instructions/Rounding.h"

using namespace llvm;

namespace SPIRV {

/// The opcode of the plain operation, and its intrinsic if that is a call.
static std::pair<unsigned, Intrinsic::ID> plainForm(Intrinsic::ID Constrained) {
  switch (Constrained) {
#define INSTRUCTION(Name, Arguments, Rounds, Id)                               \
  case Intrinsic::Id:                                                          \
    return {Instruction::Name, Intrinsic::not_intrinsic};
#define FUNCTION(Name, Arguments, Rounds, Id)                                  \
  case Intrinsic::Id:                                                          \
    return {Instruction::Call, Intrinsic::Name};
#include "llvm/IR/ConstrainedOps.def"
  default:
    return {};
  }
}

Value *expandConstrained(Expansion &E) {
  if (auto *Compare = dyn_cast<ConstrainedFPCmpIntrinsic>(&E.intrinsic()))
    return E.CreateFCmp(Compare->getPredicate(), E.arg(0), E.arg(1));
  auto [Opcode, Plain] = plainForm(E.id());
  std::optional<RoundingMode> Mode =
      cast<ConstrainedFPIntrinsic>(E.intrinsic()).getRoundingMode();
  if (Mode && Mode != RoundingMode::Dynamic &&
      is_contained({Intrinsic::rint, Intrinsic::nearbyint, Intrinsic::lrint,
                    Intrinsic::llrint},
                   Plain)) {
    Value *Whole = E.CreateUnaryIntrinsic(roundingFunction(*Mode), E.arg(0));
    return Whole->getType() == E.type() ? Whole
                                        : E.CreateFPToSI(Whole, E.type());
  }
  if (Instruction::isCast(Opcode))
    return E.CreateCast(Instruction::CastOps(Opcode), E.arg(0), E.type());
  SmallVector<Value *, 3> Arguments(E.intrinsic().args());
  Arguments.truncate(
      cast<ConstrainedFPIntrinsic>(E.intrinsic()).getNonMetadataArgCount());
  return Plain ? E.CreateIntrinsic(E.type(), Plain, Arguments)
               : E.CreateNAryOp(Opcode, Arguments);
}

Value *expandRoundedTruncation(Expansion &E) {
  Value *Ignore = MetadataAsValue::get(
      E.getContext(), MDString::get(E.getContext(), "fpexcept.ignore"));
  return E.CreateIntrinsic(E.type(),
                           Intrinsic::experimental_constrained_fptrunc,
                           {E.arg(0), E.arg(1), Ignore});
}

} // namespace SPIRV
