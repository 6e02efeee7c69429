//===- FormatConversions.cpp - Conversions of formats that LLVM lacks -----===//
//
// Lowering leaves only calls that the target has an instruction for, with as
// many lanes on each side. The emitter casts small floats from and to the
// integers that hold them.
//
//===----------------------------------------------------------------------===//

#include "Mapping/Extensions/FormatConversions.h"

#include "SPIRV/Extensions/CooperativeMatrix.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

/// E2M1 has an INTEL and an EXT encoding. Stochastic rounding prefers the
/// ratified EXT one. A plain conversion keeps the encoding that its name gives,
/// since only the INTEL one is sure to clamp.
static FPEncoding encodingFor(const Target &Allowed, const NumberFormat &Format,
                              const FormatConversion &Does) {
  return Format.Width == 4 && Does.IsStochastic &&
                 Allowed.allows(FPEncoding::Float4E2M1EXT)
             ? FPEncoding::Float4E2M1EXT
             : *Format.Encoding;
}

static Id typeInFormat(ModuleWriter &W, Type *Ty, const NumberFormat &Format,
                       const FormatConversion &Does) {
  Id Holder = W.Types.get(Ty);
  if (!Format.isSmallFloat())
    return Holder;
  Id Number = OpTypeFloat::create(W.B, Format.Width,
                                  encodingFor(W.Allowed, Format, Does));
  if (const auto *Matrix = W.Out.find<OpTypeCooperativeMatrix>(Holder))
    return OpTypeCooperativeMatrix::create(W.B, Number, Matrix->shape());
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? W.Types.vectorOf(Number, *Vector) : Number;
}

/// Lowering does not see a call that disagrees with its declaration.
static bool isUnpacked(const CallInst &Call, const FormatConversion &Does) {
  Type *From = Call.getArgOperand(0)->getType();
  return numberTypeOf(From) == Does.From->typeIn(Call.getContext()) &&
         withNumberType(From, Does.To->typeIn(Call.getContext())) ==
             Call.getType();
}

Id writeFormatConversion(FunctionWriter &F, const CallInst &Call,
                         const FormatConversion &Does) {
  ModuleWriter &W = F.W;
  if (!Does.takes(Call) || !isUnpacked(Call, Does))
    return W.error(diagnose(ErrorCode::InvalidFunctionCall,
                            Does.name() + " has the wrong arguments"));
  auto CastTo = [&](Id Type, Id Value) {
    return W.Out.typeOf(Value) == Type ? Value
                                       : F.B.emit(Op::Bitcast, Type, {Value});
  };
  const Value *Source = Call.getArgOperand(0);
  Id From = typeInFormat(W, Source->getType(), *Does.From, Does);
  Words Operands{CastTo(From, F.valueOf(Source))};
  if (Does.IsStochastic)
    Operands.add(F.valueOf(Call.getArgOperand(1)));
  if (Call.arg_size() == 3)
    Operands.add(
        F.pointerAs(Call.getArgOperand(2), F.typeOf(*Call.getArgOperand(1))));
  Id Result = F.B.emit(
      Does.opcode(), typeInFormat(W, Call.getType(), *Does.To, Does), Operands);
  if (Does.needsSaturation())
    OpDecorate::create(W.B, Result,
                       Decoration::SaturatedToLargestFloat8NormalConversionEXT);
  if (Does.Rounding)
    OpDecorate::create(W.B, Result, Decoration::FPRoundingMode,
                       {*Does.Rounding});
  return CastTo(F.typeOf(Call), Result);
}

} // namespace SPIRV
