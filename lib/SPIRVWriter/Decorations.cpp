//===- Decorations.cpp - Decorations from flags and from metadata ---------===//

#include "SPIRVWriter/Decorations.h"

#include "SPIRV/DecorationTargets.h"
#include "SPIRV/Extensions/CacheControls.h"
#include "SPIRV/Hints.h"
#include "SPIRV/Mapping/Attributes.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVWriter/Extensions/Extensions.h"
#include "SPIRVWriter/Metadata.h"
#include "SPIRVWriter/ModuleWriter.h"

using namespace llvm;

namespace SPIRV {

void writeAlignment(ModuleWriter &W, Id Target, MaybeAlign Alignment) {
  if (Alignment && isUInt<32>(Alignment->value()))
    OpDecorate::create(W.B, Target, Decoration::Alignment,
                       {Alignment->value()});
}

static bool takesFastMath(const ModuleWriter &W, Op Opcode) {
  if (is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FRem}, Opcode))
    return true;
  bool IsComparison =
      (Opcode >= Op::FOrdEqual && Opcode <= Op::FUnordGreaterThanEqual) ||
      Opcode == Op::Ordered || Opcode == Op::Unordered;
  return (IsComparison || Opcode == Op::FNegate) &&
         W.Allowed.allows(VersionNumber::SPIRV_1_6);
}

static Word fastMathModeOf(const ModuleWriter &W, FastMathFlags Flags) {
  if (Flags.isFast())
    return FPFastMathMode::Fast;
  Word Mode = 0;
  for (const FastMathRule &Rule : FastMathRules)
    if ((Flags.*Rule.IsSet)())
      Mode |= Rule.Bit;
  if (!W.Allowed.allows(ExtensionID::SPV_INTEL_fp_fast_math_mode))
    Mode &= ~(FPFastMathMode::AllowContract | FPFastMathMode::AllowReassoc);
  return Mode;
}

void writeFlags(ModuleWriter &W, const Instruction &I, const Inst &Made) {
  if (!I.getRawSubclassOptionalData())
    return;
  if (isa<OverflowingBinaryOperator>(I) && isa<BinaryOperator>(I)) {
    if (!W.Allowed.allows(Decoration::NoSignedWrap))
      return;
    if (I.hasNoSignedWrap())
      OpDecorate::create(W.B, Made.result(), Decoration::NoSignedWrap);
    if (I.hasNoUnsignedWrap())
      OpDecorate::create(W.B, Made.result(), Decoration::NoUnsignedWrap);
  } else if (isa<FPMathOperator>(I) && W.UsesFloatControls2) {
    writeFloatControls2(W, I, Made);
  } else if (isa<FPMathOperator>(I) && takesFastMath(W, Made.opcode())) {
    Word Mode = fastMathModeOf(W, I.getFastMathFlags());
    if (!Mode)
      return;
    OpDecorate::create(W.B, Made.result(), Decoration::FPFastMathMode, {Mode});
    if (!isa<BinaryOperator>(I))
      W.Out.Version = VersionNumber::SPIRV_1_6;
  }
}

/// The id of a floating-point type, which is given as its poison.
static std::optional<Word> floatTypeAt(ModuleWriter &W, const MDNode &Node,
                                       unsigned At) {
  const auto *Example = constantAt<UndefValue>(&Node, At);
  if (!Example || !Example->getType()->isFloatingPointTy())
    return std::nullopt;
  return W.Types.get(Example->getType());
}

/// The id of a number, which may stand in a node of its own.
static std::optional<Word> idAt(ModuleWriter &W, const MDNode &Node,
                                unsigned At) {
  const MDNode *Inner = nodeAt(&Node, At);
  if (std::optional<Word> Number = Inner ? wordAt(Inner, 0) : wordAt(&Node, At))
    return W.integer(*Number);
  return std::nullopt;
}

/// An enumerant may be given by name.
static std::optional<Word> literalAt(OperandKind Kind, const MDNode &Node,
                                     unsigned At) {
  if (const Token *Named = findToken(Kind, textAt(&Node, At)))
    return Named->Value;
  return wordAt(&Node, At);
}

static std::optional<Word> numberAt(ModuleWriter &W, OperandKind Kind,
                                    const MDNode &Node, unsigned At) {
  return categoryOf(Kind) == OperandCategory::Id ? idAt(W, Node, At)
                                                 : literalAt(Kind, Node, At);
}

std::optional<Words> parametersFromMetadata(ModuleWriter &W,
                                            const Token &Enumerant,
                                            const MDNode &Node,
                                            unsigned First) {
  ArrayRef<OperandSpec> Specs = Enumerant.operands();
  Words Parameters;
  bool Fits = true;
  for (unsigned At = First; Fits && At < Node.getNumOperands(); ++At) {
    Fits = !Specs.empty();
    if (!Fits)
      break;
    // A last parameter that is variadic takes all the rest.
    OperandKind Kind =
        Specs[std::min<size_t>(At - First, Specs.size() - 1)].Kind;
    if (Kind == OperandKind::LiteralString) {
      Fits = isa_and_present<MDString>(operandAt(&Node, At));
      Parameters.add(textAt(&Node, At));
    } else if (const auto *Float = constantAt<ConstantFP>(&Node, At)) {
      Fits = Kind == OperandKind::LiteralFloat;
      Parameters.add(literalOf(Float->getValueAPF().bitcastToAPInt()));
    } else {
      bool IsType = At == First &&
                    &Enumerant == &tokenOf(ExecutionMode::FPFastMathDefault);
      std::optional<Word> Number =
          IsType ? floatTypeAt(W, Node, At) : numberAt(W, Kind, Node, At);
      Fits = Number.has_value();
      Parameters.add(Number.value_or(0));
    }
  }
  if (Fits && !errorToBool(walkOperands(Specs, Parameters, [](Operand) {})))
    return Parameters;
  W.error("the metadata for " + Enumerant.name() + " has the wrong operands");
  return std::nullopt;
}

void writeDecoration(ModuleWriter &W, Id Target, Decoration Kind,
                     const Words &Parameters) {
  // The specification has only the parameter attribute.
  if (Kind == Decoration::RuntimeAlignedINTEL) {
    if (Parameters.empty() || Parameters[0])
      writeDecoration(W, Target, Decoration::FuncParamAttr,
                      {FunctionParameterAttribute::RuntimeAlignedINTEL});
    return;
  }
  const Token &Needed = Kind == Decoration::FuncParamAttr
                            ? tokenOf(FunctionParameterAttribute(Parameters[0]))
                            : tokenOf(Kind);
  if (isWithheldHint(W.Allowed, Needed))
    return;
  if (CacheControlDecoration::covers(Kind))
    CacheControlDecoration::create(W.B, Target, Kind, Parameters[0],
                                   Parameters[1]);
  else
    OpDecorate::create(W.B, Target, Kind, Parameters);
}

void writeMode(ModuleWriter &W, Id Kernel, ExecutionMode Mode,
               const Words &Parameters) {
  if ((Mode == ExecutionMode::LocalSize && is_contained(Parameters, 0U)) ||
      (Mode == ExecutionMode::LocalSizeId && any_of(Parameters, [&](Id Size) {
         return W.Out.integerValueOf(Size) == 0U;
       })))
    W.error("a required work-group size cannot be zero");
  else if (!isWithheldHint(W.Allowed, tokenOf(Mode)))
    OpExecutionMode::create(W.B, Kernel, Mode, Parameters);
}

/// The reader lists these too, but the IR is what counts: an optimizer that
/// drops a flag leaves the list as it is.
static bool hasNativeForm(Decoration Kind, const Value *Holder) {
  switch (Kind) {
  case Decoration::NoSignedWrap:
  case Decoration::NoUnsignedWrap:
    return isa_and_present<BinaryOperator>(Holder);
  case Decoration::FPFastMathMode:
    return isa_and_present<BinaryOperator, UnaryOperator, FCmpInst>(Holder);
  default:
    return Kind == Decoration::LinkageAttributes;
  }
}

static const Token *decorationIn(const MDNode *Node) {
  std::optional<Word> Number = wordAt(Node, 0);
  return Number ? findToken(OperandKind::Decoration, *Number) : nullptr;
}

void declareOperandsOf(ModuleWriter &W, const MDNode *List) {
  for (unsigned At = 0; List && At < List->getNumOperands(); ++At) {
    const MDNode *Node = nodeAt(List, At);
    const Token *Kind = decorationIn(Node);
    if (!Kind || isWithheldHint(W.Allowed, *Kind))
      continue;
    for (auto [Index, Spec] : enumerate(Kind->operands()))
      if (categoryOf(Spec.Kind) == OperandCategory::Id)
        idAt(W, *Node, Index + 1);
  }
}

void writeDecorationList(ModuleWriter &W, Id Target, const MDNode *List) {
  for (unsigned At = 0; List && At < List->getNumOperands(); ++At) {
    const MDNode *Node = nodeAt(List, At);
    const Token *Kind = decorationIn(Node);
    if (!Kind) {
      W.error("the metadata names no known decoration");
      continue;
    }
    if (hasNativeForm(Decoration(Kind->Value), W.Current))
      continue;
    const Inst *Decorated = W.Out.find(Target);
    if (Decorated && !mayDecorate(W.Out, *Decorated, Decoration(Kind->Value)))
      W.error("the metadata puts " + Kind->name() + " on an " +
              describe(Decorated->opcode()) + ", which cannot have it");
    else if (auto Parameters = parametersFromMetadata(W, *Kind, *Node, 1))
      writeDecoration(W, Target, Decoration(Kind->Value), *Parameters);
  }
}

} // namespace SPIRV
