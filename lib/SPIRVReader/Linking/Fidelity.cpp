//===- Fidelity.cpp - Keeps the details that only a link needs ------------===//

#include "SPIRVReader/Linking/Fidelity.h"

#include "Mapping/Calls/OperationInst.h"
#include "Mapping/Linking/LinkedIR.h"
#include "SPIRVReader/Declarations/Decorations.h"
#include "SPIRVReader/Declarations/Functions.h"
#include "SPIRVReader/Declarations/KernelMetadata.h"
#include "SPIRVReader/Declarations/Linkage.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

static void addCallees(SetVector<Function *> &Functions) {
  for (size_t At = 0; At < Functions.size(); ++At)
    for (Instruction &I : instructions(Functions[At]))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && Call->getCalledFunction())
        Functions.insert(Call->getCalledFunction());
}

/// SPIR-V forbids contraction for a kernel, and LLVM allows it for an
/// instruction.
static Error keepContraction(ReaderState &R) {
  SetVector<Function *> Strict, Relaxed;
  for (const Inst *I : R.In.section(Section::ExecutionModes)) {
    const auto &Mode = *cast<OpExecutionMode>(I);
    Function *Kernel = R.findFunction(Mode.function());
    // These defaults have become flags already.
    if (Mode.mode() == ExecutionMode::FPFastMathDefault && Kernel)
      Strict.insert(Kernel);
    if (Mode.mode() != ExecutionMode::ContractionOff || !Kernel)
      continue;
    Strict.insert(Kernel);
    if (Error E = keepExecutionMode(R, Mode, *Kernel))
      return E;
  }
  for (const KernelEntryPoint &Kernel : R.Kernels)
    if (Function *F = R.findFunction(Kernel.Body); !Strict.contains(F))
      Relaxed.insert(F);
  if (Relaxed.empty())
    return Error::success();
  addCallees(Strict);
  addCallees(Relaxed);
  for (Function *F : Relaxed)
    if (!Strict.contains(F))
      for (Instruction &I : instructions(F))
        if (isa<BinaryOperator>(I) && isa<FPMathOperator>(I))
          I.setHasAllowContract(true);
  return Error::success();
}

/// Returns whether the writer accepts \p Whole unchanged. It rewrites a
/// flexible array member, for example, wherever code uses it.
static bool isWritable(Type *Whole, SmallPtrSetImpl<Type *> &Writable) {
  SmallSetVector<Type *, 8> Parts;
  Parts.insert(Whole);
  for (size_t At = 0; At < Parts.size(); ++At) {
    Type *Part = Parts[At];
    if (Part->isArrayTy() && Part->getArrayNumElements() == 0)
      return false;
    if (!Writable.contains(Part))
      Parts.insert(Part->subtype_begin(), Part->subtype_end());
  }
  Writable.insert(Parts.begin(), Parts.end());
  return true;
}

static void keepParameterTypes(ReaderState &R) {
  // The reader makes up the names that a module does not give.
  StringSet<> Given;
  for (const Inst *I : R.In.section(Section::Sources))
    if (const auto *String = dyn_cast<OpString>(I);
        String && String->text().starts_with("kernel_arg_type"))
      Given.insert(String->text().split('.').first);

  DenseSet<Id> Kernels;
  for (const KernelEntryPoint &Kernel : R.Kernels)
    Kernels.insert(Kernel.Body);
  SmallPtrSet<Type *, 8> Writable;
  for (const InstList &Code : R.In.Functions) {
    if (!Kernels.contains(Code.front()->result()))
      continue;
    Function &F = *R.findFunction(Code.front()->result());
    SmallVector<Metadata *> Pointees;
    for (Id Parameter : parametersOf(Code)) {
      Type *Pointee = R.findPointee(R.In.typeOf(Parameter));
      Pointees.push_back(
          Pointee && Pointee->isSized() && isWritable(Pointee, Writable)
              ? ConstantAsMetadata::get(PoisonValue::get(Pointee))
              : nullptr);
    }
    F.setMetadata(LinkedIR::Pointees, MDNode::get(R.Context, Pointees));
    for (StringRef Kind : {"kernel_arg_type", "kernel_arg_type_qual"})
      if (!Given.contains(Kind))
        F.setMetadata(Kind, nullptr);
  }
}

/// Other producers mark the instances of a kernel template in this way.
static void keepLinkOnceKernels(ReaderState &R) {
  for (const KernelEntryPoint &Kernel : R.Kernels)
    if (SymbolLinkage::of(R, Kernel.Body, /*IsDefined=*/true).Linkage ==
        GlobalValue::LinkOnceODRLinkage)
      R.findFunction(Kernel.Body)->setLinkage(GlobalValue::WeakODRLinkage);
}

static void keepTexelSigns(ReaderState &R) {
  for (Function &F : R.Out) {
    std::optional<Operation> What = OperationInst::declaredBy(&F);
    if (What &&
        is_contained({Op::ImageRead, Op::ImageSampleExplicitLod}, What->Opcode))
      for (User *Next : F.users())
        if (auto *Call = dyn_cast<CallInst>(Next))
          Call->addFnAttr(Attribute::get(R.Context, LinkedIR::SignInOperands));
  }
}

/// Friendly IR lists the decorations of everything but functions.
static Error keepFunctionDecorations(ReaderState &R) {
  for (const InstList &Code : R.In.Functions) {
    Id Result = Code.front()->result();
    Function *F = R.findFunction(Result);
    SmallVector<Metadata *> Rows;
    for (const OpDecorate *Decorate : decorationsOf(R.In, Result)) {
      if (!F || Decorate->opcode() == Op::DecorateId ||
          is_contained(
              {Decoration::LinkageAttributes, Decoration::FuncParamAttr},
              Decorate->kind()))
        continue;
      SmallVector<Metadata *> Parts;
      if (Error E = operandsAsMetadata(R, *Decorate, 1, Parts))
        return E;
      Rows.push_back(MDNode::get(R.Context, Parts));
    }
    if (!Rows.empty())
      F->setMetadata("spirv.Decorations", MDNode::get(R.Context, Rows));
  }
  return Error::success();
}

Error keepWhatIRWouldLose(ReaderState &R) {
  if (Error E = keepFunctionDecorations(R))
    return E;
  keepTexelSigns(R);
  keepLinkOnceKernels(R);
  keepParameterTypes(R);
  return keepContraction(R);
}

} // namespace SPIRV
