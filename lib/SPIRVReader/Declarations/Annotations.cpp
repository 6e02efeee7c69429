//===- Annotations.cpp - Decorations, as LLVM's annotations ---------------===//

#include "SPIRVReader/Declarations/Annotations.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/AnnotationText.h"
#include "SPIRVReader/Declarations/Decorations.h"
#include "SPIRVReader/Declarations/Globals.h"

using namespace llvm;

namespace SPIRV {

static constexpr StringLiteral MetadataSection = "llvm.metadata";

static Constant *stringFor(ReaderState &R, StringRef Text) {
  Constant *&Known = R.AnnotationStrings[Text];
  if (!Known) {
    GlobalVariable *String =
        R.B.CreateGlobalString(Text, "", AddressSpace::Private, &R.Out);
    String->setSection(MetadataSection);
    Known = String;
  }
  return Known;
}

/// Returns the text, then the file, line and arguments, which SPIR-V lacks.
static std::array<Constant *, 4> fieldsFor(ReaderState &R, StringRef Text) {
  Constant *Absent = PoisonValue::get(R.B.getPtrTy());
  return {stringFor(R, Text), Absent, PoisonValue::get(R.B.getInt32Ty()),
          Absent};
}

void annotateSymbol(ReaderState &R, GlobalObject &Symbol, StringRef Text) {
  SmallVector<Constant *> Fields{
      ConstantExpr::getPointerBitCastOrAddrSpaceCast(&Symbol, R.B.getPtrTy())};
  append_range(Fields, fieldsFor(R, Text));
  R.GlobalAnnotations.push_back(ConstantStruct::getAnon(Fields));
}

static SmallVector<AnnotatedHint, 0> hintsOf(ReaderState &R, Id Target) {
  SmallVector<AnnotatedHint, 0> Hints;
  for (const OpDecorate *Decorate : decorationsOf(R.In, Target))
    if (hasAnnotationName(Decorate->kind()))
      Hints.push_back({Decorate->kind(), Decorate->parameters()});
  return Hints;
}

void annotateSymbolWithHints(ReaderState &R, GlobalObject &Symbol, Id Target) {
  if (auto Hints = hintsOf(R, Target); !Hints.empty())
    annotateSymbol(R, Symbol, printAnnotation(Hints));
}

Error finishAnnotations(ReaderState &R) {
  if (!R.GlobalAnnotations.empty())
    createAppendingList(R.Out, "llvm.global.annotations", R.GlobalAnnotations)
        ->setSection(MetadataSection);
  return Error::success();
}

static Value *emitAnnotation(ReaderState &R, Intrinsic::ID Kind, Value *V,
                             StringRef Text) {
  SmallVector<Value *> Arguments{V};
  append_range(Arguments, fieldsFor(R, Text));
  if (Kind == Intrinsic::annotation)
    Arguments.pop_back();
  Value *Call =
      R.B.CreateIntrinsic(Kind, {V->getType(), R.B.getPtrTy()}, Arguments);
  return Kind == Intrinsic::var_annotation ? V : Call;
}

Value *annotatedCopy(ReaderState &R, Value *V, StringRef Text) {
  if (!V->getType()->isIntOrPtrTy())
    return V;
  return emitAnnotation(R,
                        V->getType()->isIntegerTy() ? Intrinsic::annotation
                                                    : Intrinsic::ptr_annotation,
                        V, Text);
}

Value *annotateValue(ReaderState &R, Value *V, StringRef Text) {
  return isa<AllocaInst>(V)
             ? emitAnnotation(R, Intrinsic::var_annotation, V, Text)
             : annotatedCopy(R, V, Text);
}

Value *annotateValueWithHints(ReaderState &R, Value *V, Id Target) {
  auto Hints = hintsOf(R, Target);
  if (Hints.empty())
    return V;
  const auto *Cast = dyn_cast<AddrSpaceCastInst>(V);
  bool IsOfVariable = isa<AllocaInst>(Cast ? Cast->getPointerOperand() : V) &&
                      all_of(Hints, [](const AnnotatedHint &Hint) {
                        return isMemoryAttribute(Hint.Kind);
                      });
  std::string Text = printAnnotation(Hints);
  return IsOfVariable ? emitAnnotation(R, Intrinsic::var_annotation, V, Text)
                      : annotatedCopy(R, V, Text);
}

void noteMemberAnnotations(ReaderState &R, const Type &Struct, Id Source) {
  MapVector<Word, SmallVector<AnnotatedHint, 0>> Hints;
  for (const Inst *I : R.In.annotationsOf(Source)) {
    const auto *Decorate = dyn_cast<OpMemberDecorate>(I);
    if (Decorate && Decorate->kind() == Decoration::UserSemantic)
      R.MemberAnnotations[{&Struct, Decorate->member()}].push_back(
          stringAt(Decorate->parameters()));
    else if (Decorate && hasAnnotationName(Decorate->kind()))
      Hints[Decorate->member()].push_back(
          {Decorate->kind(), Decorate->parameters()});
  }
  // The table of strings keeps the text alive.
  for (auto &[Member, OfMember] : Hints)
    R.MemberAnnotations[{&Struct, Member}].push_back(
        R.AnnotationStrings.try_emplace(printAnnotation(OfMember))
            .first->getKey());
}

Expected<Value *> annotateMember(ReaderState &R, Value *Address,
                                 const Type &Struct, Word Member) {
  // The address of a constant must stay a constant.
  if (R.IsFolding)
    return Address;
  for (StringRef Text : R.MemberAnnotations.lookup({&Struct, Member})) {
    if (Error E = R.charge(1 + Text.size() / 64))
      return E;
    Address = annotateValue(R, Address, Text);
  }
  return Address;
}

} // namespace SPIRV
