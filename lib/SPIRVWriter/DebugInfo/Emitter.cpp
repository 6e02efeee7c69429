//===- Emitter.cpp - Encodes debug instructions for one set ---------------===//

#include "SPIRVWriter/DebugInfo/Emitter.h"

#include "SPIRVWriter/Emit/Declarations/OptionalConstants.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

using namespace llvm;

namespace SPIRV {

static const DebugFlavour &chooseFlavour(ModuleWriter &W) {
  const DebugFlavour &Wanted = DebugFlavour::of(W.Opts.getDebugInfoEIS());
  if (!Wanted.isNonSemantic() ||
      W.Allowed.allows(ExtensionID::SPV_KHR_non_semantic_info))
    return Wanted;
  const DebugFlavour &Plain =
      DebugFlavour::of(DebugInfoEIS::OpenCL_DebugInfo_100);
  W.Report.warn("debug information is written as " + Plain.SetName +
                    ", since " + Wanted.SetName + " needs an extension",
                "--spirv-ext=+SPV_KHR_non_semantic_info");
  return Plain;
}

/// spirv-val checks only two of the four instruction sets.
static bool isValidated(const DebugFlavour &Flavour) {
  return Flavour.Option == DebugInfoEIS::OpenCL_DebugInfo_100 ||
         Flavour.Option == DebugInfoEIS::NonSemantic_Shader_DebugInfo_100;
}

DebugEmitter::DebugEmitter(ModuleWriter &W)
    : W(W), Flavour(chooseFlavour(W)),
      IsStrict(W.Opts.isStrictDebugInfo() && isValidated(Flavour)),
      HasExtraOperations(Flavour.is200() ||
                         (W.Opts.allowExtraDIExpressions() && !IsStrict)) {
  if (Flavour.isNonSemantic())
    W.Out.reserveIdsThrough(ReservedIds);
  Set = OpExtInstImport::create(W.B, Flavour.SetName);
  Void = W.Types.get(Type::getVoidTy(W.Context));
  Int32 = W.Types.get(Type::getInt32Ty(W.Context));
}

Inst &DebugEmitter::make(InstList &Into, DebugOp Opcode, DebugFields Fields,
                         ArrayRef<Word> List, Id Result) {
  Words Operands{Set, Opcode};
  size_t Absent = 0;
  for (const DebugSlot &Slot : slotsOf(Opcode)) {
    if (!(Slot.Dialects & Flavour.Kind))
      continue;
    Word Value = 0;
    for (auto [Field, Given] : Fields)
      if (Field == Slot.Field)
        Value = Given;
    if (Slot.IsOptional && !Value) {
      ++Absent;
      continue;
    }
    for (; Absent; --Absent)
      Operands.push_back(none());
    if (isNumber(Slot.Field))
      Operands.push_back(number(Value));
    else
      Operands.push_back(Value ? Value : none());
  }
  // An even number keeps the pairs of an enumeration whole.
  size_t Room = alignDown(MaxWordCount - 3 - Operands.size(), 2);
  if (List.size() > Room)
    leaveOut("the ends of lists that are longer than an instruction");
  append_range(Operands, List.take_front(Room));

  Builder::InsertionGuard There(W.B, Into);
  return W.B.emitMutable(Op::ExtInst, Void, Operands, Result);
}

void DebugEmitter::emit(DebugOp Opcode, DebugFields Fields,
                        ArrayRef<Word> List) {
  make(W.B.insertionList(), Opcode, Fields, List, 0);
}

/// The new instruction takes over the id, by which finish looks it up.
void DebugEmitter::extend(Id Declared, ArrayRef<Word> List) {
  const Inst &Old = *W.Out.find(Declared);
  size_t Room = MaxWordCount - Old.wordCount();
  if (List.size() > Room)
    leaveOut("the ends of lists that are longer than an instruction");
  W.Out.create(Op::ExtInst, Void, Declared,
               Words{Old.operands(), List.take_front(Room)});
}

void DebugEmitter::setField(Id Declared, DebugField Field, Word Value) {
  const auto &Old = *W.Out.find<OpExtInst>(Declared);
  Words Operands{Old.operands()};
  Word *Next = Operands.end() - Old.arguments().size();
  for (const DebugSlot &Slot : slotsOf(DebugOp(Old.instruction()))) {
    if (Slot.Field == Field)
      *Next = Value;
    Next += (Slot.Dialects & Flavour.Kind) != 0;
  }
  W.Out.create(Op::ExtInst, Void, Declared, Operands);
}

void DebugEmitter::finish() {
  for (const Inst *I : concat<const Inst *>(Leading, Declarations))
    W.Out.append(Section::Globals, W.Out.find(I->result()));
}

std::optional<DebugInst> DebugEmitter::find(Id Result) const {
  const auto *I = W.Out.find<OpExtInst>(Result);
  if (!I || I->set() != Set)
    return std::nullopt;
  return DebugInst(W.Out, *I, Flavour);
}

bool DebugEmitter::is(Id Result, DebugOp Opcode) const {
  std::optional<DebugInst> Found = find(Result);
  return Found && Found->opcode() == Opcode;
}

Id DebugEmitter::none() {
  if (!None)
    None = make(Leading, DebugOp::DebugInfoNone, {}, {}, 0).result();
  return None;
}

Id DebugEmitter::string(StringRef Text) {
  return OpString::create(W.B,
                          Text.split('\0').first.take_front(MaxStringBytes));
}

Id DebugEmitter::constant(Word Number) {
  Id &Known = Constants[Number];
  if (!Known)
    Known = OpConstant::create(W.B, Int32, {Number});
  return Known;
}

Id DebugEmitter::unsignedConstant(uint64_t Number) {
  return isUInt<32>(Number) ? constant(Number) : W.integer(Number, 64);
}

Id DebugEmitter::signedConstant(int64_t Number) {
  bool IsNarrow =
      isUInt<31>(Number) ||
      (isInt<32>(Number) && !isAlwaysAvailable(W, Type::getInt64Ty(W.Context)));
  return IsNarrow ? constant(Number) : W.integer(Number, 64);
}

Id DebugEmitter::valueOf(const Constant *C) {
  if (!C || isa<UndefValue>(C))
    return 0;
  if (Id Written = writeOptionalConstant(W, *C))
    return Written;
  if (C->getType()->isVectorTy())
    return 0;

  // A debugger takes the type from the variable, so the bits will do.
  APInt Bits;
  if (const auto *Float = dyn_cast<ConstantFP>(C))
    Bits = Float->getValueAPF().bitcastToAPInt();
  else if (const auto *Integer = dyn_cast<ConstantInt>(C))
    Bits = Integer->getValue();
  else
    return isa<ConstantPointerNull>(C) ? constant(0) : 0;
  if (isAlwaysAvailable(W, Type::getIntNTy(W.Context, Bits.getBitWidth())))
    return W.Constants.valueOf(ConstantInt::get(W.Context, Bits));
  return Bits.isIntN(31) && Bits.isNonNegative() ? constant(Bits.getZExtValue())
                                                 : 0;
}

/// The NonSemantic sets ask for a constant here, and the Khronos translator
/// reads a literal. A constant whose id is its value suits both.
Word DebugEmitter::argumentNumber(unsigned Number) {
  if (!Number || !Flavour.isNonSemantic())
    return Number;
  if (Number > ReservedIds)
    return constant(Number);
  if (!W.Out.find(Number))
    W.B.declare(Op::Constant, Int32, {Number}, Number);
  return Number;
}

Id DebugEmitter::expression(const DIExpression *Expression) {
  auto [Known, IsNew] = Expressions.try_emplace(Expression);
  if (IsNew)
    Known->second = translate(*Expression);
  return Known->second;
}

Id DebugEmitter::translate(const DIExpression &Expression) {
  if (!Expression.isValid())
    return 0;
  for (DIExpression::ExprOperand Step : Expression.expr_ops()) {
    const DebugOperationRule *Rule = operationFromDwarf(Step.getOp());
    if (Rule && !Rule->isStandard() && !HasExtraOperations) {
      leaveOut("values that take further DWARF operations to compute",
               W.Opts.allowExtraDIExpressions()
                   ? ""
                   : "--spirv-allow-extra-diexpressions");
      return 0;
    }
    // Not all readers extend a sign.
    if (!Rule ||
        any_of(ArrayRef(Step.get() + 1, Rule->Operands), [&](uint64_t Operand) {
          return !isUIntN(32 - Rule->isSigned(), Operand);
        })) {
      leaveOut("values whose DWARF expressions SPIR-V cannot hold");
      return 0;
    }
  }
  Words Steps;
  for (DIExpression::ExprOperand Step : Expression.expr_ops()) {
    const DebugOperationRule &Rule = *operationFromDwarf(Step.getOp());
    Words Operands;
    for (uint64_t Operand : ArrayRef(Step.get() + 1, Rule.Operands))
      Operands.add(number(Operand));
    Steps.add(add(DebugOp::DebugOperation, {{DebugField::Kind, Rule.InSPIRV}},
                  Operands));
  }
  return add(DebugOp::DebugExpression, {}, Steps);
}

void DebugEmitter::leaveOut(const Twine &What, const Twine &Flag) {
  W.Report.warn("debug information leaves out " + What, Flag);
}

void DebugEmitter::leaveOutBefore200(const Twine &What) {
  // A shader has version 100, whatever the flag says.
  leaveOut(What,
           W.Shader ? "" : "--spirv-debug-info-version=nonsemantic-shader-200");
}

} // namespace SPIRV
