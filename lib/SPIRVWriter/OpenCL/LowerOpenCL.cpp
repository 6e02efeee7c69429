//===- LowerOpenCL.cpp - OpenCL C builtins to __spirv_ calls --------------===//

#include "SPIRVWriter/OpenCL/LowerOpenCL.h"
#include "IR/Editing.h"
#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/OpenCL/UserFunctions.h"
#include "SPIRVWriter/OpenCL/BuiltinCall.h"
#include "SPIRVWriter/OpenCL/OpaqueValues.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {
namespace {

ShapeLowering *loweringOf(Shape Form) {
  switch (Form) {
#define SHAPE(Name)                                                            \
  case Shape::Name:                                                            \
    return lower##Name;
#include "Mapping/OpenCL/BuiltinShapes.def"
  }
  return nullptr;
}

bool carriesSign(Slot Where) {
  return Where.Kind == SlotKind::Gen || Where.Kind == SlotKind::GenPointer ||
         Where.Kind == SlotKind::Unchecked;
}

/// Whether a builtin could have \p Source in slot \p Where, which LLVM gives
/// the type \p Given. A user's overload on a class or an enumeration could not.
bool suits(const SourceType &Source, const Overload &Types, Slot Where,
           Type *Given) {
  switch (Where.Kind) {
  case SlotKind::Gen:
  case SlotKind::GenOrScalar:
    return Source.Name.empty();
  case SlotKind::GenPointer:
  case SlotKind::IntsPointer:
  case SlotKind::ElementPointer:
  case SlotKind::HalfPointer:
    return Source.Name.empty() &&
           (!Source.Base ||
            Source.Base == cast<TypedPointerType>(
                               Types.typeIn(Language::OpenCL, Where, Given))
                               ->getElementType());
  default:
    return true;
  }
}

/// Takes from the mangled name what LLVM's types do not say. False if the
/// name belongs to another row, or to none.
bool readMangling(const Function &F, KnownBuiltin &Builtin) {
  const OpenCLBuiltin &Row = Builtin.row();
  auto IsTelling = [](Slot Where) {
    return Where.has(Slot::ExactSign) || Where.Kind == SlotKind::DataPointer;
  };
  bool NeedsSign = Row.Form == Shape::Convert ||
                   (Row.Does.dependsOnSign() && !Builtin.Name.IsFloat);
  auto Parameters = demangleParameters(F.getContext(), F.getName());
  if (!Parameters || Parameters->size() != F.arg_size())
    return !NeedsSign && none_of(Row.slots(), IsTelling);

  std::optional<bool> GenIsUnsigned;
  for (Slot Where : Row.slots()) {
    if (Where.isImplied() || Where.Parameter >= F.arg_size())
      continue;
    const SourceType &Source = (*Parameters)[Where.Parameter];
    if (!suits(Source, Builtin.Types, Where,
               F.getFunctionType()->getParamType(Where.Parameter)))
      return false;
    if ((Where.Kind == SlotKind::Gen || Where.Kind == SlotKind::GenOrScalar) &&
        !Where.Flags && Row.Does.dependsOnSign() &&
        std::exchange(GenIsUnsigned, Source.IsUnsigned) == !Source.IsUnsigned)
      return false;
    if (carriesSign(Where) && std::exchange(NeedsSign, false))
      Builtin.IsUnsigned = Source.IsUnsigned;
    if (Where.has(Slot::ExactSign) &&
        Source.IsUnsigned != Where.has(Slot::Unsigned))
      return false;
    if (Where.Kind == SlotKind::DataPointer && !Builtin.Data) {
      if (!Source.Base || !isNumeric(Source.Base))
        return false;
      Builtin.Data = Source.Base;
    }
  }
  return true;
}

/// Whether the lanes and width in a name, if any, are those of the types.
bool agreesWithName(Type *Gen, NameParts &Name) {
  if (!Gen)
    return true;
  NameParts Given = Name;
  describeInName(Name, Gen);
  return (!Given.Lanes || Given.Lanes == Name.Lanes) &&
         (!Given.Width ||
          (Given.Width == Name.Width && Given.IsFloat == Name.IsFloat));
}

std::optional<KnownBuiltin> fitRow(const Function &F, const OpenCLBuiltin &Row,
                                   NameParts Name) {
  if ((F.arg_size() > Row.NumParameters && Row.Form != Shape::Avc) ||
      F.isVarArg() != (Row.Form == Shape::Printf))
    return std::nullopt;
  SmallVector<Type *, OpenCLBuiltin::MaxSlots> Types;
  for (Slot Where : Row.slots())
    Types.push_back(Where.Parameter < F.arg_size()
                        ? F.getFunctionType()->getParamType(Where.Parameter)
                        : nullptr);
  std::optional<Overload> Fitted =
      Overload::fit(Row, F.getReturnType(), Types, Language::OpenCL);
  if (!Fitted || !agreesWithName(Fitted->gen(), Name))
    return std::nullopt;
  KnownBuiltin Builtin{*Fitted, Name};
  return readMangling(F, Builtin) ? std::optional(Builtin) : std::nullopt;
}

std::optional<KnownBuiltin> classify(const Function &F) {
  StringRef Name = F.getName();
  bool IsMangled = Name.starts_with("_Z");
  Name = IsMangled ? mangledIdentifier(Name) : Name.take_front(Name.find('.'));
  if (Name.empty() || Name.starts_with(FriendlyPrefix) ||
      F.getName().ends_with(UserFunctionSuffix))
    return std::nullopt;
  // No builtin has template arguments or an ABI tag.
  if (StringRef Rest = F.getName().substr(Name.end() - F.getName().begin());
      Rest.starts_with("I") || Rest.starts_with("B"))
    return std::nullopt;
  for (const OpenCLBuiltin &Row : allOpenCLBuiltins()) {
    char Initial = Row.Name.front();
    if ((Initial != Name.front() && Initial != '{') ||
        (!IsMangled && Row.isMangled()))
      continue;
    if (std::optional<NameParts> Parts = matchName(Row.Name, Name))
      if (std::optional<KnownBuiltin> Builtin = fitRow(F, Row, *Parts))
        return Builtin;
  }
  return std::nullopt;
}

void lowerCalls(Function &F, const KnownBuiltin &Builtin,
                BuiltinDeclarations &Declarations, const Target &Allowed,
                Reporter &Report) {
  Function *Replacement = declareOperation(F, Builtin, Declarations);
  ShapeLowering *Lower = loweringOf(Builtin.row().Form);
  for (CallInst *Call : directCalls(F)) {
    if (Replacement) {
      Call->setCalledFunction(Replacement);
      Call->setCallingConv(Replacement->getCallingConv());
      continue;
    }
    CallRewriter Rewriter(*Call, Declarations, Allowed, Report);
    if (Value *Result = Lower(Rewriter, Builtin))
      replaceCall(*Call, Result);
  }
}

} // namespace

void lowerOpenCLBuiltins(llvm::Module &M, const Target &Allowed,
                         Reporter &Report, BoolVectors Bools) {
  retypeOpaqueValues(M, Report);
  SmallVector<std::pair<Function *, KnownBuiltin>, 0> Builtins;
  for (Function &F : M)
    if (F.isDeclaration() && !F.isIntrinsic())
      if (std::optional<KnownBuiltin> Builtin = classify(F);
          Builtin && (!Builtin->row().has(OpenCLBuiltin::OrImport) ||
                      Allowed.allows(Builtin->operation().token())))
        Builtins.emplace_back(&F, *Builtin);

  BuiltinDeclarations Declarations(M, Bools);
  for (auto &[F, Builtin] : Builtins) {
    if (!F->use_empty())
      lowerCalls(*F, Builtin, Declarations, Allowed, Report);
    if (F->use_empty())
      F->eraseFromParent();
  }
  removeBlockInvokePointers(M);
}

} // namespace SPIRV
