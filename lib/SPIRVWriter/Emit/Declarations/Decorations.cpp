//===- Decorations.cpp - Decorations from flags and from metadata ---------===//

#include "SPIRVWriter/Emit/Declarations/Decorations.h"

#include "IR/Metadata.h"
#include "Mapping/Attributes.h"
#include "SPIRV/DecorationTargets.h"
#include "SPIRV/Extensions/CacheControls.h"
#include "SPIRV/Hints.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVWriter/Emit/Declarations/Formulas.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

void writeAlignment(ModuleWriter &W, Id Target, MaybeAlign Alignment) {
  if (Alignment && isUInt<32>(Alignment->value()))
    OpDecorate::create(W.B, Target, Decoration::Alignment,
                       {Alignment->value()});
}

/// Returns the first version in which \p Opcode may have FPFastMathMode
/// (SPIR-V, Decoration).
static std::optional<VersionNumber> fastMathVersionOf(Op Opcode) {
  if (is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FRem}, Opcode))
    return VersionNumber::SPIRV_1_0;
  if ((Opcode >= Op::FOrdEqual && Opcode <= Op::FUnordGreaterThanEqual) ||
      is_contained({Op::Ordered, Op::Unordered, Op::FNegate, Op::ExtInst},
                   Opcode))
    return VersionNumber::SPIRV_1_6;
  return std::nullopt;
}

static void writeFastMath(ModuleWriter &W, const Instruction &I,
                          const Inst &Made) {
  std::optional<VersionNumber> Since = fastMathVersionOf(Made.opcode());
  if (!Since)
    return;
  // A builtin's flags are too common to justify raising the version.
  bool IsWrittenNow = W.ForHints.allows(*Since) && !isa<OpExtInst>(Made);
  Word Mode = I.isFast() ? Word(FPFastMathMode::Fast)
                         : fastMathBitsOf(I.getFastMathFlags());
  if (!IsWrittenNow ||
      !W.Allowed.allows(ExtensionID::SPV_INTEL_fp_fast_math_mode))
    Mode &= ~(FPFastMathMode::AllowContract | FPFastMathMode::AllowReassoc);
  if (Mode && IsWrittenNow) {
    OpDecorate::create(W.B, Made.result(), Decoration::FPFastMathMode, {Mode});
    W.Out.Version = std::max(W.Out.Version, *Since);
  } else if (Mode) {
    W.PendingHints.push_back(
        {*Since, Made.result(), Decoration::FPFastMathMode, Mode});
  }
}

/// These flags are too common for the lookups of writeDecoration.
static void writeNoWrap(ModuleWriter &W, Id Target, Decoration Kind) {
  if (W.ForHints.allows(Kind))
    OpDecorate::create(W.B, Target, Kind);
  else
    W.PendingHints.push_back(
        {VersionNumber::SPIRV_1_4, Target, Kind, std::nullopt});
}

void writeFlags(ModuleWriter &W, const Instruction &I, const Inst &Made) {
  if (!I.getRawSubclassOptionalData())
    return;
  if (isa<OverflowingBinaryOperator>(I) && isa<BinaryOperator>(I)) {
    if (I.hasNoSignedWrap())
      writeNoWrap(W, Made.result(), Decoration::NoSignedWrap);
    if (I.hasNoUnsignedWrap())
      writeNoWrap(W, Made.result(), Decoration::NoUnsignedWrap);
  } else if (isa<FPMathOperator>(I) && W.UsesFloatControls2) {
    writeFloatControls2(W, I, Made);
  } else if (isa<FPMathOperator>(I) && !W.Shader) {
    writeFastMath(W, I, Made);
  }
}

void writePendingHints(ModuleWriter &W) {
  for (auto [Since, Target, Kind, Parameter] : W.PendingHints)
    if (Since <= W.Out.Version)
      OpDecorate::create(W.B, Target, Kind,
                         Parameter ? Words{*Parameter} : Words());
}

/// Returns the id of the floating-point type that a poison operand names.
static std::optional<Word> floatTypeAt(ModuleWriter &W, const MDNode &Node,
                                       unsigned At) {
  const auto *Example = constantAt<UndefValue>(&Node, At);
  if (!Example || !Example->getType()->isFloatingPointTy())
    return std::nullopt;
  return W.Types.get(Example->getType());
}

/// Returns the id of a formula or a number. The number may be wrapped in a
/// node.
static std::optional<Word> idAt(ModuleWriter &W, const MDNode &Node,
                                unsigned At) {
  const MDNode *Inner = nodeAt(&Node, At);
  if (isFormula(Inner))
    return writeFormula(W, *Inner);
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
  bool Fits = !Specs.empty() || Node.getNumOperands() <= First;
  for (unsigned At = First; Fits && At < Node.getNumOperands(); ++At) {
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
  // SPV_INTEL_runtime_aligned defines only a parameter attribute.
  if (Kind == Decoration::RuntimeAlignedINTEL) {
    if (Parameters.empty() || Parameters[0])
      writeDecoration(W, Target, Decoration::FuncParamAttr,
                      {FunctionParameterAttribute::RuntimeAlignedINTEL});
    return;
  }
  if (Kind == Decoration::FuncParamAttr &&
      Parameters[0] == Word(FunctionParameterAttribute::NoReadWrite) &&
      W.Allowed.heeds(ConsumerRule::NoWriteForNoAccess))
    return writeDecoration(W, Target, Kind,
                           {FunctionParameterAttribute::NoWrite});
  const Token &Needed = Kind == Decoration::FuncParamAttr
                            ? tokenOf(FunctionParameterAttribute(Parameters[0]))
                            : tokenOf(Kind);
  if (isDisallowedHint(W.Allowed, Needed)) {
    if (std::optional<VersionNumber> Since = Needed.firstVersion();
        Since && W.Allowed.allows(Needed))
      W.PendingHints.push_back(
          {*Since, Target, Kind,
           Parameters.empty() ? std::nullopt : std::optional(Parameters[0])});
    return;
  }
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
  else if (!isDisallowedHint(W.Allowed, tokenOf(Mode)))
    OpExecutionMode::create(W.B, Kernel, Mode, Parameters);
}

/// The reader also lists these in metadata, but the IR takes precedence: an
/// optimizer that drops a flag does not update the list.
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
    if (!Kind || isDisallowedHint(W.Allowed, *Kind))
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
    std::optional<Words> Parameters =
        parametersFromMetadata(W, *Kind, *Node, 1);
    if (!Parameters)
      continue;
    const Inst *Decorated = W.Out.find(Target);
    Placement Place = Decorated
                          ? placementOf(W.Out, *Decorated,
                                        Decoration(Kind->Value), *Parameters)
                          : Placement::Valid;
    if (Place == Placement::Invalid)
      W.error("the metadata puts " + Kind->name() + " on an " +
              describe(Decorated->opcode()) + ", which cannot have it");
    else if (Place == Placement::Valid)
      writeDecoration(W, Target, Decoration(Kind->Value), *Parameters);
  }
}

} // namespace SPIRV
