//===- Decorations.cpp - Decorations, as flags and metadata ---------------===//

#include "SPIRVReader/Declarations/Decorations.h"

#include "Mapping/Attributes.h"
#include "SPIRV/DecorationTargets.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVReader/Declarations/Annotations.h"
#include "SPIRVReader/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

Expected<Word> numberIn(ReaderState &R, const OpDecorate &Decorate) {
  Word Parameter = Decorate.parameters().front();
  if (tokenOf(Decorate.kind()).operands().front().Kind == OperandKind::IdRef)
    return R.word(Parameter);
  return Parameter;
}

Expected<MaybeAlign> checkAlignment(Word Bytes) {
  if (Bytes && !isPowerOf2_32(Bytes))
    return invalid("the alignment " + Twine(Bytes) + " is not a power of two");
  return MaybeAlign(Bytes);
}

Expected<MaybeAlign> readAlignment(ReaderState &R, const OpDecorate &Decorate) {
  Expected<Word> Bytes = numberIn(R, Decorate);
  if (!Bytes)
    return Bytes.takeError();
  return checkAlignment(*Bytes);
}

template <typename Object>
static Error applyAlignment(ReaderState &R, Id Target, Object &Aligned) {
  for (const OpDecorate *Decorate : decorationsOf(R.In, Target)) {
    if (Decorate->kind() != Decoration::Alignment &&
        Decorate->kind() != Decoration::AlignmentId)
      continue;
    Expected<MaybeAlign> Alignment = readAlignment(R, *Decorate);
    if (!Alignment)
      return Alignment.takeError();
    if (*Alignment)
      Aligned.setAlignment(**Alignment);
  }
  return Error::success();
}

Error alignObject(ReaderState &R, Id Target, AllocaInst &Variable) {
  return applyAlignment(R, Target, Variable);
}

/// Returns null for an id that is neither a constant nor a type.
static Metadata *idAsMetadata(ReaderState &R, Id Used) {
  if (Constant *Known = R.findConstant(Used))
    return ConstantAsMetadata::get(Known);
  Type *Ty = R.findType(Used);
  return Ty && Ty->isSized() ? ConstantAsMetadata::get(PoisonValue::get(Ty))
                             : nullptr;
}

Error operandsAsMetadata(ReaderState &R, const Inst &I, size_t First,
                         SmallVectorImpl<Metadata *> &Parts) {
  return walkOperands(R.In, I, [&](Operand Next) {
    if (Next.Value.data() < I.operands().data() + First)
      return;
    if (Next.Kind == OperandKind::LiteralString)
      Parts.push_back(MDString::get(R.Context, stringAt(Next.Value)));
    else if (Next.isId())
      Parts.push_back(idAsMetadata(R, Next.Value.front()));
    else
      for (Word Literal : Next.Value)
        Parts.push_back(R.wordAsMetadata(Literal));
  });
}

/// Returns a list of !{i32 decoration, parameters...}, in ascending order.
static Expected<MDNode *> listDecorations(ReaderState &R, Id Target) {
  SmallVector<const OpDecorate *> All(decorationsOf(R.In, Target));
  llvm::sort(All, [](const OpDecorate *Left, const OpDecorate *Right) {
    return std::pair(Left->kind(), Left->wordOffset()) <
           std::pair(Right->kind(), Right->wordOffset());
  });
  SmallVector<Metadata *> Rows;
  for (const OpDecorate *Decorate : All) {
    // The align attribute holds this, and the writer would emit it twice.
    if (Decorate->kind() == Decoration::AlignmentId)
      continue;
    // Some producers misplace decorations, which the writer would refuse.
    if (!mayDecorate(R.In, *R.In.find(Target), Decorate->kind()))
      continue;
    SmallVector<Metadata *> Parts;
    if (Error E = operandsAsMetadata(R, *Decorate, 1, Parts))
      return E;
    // An id means something outside the module only as a 32-bit number.
    auto IsWord = [](Metadata *Part) {
      const auto *Number = mdconst::dyn_extract_or_null<ConstantInt>(Part);
      return Number && Number->getBitWidth() == 32;
    };
    if (Decorate->opcode() == Op::DecorateId ? all_of(Parts, IsWord)
                                             : !is_contained(Parts, nullptr))
      Rows.push_back(MDNode::get(R.Context, Parts));
  }
  return MDNode::get(R.Context, Rows);
}

template <typename Holder>
static Error attachDecorations(ReaderState &R, Id Target, Holder &Decorated) {
  // A kernel may not have those of a shader.
  if (!R.wantsFriendlyIR() || R.Shader)
    return Error::success();
  Expected<MDNode *> List = listDecorations(R, Target);
  if (List && (*List)->getNumOperands())
    Decorated.setMetadata("spirv.Decorations", *List);
  return List.takeError();
}

Error attachParameterDecorations(ReaderState &R, ArrayRef<Id> Parameters,
                                 Function &F) {
  SmallVector<Metadata *> Lists;
  for (Id Parameter : Parameters) {
    Expected<MDNode *> List = listDecorations(R, Parameter);
    if (!List)
      return List.takeError();
    Lists.push_back(*List);
  }
  F.setMetadata("spirv.ParameterDecorations", MDNode::get(R.Context, Lists));
  return Error::success();
}

/// Applies the decorations common to symbols, parameters and instructions.
static Error decorateValue(ReaderState &R, const OpDecorate &Decorate,
                           Value &Decorated) {
  if (Decorate.kind() == Decoration::Volatile)
    R.VolatileObjects.insert(&Decorated);
  return applyExtensionDecoration(R, Decorate, Decorated);
}

Error decorateSymbol(ReaderState &R, Id Target, GlobalObject &Symbol) {
  annotateSymbolWithHints(R, Symbol, Target);
  for (const OpDecorate *Decorate : decorationsOf(R.In, Target)) {
    if (Decorate->kind() == Decoration::UserSemantic)
      annotateSymbol(R, Symbol, stringAt(Decorate->parameters()));
    if (Error E = decorateValue(R, *Decorate, Symbol))
      return E;
  }
  auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
  if (!Variable)
    return Error::success();
  if (Error E = applyAlignment(R, Target, *Variable))
    return E;
  return attachDecorations(R, Target, *Variable);
}

Error decorateParameter(ReaderState &R, Id Target, Argument &Parameter) {
  Parameter.setName(R.In.nameOf(Target));
  for (const OpDecorate *Decorate : decorationsOf(R.In, Target))
    if (Error E = decorateValue(R, *Decorate, Parameter))
      return E;
  return Error::success();
}

static FastMathFlags readFastMath(Word Mode) {
  FastMathFlags Flags;
  for (const FastMathRule &Rule : FastMathRules)
    if (Mode & Rule.Bit)
      (Flags.*Rule.Set)(true);
  return Mode & FPFastMathMode::Fast ? FastMathFlags::getFast() : Flags;
}

static void applyFlags(const OpDecorate &Decorate, Op Opcode,
                       Instruction &Made) {
  bool MayWrap = isa<OverflowingBinaryOperator>(Made) &&
                 is_contained({Op::IAdd, Op::ISub, Op::IMul, Op::SNegate,
                               Op::ShiftLeftLogical},
                              Opcode);
  if (Decorate.kind() == Decoration::NoSignedWrap && MayWrap)
    Made.setHasNoSignedWrap();
  else if (Decorate.kind() == Decoration::NoUnsignedWrap && MayWrap)
    Made.setHasNoUnsignedWrap();
  else if (Decorate.kind() == Decoration::FPFastMathMode &&
           isa<FPMathOperator>(Made))
    Made.setFastMathFlags(readFastMath(Decorate.parameters().front()));
}

Expected<Value *> decorateResult(ReaderState &R, const Inst &I, Value *Result,
                                 bool IsNew) {
  auto *Made = IsNew ? dyn_cast<Instruction>(Result) : nullptr;
  // No call may stand among the phis.
  bool Annotates = !isa<OpPhi>(I);
  if (Annotates)
    Result = annotateValueWithHints(R, Result, I.result());
  for (const OpDecorate *Decorate : decorationsOf(R.In, I.result())) {
    if (Decorate->kind() == Decoration::UserSemantic && Annotates)
      Result = annotateValue(R, Result, stringAt(Decorate->parameters()));
    if (!Made)
      continue;
    applyFlags(*Decorate, I.opcode(), *Made);
    if (Error E = decorateValue(R, *Decorate, *Made))
      return E;
  }
  if (Made)
    if (Error E = attachDecorations(R, I.result(), *Made))
      return E;
  return Result;
}

} // namespace SPIRV
