//===- OperandWalker.cpp - Splits words into operands, by the grammar -----===//

#include "SPIRV/OperandWalker.h"

#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Real producers write these values, which are outside the grammar.
bool isTolerated(OperandKind Kind, Word Value) {
  return Kind == OperandKind::SourceLanguage ||
         (Kind == OperandKind::LinkageType && Value == 0x7FFFFFFE) ||
         (Kind == OperandKind::SamplerFilterMode && Value == 0xFFFFFFFF);
}

/// The grammar gives this one literal, but it has a count and that many pairs.
bool isDependencyArray(OperandKind Kind, Word Bit) {
  return Kind == OperandKind::LoopControl &&
         Bit == LoopControl::DependencyArrayINTEL;
}

/// Its methods return false on failure, and leave the reason in Problem.
class Walker {
public:
  Walker(ArrayRef<Word> Operands, OperandVisitor Visit, WalkContext Context)
      : Rest(Operands), Visit(Visit), Context(Context) {}

  Error run(ArrayRef<OperandSpec> Specs) {
    if (!walk(Specs))
      return makeError(std::move(*Problem));
    if (!Rest.empty())
      return makeError(ErrorCode::InvalidNumberOfOperands,
                       "the instruction has " + Twine(Rest.size()) +
                           " words more than its operands fill");
    return Error::success();
  }

private:
  bool fail(ErrorCode Code, const Twine &Message) {
    Problem = diagnose(Code, Message);
    return false;
  }

  bool failUnknown(OperandKind Kind, Word Value) {
    return fail(ErrorCode::InvalidInstruction,
                "unknown " + nameOf(Kind) + " " + Twine(Value));
  }

  bool take(OperandKind Kind, size_t Count = 1) {
    if (Count > Rest.size())
      return fail(ErrorCode::InvalidNumberOfOperands,
                  "the instruction ends inside or before its " + nameOf(Kind) +
                      " operand");
    Visit({Kind, Rest.take_front(Count)});
    Rest = Rest.drop_front(Count);
    return true;
  }

  bool walk(ArrayRef<OperandSpec> Specs) {
    for (OperandSpec Spec : Specs) {
      if (Spec.Count != Quantifier::One && Rest.empty())
        continue;
      do {
        if (!walk(Spec.Kind))
          return false;
      } while (Spec.Count == Quantifier::Variadic && !Rest.empty());
    }
    return true;
  }

  bool walk(OperandKind Kind) {
    if (Kind == OperandKind::IdRef || Rest.empty())
      return take(Kind);
    switch (Kind) {
    case OperandKind::LiteralString:
      return take(Kind, wordsIn(stringAt(Rest)));
    case OperandKind::LiteralContextDependentNumber:
      return take(Kind, Rest.size());
    case OperandKind::PairLiteralIntegerIdRef:
      return take(OperandKind::LiteralInteger, Context.CaseWords) &&
             take(OperandKind::IdRef);
    case OperandKind::LiteralSpecConstantOpInteger:
      return walkSpecConstantOp();
    case OperandKind::LiteralExtInstInteger:
      return walkExtendedInstruction();
    default:
      break;
    }
    switch (categoryOf(Kind)) {
    case OperandCategory::Composite:
      return walk(partsOf(Kind));
    case OperandCategory::ValueEnum:
      return walkEnumerant(Kind);
    case OperandCategory::BitEnum:
      return walkMask(Kind);
    default:
      return take(Kind);
    }
  }

  bool walkEnumerant(OperandKind Kind) {
    Word Value = Rest.front();
    if (const Token *Enumerant = findToken(Kind, Value))
      return take(Kind) && walk(Enumerant->operands());
    return isTolerated(Kind, Value) ? take(Kind) : failUnknown(Kind, Value);
  }

  bool walkMask(OperandKind Kind) {
    Word Remaining = Rest.front();
    take(Kind);
    for (; Remaining; Remaining &= Remaining - 1) {
      Word Bit = Remaining & -Remaining;
      const Token *Enumerant = findToken(Kind, Bit);
      if (!Enumerant)
        return failUnknown(Kind, Bit);
      if (!(isDependencyArray(Kind, Bit) ? walkDependencyArray()
                                         : walk(Enumerant->operands())))
        return false;
    }
    return true;
  }

  bool walkDependencyArray() {
    Word Pairs = Rest.empty() ? 0 : Rest.front();
    bool Fits = take(OperandKind::LiteralInteger);
    while (Fits && Pairs--)
      Fits = take(OperandKind::IdRef) && take(OperandKind::LiteralInteger);
    return Fits;
  }

  bool walkSpecConstantOp() {
    const Token *Operation = findOpcode(Rest.front());
    if (!Operation || !Operation->HasType ||
        Op(Operation->Value) == Op::SpecConstantOp)
      return failUnknown(OperandKind::Op, Rest.front());
    return walkEnumerant(OperandKind::Op);
  }

  bool walkExtendedInstruction() {
    if (Context.Set == InstructionSet::OpenCL)
      return walkEnumerant(OperandKind::OpenCLStd) &&
             (Rest.empty() || fail(ErrorCode::InvalidNumberOfOperands,
                                   "the instruction has too many arguments"));
    bool IsDebug = Context.Set == InstructionSet::DebugLiterals ||
                   Context.Set == InstructionSet::DebugIds;
    take(IsDebug ? OperandKind::DebugOp : OperandKind::LiteralInteger);
    // Producers disagree on the operands of other sets, and write id 0 for
    // "absent". Whoever reads them checks each one. GLSL.std.450 has only ids,
    // and the text form spells its instructions by number.
    while (!Rest.empty())
      take(Context.Set == InstructionSet::GLSL ? OperandKind::IdRef
                                               : OperandKind::LiteralInteger);
    return true;
  }

  ArrayRef<Word> Rest;
  OperandVisitor Visit;
  WalkContext Context;
  std::optional<Diagnostic> Problem;
};

} // namespace

Error walkOperands(ArrayRef<OperandSpec> Specs, ArrayRef<Word> Operands,
                   OperandVisitor Visit, WalkContext Context) {
  return Walker(Operands, Visit, Context).run(Specs);
}

Error walkOperands(const SPIRVModule &M, const Inst &I, OperandVisitor Visit) {
  // LLVM 22's back end may repeat the type of a null constant.
  if (I.opcode() == Op::ConstantNull && I.operands() == ArrayRef(I.type()))
    return Error::success();
  WalkContext Context;
  if (isa<OpSwitch>(I) && !I.operands().empty()) {
    const auto *Selector = M.findTypeOf<OpTypeInt>(I.operand(0));
    if (!Selector)
      return invalid("the selector is not an integer that is defined earlier");
    Context.CaseWords = divideCeil(Selector->width(), 32);
  } else if (isa<OpExtInst>(I) && !I.operands().empty()) {
    const auto *Import = M.find<OpExtInstImport>(I.operand(0));
    if (!Import)
      return invalid("the instruction set is not imported");
    Context.Set = Import->set();
  }
  return walkOperands(I.token().operands(), I.operands(), Visit, Context);
}

size_t countBitParameters(OperandKind Kind, Word Bit,
                          ArrayRef<Word> Following) {
  if (isDependencyArray(Kind, Bit))
    return 1 + 2 * size_t(Following.front());
  return findToken(Kind, Bit)->operands().size();
}

} // namespace SPIRV
