//===- Functions.cpp - Function types, parameters and imports -------------===//

#include "SPIRVWriter/Emit/Declarations/Functions.h"

#include "IR/Metadata.h"
#include "Mapping/Attributes.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/Declarations/Linkage.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Emit/PointeeTypes.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ModRef.h"

using namespace llvm;

namespace SPIRV {

FunctionDeclarer::Signature FunctionDeclarer::get(const Function &F) {
  if (Signature Found = Known.lookup(&F); Found.Function)
    return Found;
  Signature Made{W.Out.reserveId(), writeType(F)};
  Known[&F] = Made;
  if (F.isDeclaration()) {
    InstList Import;
    Builder::InsertionGuard Elsewhere(W.B, Import);
    writeHeader(F);
    W.B.emit(Op::FunctionEnd, 0, {});
    W.Out.Functions.push_back(std::move(Import));
    W.EntryPoints.noteArithmetic(Made.Function, FloatArithmetic::Unknown);
  }
  return Made;
}

const OpTypeFunction *FunctionDeclarer::writeType(const Function &F) {
  if (F.isVarArg())
    W.error(
        diagnose(ErrorCode::UnsupportedVarArgFunction,
                 "SPIR-V has no variadic functions, such as " + F.getName()));
  SmallVector<Id> Parameters;
  for (auto [Parameter, Inferred] : zip(F.args(), inferParameterTypes(F))) {
    // Only its pointee says how much to copy, so such a pointer stays typed.
    if (Type *Copied = Parameter.getPointeeInMemoryValueType())
      Parameters.push_back(
          W.Types.typedPointerLike(Parameter.getType(), W.Types.get(Copied)));
    else
      Parameters.push_back(W.Types.get(Inferred));
  }
  return W.Out.find<OpTypeFunction>(
      OpTypeFunction::create(W.B, W.Types.get(F.getReturnType()), Parameters));
}

Word FunctionDeclarer::controlOf(const Function &F) const {
  Word Control = 0;
  for (auto [Kind, Bit] : FunctionAttributes)
    if (F.hasFnAttribute(Kind) && W.Allowed.allows(Bit))
      Control |= Bit;
  // A driver may delete or move the call of such a function, so it has to
  // return, and must not work together with other work-items.
  if (!F.willReturn() || F.isConvergent())
    return Control;
  if (F.doesNotAccessMemory())
    Control |= FunctionControl::Const;
  else if (F.onlyReadsMemory() && !W.Allowed.heeds(ConsumerRule::NoPure))
    Control |= FunctionControl::Pure;
  return Control;
}

static void writeAttributes(ModuleWriter &W, Id Result,
                            AttributeSet Attributes) {
  for (auto [Kind, InSPIRV] : ParameterAttributes)
    if (Attributes.hasAttribute(Kind))
      writeDecoration(W, Result, Decoration::FuncParamAttr, {InSPIRV});
}

void FunctionDeclarer::decorateParameter(const Argument &Parameter, Id Result) {
  AttributeSet Attributes =
      Parameter.getParent()->getAttributes().getParamAttrs(
          Parameter.getArgNo());
  if (!Attributes.hasAttributes())
    return;
  writeAttributes(W, Result, Attributes);
  if (!Parameter.getType()->isPointerTy())
    return;
  if (Parameter.hasNoCaptureAttr())
    OpDecorate::create(W.B, Result, Decoration::FuncParamAttr,
                       {FunctionParameterAttribute::NoCapture});
  writeAlignment(W, Result, Attributes.getAlignment());
}

/// Writes the qualifiers in \p List, such as "const volatile", which the host
/// can query with clGetKernelArgInfo.
static void writeQualifiers(ModuleWriter &W, Id Parameter, StringRef List) {
  for (StringRef Qualifier : split(List, ' '))
    if (Qualifier == "volatile")
      OpDecorate::create(W.B, Parameter, Decoration::Volatile);
    else if (Qualifier == "restrict")
      OpDecorate::create(W.B, Parameter, Decoration::FuncParamAttr,
                         {FunctionParameterAttribute::NoAlias});
}

/// An optimizer that removes a parameter does not update such a list, and
/// nothing tells which entry is stale.
static const MDNode *listForParameters(const Function &F, StringRef Kind) {
  const MDNode *List = F.getMetadata(Kind);
  return List && List->getNumOperands() == F.arg_size() ? List : nullptr;
}

SmallVector<Id> FunctionDeclarer::writeHeader(const Function &F) {
  auto [Result, Type] = get(F);
  OpFunction::create(W.B, Result, Type->returnType(), controlOf(F),
                     Type->result());
  W.name(Result, F);
  if (!W.EntryPoints.contains(F))
    writeLinkage(W, F, Result);
  writeAttributes(W, Result, F.getAttributes().getRetAttrs());
  writeIndirectReference(W, F, Result);

  SmallVector<Id> Parameters;
  for (auto [Parameter, Ty] : zip(F.args(), Type->parameters())) {
    Parameters.push_back(OpFunctionParameter::create(W.B, Ty));
    decorateParameter(Parameter, Parameters.back());
  }

  const MDNode *Names = nullptr;
  if (F.hasMetadata()) {
    Names = listForParameters(F, "kernel_arg_name");
    const MDNode *Qualifiers = listForParameters(F, "kernel_arg_type_qual");
    const MDNode *Lists = listForParameters(F, "spirv.ParameterDecorations");
    for (auto [At, Parameter] : enumerate(Parameters)) {
      if (F.getArg(At)->getType()->isPointerTy())
        writeQualifiers(W, Parameter, textAt(Qualifiers, At));
      writeDecorationList(W, Parameter, nodeAt(Lists, At));
    }
    writeDecorationList(W, Result, F.getMetadata(W.DecorationsKind));
    writeClusterAttributes(W, F, Result);
    writeFPGAAttributes(W, F, Result, Parameters);
  }
  writeVectorCompute(W, F, Result, Parameters);
  for (auto [At, Parameter] : enumerate(Parameters)) {
    StringRef Name = textAt(Names, At);
    W.name(Parameter, Name.empty() ? F.getArg(At)->getName() : Name);
  }
  return Parameters;
}

} // namespace SPIRV
