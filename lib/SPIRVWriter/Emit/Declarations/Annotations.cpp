//===- Annotations.cpp - Source annotations, as decorations ---------------===//

#include "SPIRVWriter/Emit/Declarations/Annotations.h"

#include "Mapping/AnnotationText.h"
#include "SPIRV/Extensions/FPGAReg.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;

namespace SPIRV {

/// Returns the text and its arguments, as in "name: 1, 2". Calls have the same
/// operands as the entries of llvm.global.annotations.
static std::string textOf(const User &Annotation) {
  constexpr unsigned TextAt = 1, ArgumentsAt = 4;
  StringRef Name;
  if (Annotation.getNumOperands() <= TextAt ||
      !Annotation.getOperand(TextAt)->getType()->isPointerTy() ||
      !getConstantStringInfo(Annotation.getOperand(TextAt), Name))
    return "";
  std::string Text = Name.str();
  if (Annotation.getNumOperands() <= ArgumentsAt)
    return Text;
  const auto *Arguments = dyn_cast<GlobalVariable>(
      Annotation.getOperand(ArgumentsAt)->stripPointerCasts());
  if (!Arguments || !Arguments->hasInitializer() ||
      !Arguments->getValueType()->isStructTy())
    return Text;

  StringRef Separator = ": ";
  for (unsigned At = 0;
       const Constant *Argument =
           Arguments->getInitializer()->getAggregateElement(At);
       ++At) {
    StringRef String;
    if (const auto *Number = dyn_cast<ConstantInt>(Argument))
      Text += Separator.str() +
              toString(Number->getValue(), 10, Number->getBitWidth() > 1);
    else if (Argument->getType()->isPointerTy() &&
             getConstantStringInfo(Argument, String))
      Text += (Separator + String).str();
    else
      continue;
    Separator = ", ";
  }
  return Text;
}

static void decorate(ModuleWriter &W, Id Target,
                     const ParsedAnnotation &Parsed) {
  // Front ends give a default first, and a target keeps the first of a kind.
  for (const AnnotatedHint &Hint : reverse(Parsed.Hints))
    writeDecoration(W, Target, Hint.Kind, Hint.Parameters);
  for (StringRef Text : Parsed.Others)
    if (!Text.empty() && W.Allowed.allows(Decoration::UserSemantic))
      OpDecorate::create(W.B, Target, Decoration::UserSemantic, {Text});
}

static void writeAnnotation(ModuleWriter &W, Id Target,
                            const User &Annotation) {
  decorate(W, Target, parseAnnotation(textOf(Annotation), W.Allowed));
}

Id writeAnnotationCall(FunctionWriter &F, const CallInst &Call) {
  const Value *Annotated = Call.getArgOperand(0);
  Id Target = F.valueOf(Annotated);
  std::string Text = textOf(Call);
  if (Text == FPGARegAnnotation)
    return F.W.Allowed.allows(Op::FPGARegINTEL) ? OpFPGAReg::create(F.B, Target)
                                                : Target;
  if (isa<ConstantData>(Annotated) || !Annotated->getType()->isPointerTy())
    return Target;

  ParsedAnnotation Parsed = parseAnnotation(Text, F.W.Allowed);
  // Other accesses through the annotated pointer must not get the hint.
  if (!Call.getType()->isVoidTy() &&
      any_of(Parsed.Hints, [](const AnnotatedHint &Hint) {
        return !isMemoryAttribute(Hint.Kind);
      }))
    Target = F.ownPointer(Annotated);
  decorate(F.W, Target, Parsed);
  return Target;
}

void writeGlobalAnnotations(ModuleWriter &W) {
  const GlobalVariable *List = W.M.getNamedGlobal("llvm.global.annotations");
  if (!List || !List->hasInitializer())
    return;
  for (const Value *Entry : List->getInitializer()->operands()) {
    const auto *Annotation = dyn_cast<ConstantStruct>(Entry);
    if (!Annotation)
      continue;
    W.Current = Annotation->getOperand(0)->stripPointerCasts();
    if (const auto *F = dyn_cast<Function>(W.Current); F && !F->isDeclaration())
      writeAnnotation(W, W.Functions.get(*F).Function, *Annotation);
    else if (isa<GlobalVariable>(W.Current))
      writeAnnotation(W, W.Constants.valueOf(W.Current), *Annotation);
  }
}

} // namespace SPIRV
