//===- FormatConversions.cpp - Conversions of formats that LLVM lacks -----===//
//
// Lowering leaves only calls that the target has an instruction for, with as
// many lanes on each side. The emitter casts small floats from and to the
// integers that hold them.
//
//===----------------------------------------------------------------------===//

#include "Mapping/Extensions/FormatConversions.h"

#include "Lowering/Expand/Operations/SmallFloats.h"
#include "Lowering/Types/Types.h"
#include "Mapping/ListedDecorations.h"
#include "SPIRV/Extensions/CooperativeMatrix.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"
#include "SPIRVWriter/OpenCL/BuiltinCall.h"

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

static bool takesItsArguments(const CallInst &Call,
                              const FormatConversion &Does) {
  ArrayRef<Type *> Types = Call.getFunctionType()->params();
  if (Types.size() != Call.arg_size() || !Does.IsStochastic)
    return Types.size() == 1 && Call.arg_size() == 1;
  return Types.size() >= 2 && Types[1]->isIntegerTy(32) &&
         (Types.size() == 2 || (Types.size() == 3 && Types[2]->isPointerTy()));
}

static bool hasInstruction(const Target &Allowed,
                           const FormatConversion &Does) {
  return Allowed.allows(Does.opcode()) &&
         all_of(ArrayRef({Does.From, Does.To}), [&](const NumberFormat *Of) {
           return !Of->isSmallFloat() || Allowed.allows(*Of->Encoding);
         });
}

static Value *lowerConversion(CallRewriter &Call, const FormatConversion &Does,
                              const Legality &Legal) {
  if (!takesItsArguments(Call.Call, Does))
    return nullptr;
  Type *Given = Call[0]->getType();
  Type *From = unpackedType(Given, *Does.From, Call.resultType());
  Type *To = unpackedType(Call.resultType(), *Does.To, Given);
  if (!From || !To || withNumberType(From, numberTypeOf(To)) != To)
    return Call.fail(Does.name() + " cannot convert " + printed(*Given) +
                     " to " + printed(*Call.resultType()));

  SmallVector<TypedValue, 3> Arguments(Call.Call.args());
  Arguments.front() = Call.B.CreateBitCast(Call[0], From);
  Value *Result = nullptr;
  if (!hasInstruction(Call.Allowed, Does) || !isLegalType(From, Legal) ||
      !isLegalType(To, Legal))
    Result = emulateFormatConversion(Call.B, Does, Arguments.front().V, To);
  // What cannot be emulated is refused later, with the flag that it needs.
  if (!Result)
    Result = Does.call(Call.B, Call.Declarations, To, Arguments);
  return Call.B.CreateBitCast(Result, Call.resultType());
}

void lowerFormatConversions(Module &M, const Target &Allowed,
                            const Legality &Legal, Reporter &Report) {
  SmallVector<std::pair<SmallVector<CallInst *, 8>, FormatConversion>, 0> Work;
  for (Function &F : M)
    if (F.isDeclaration())
      if (auto Does = FormatConversion::parse(F.getName()))
        Work.emplace_back(callsOf(F), *Does);

  BuiltinDeclarations Declarations(M);
  for (auto &[Calls, Named] : Work)
    for (CallInst *Call : Calls) {
      // The reader lists the decorations too, but the name takes precedence.
      FormatConversion Does = Named;
      if (auto Listed = listedRounding(*Call);
          !Does.Rounding && Listed != FPRoundingMode::RTE)
        Does.Rounding = Listed;
      Call->setMetadata("spirv.Decorations", nullptr);
      CallRewriter Rewriter(*Call, Declarations, Allowed, Report);
      if (Value *Result = lowerConversion(Rewriter, Does, Legal))
        Rewriter.replaceWith(Result);
    }
}

/// Intel's own names serve for either token of E2M1, and the ratified one is
/// preferred. Only there is a plain conversion not sure to clamp.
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
  if (!takesItsArguments(Call, Does) || !isUnpacked(Call, Does))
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
