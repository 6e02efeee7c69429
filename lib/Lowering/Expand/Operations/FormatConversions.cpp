//===- FormatConversions.cpp - Conversions of formats that LLVM lacks -----===//

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Expand/Operations/SmallFloats.h"
#include "Lowering/Types/Types.h"
#include "Mapping/ListedDecorations.h"
#include "SPIRV/Target.h"

using namespace llvm;

namespace SPIRV {

/// The type that \p Given stands for, where the other side of the conversion
/// is \p Other. Numbers of 4 bits may come packed in integers. Null if it is
/// of no such \p Format.
static Type *unpackedType(Type *Given, const NumberFormat &Format,
                          Type *Other) {
  Type *Number = Format.typeIn(Given->getContext());
  if (numberTypeOf(Given) == Number)
    return Given;
  Type *Unpacked = Other->getWithNewType(Number);
  return Format.Width == 4 && Given->isIntOrIntVectorTy() &&
                 CastInst::castIsValid(Instruction::BitCast, Given, Unpacked)
             ? Unpacked
             : nullptr;
}

static bool hasInstruction(const Target &Allowed,
                           const FormatConversion &Does) {
  return Allowed.allows(Does.opcode()) &&
         all_of(ArrayRef({Does.From, Does.To}), [&](const NumberFormat *Of) {
           return !Of->isSmallFloat() || Allowed.allows(*Of->Encoding);
         });
}

bool isFormatConversion(const Function &F, const ExpansionRule &, StepContext) {
  return FormatConversion::parse(F.getName()).has_value();
}

Value *expandFormatConversion(Expansion &E) {
  FormatConversion Does = *FormatConversion::parse(E.callee().getName());
  // The reader lists the decorations too, but the name counts first.
  if (auto Listed = listedRounding(E.call());
      !Does.Rounding && Listed != FPRoundingMode::RTE)
    Does.Rounding = Listed;
  E.call().setMetadata("spirv.Decorations", nullptr);
  if (!Does.takes(E.call()))
    return nullptr;
  Type *Given = E.arg(0)->getType();
  Type *From = unpackedType(Given, *Does.From, E.type());
  Type *To = unpackedType(E.type(), *Does.To, Given);
  if (!From || !To || withNumberType(From, numberTypeOf(To)) != To)
    return E.fail(Does.name() + " cannot convert " + printed(*Given) + " to " +
                  printed(*E.type()));

  SmallVector<TypedValue, 3> Arguments(E.call().args());
  Arguments.front() = E.CreateBitCast(E.arg(0), From);
  Value *Result = nullptr;
  if (!hasInstruction(E.Step.Allowed, Does) ||
      !isLegalType(From, E.legality()) || !isLegalType(To, E.legality()))
    Result = emulateFormatConversion(E, Does, Arguments.front().V, To);
  // What cannot be emulated is refused later, with the flag that it needs.
  if (!Result)
    Result = Does.call(E, E.Step.Builtins, To, Arguments);
  return E.CreateBitCast(Result, E.type());
}

} // namespace SPIRV
