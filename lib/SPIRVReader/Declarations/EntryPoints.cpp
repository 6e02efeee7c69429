//===- EntryPoints.cpp - Entry points -------------------------------------===//

#include "SPIRVReader/Declarations/EntryPoints.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/NonSemantic.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Declarations/Functions.h"
#include "SPIRVReader/Declarations/Linkage.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace SPIRV {

/// Returns the function to which \p Code passes its parameters, if that is all
/// it does.
static Id forwardedCallee(ReaderState &R, const InstList &Code) {
  SmallVector<Id> Parameters;
  Id Callee = 0;
  for (const Inst *I : drop_end(drop_begin(Code))) {
    const auto *Call = dyn_cast<OpFunctionCall>(I);
    if (isa<OpFunctionParameter>(I))
      Parameters.push_back(I->result());
    else if (Call && !Callee && Call->arguments() == ArrayRef(Parameters))
      Callee = Call->callee();
    else if (I->opcode() == Op::Return)
      return Callee;
    else if (!isa<OpLabel>(I) && !isNonSemantic(R.In, *I))
      break;
  }
  return 0;
}

Error findEntryPoints(ReaderState &R) {
  DenseMap<Id, const InstList *> Bodies;
  for (const InstList &Code : R.In.Functions)
    if (hasBody(Code))
      Bodies[Code.front()->result()] = &Code;

  DenseMap<Id, unsigned> Names;
  for (const Inst *I : R.In.section(Section::EntryPoints)) {
    const auto *Entry = dyn_cast<OpEntryPoint>(I);
    if (!Entry)
      return atInst(invalid("the entry point depends on a condition"), *I);
    if (!Bodies.contains(Entry->function()) ||
        !R.In.findTypeOf<OpTypeVoid>(Entry->function()))
      return atInst(invalid("the entry point '" + Entry->name() +
                            "' is not a function that is defined here and "
                            "returns void"),
                    *I);
    R.Kernels.push_back({Entry, Entry->function()});
    ++Names[Entry->function()];
  }

  auto SignatureOf = [&](Id F) {
    return R.In.find<OpFunction>(F)->signature();
  };
  for (KernelEntryPoint &Kernel : R.Kernels) {
    if (Names[Kernel.Body] != 1)
      continue;
    Id Callee = forwardedCallee(R, *Bodies[Kernel.Body]);
    if (Bodies.contains(Callee) &&
        SignatureOf(Callee) == SignatureOf(Kernel.Body) &&
        SymbolLinkage::of(R, Callee, true).Name == Kernel.Entry->name() &&
        Names.try_emplace(Callee, 1).second)
      Kernel.Body = Callee;
  }
  return Error::success();
}

static Function *copyHeader(Function &F, GlobalValue::LinkageTypes Linkage) {
  Function *Copy = Function::Create(F.getFunctionType(), Linkage,
                                    F.getAddressSpace(), "", F.getParent());
  Copy->setAttributes(F.getAttributes());
  for (auto [Old, New] : zip(F.args(), Copy->args()))
    New.setName(Old.getName());
  return Copy;
}

static void forwardTo(ReaderState &R, Function &Caller, Function &Callee) {
  R.B.SetInsertPoint(BasicBlock::Create(R.Context, "", &Caller));
  R.B.SetCurrentDebugLocation({});
  SmallVector<Value *> Arguments(make_pointer_range(Caller.args()));
  emitDirectCall(R, Callee, Arguments);
  R.B.CreateRetVoid();
}

static bool isCall(const Use &U) {
  const auto *Call = dyn_cast<CallInst>(U.getUser());
  return Call && Call->isCallee(&U);
}

static void moveBodyOut(ReaderState &R, Function &Kernel) {
  Function *Body = copyHeader(Kernel, GlobalValue::InternalLinkage);
  Body->setName(Kernel.getName() + ".body");
  Body->setCallingConv(CallingConv::SPIR_FUNC);
  Body->splice(Body->begin(), &Kernel);
  for (auto [Old, New] : zip(Kernel.args(), Body->args()))
    Old.replaceAllUsesWith(&New);
  Body->setSubprogram(Kernel.getSubprogram());
  Kernel.setSubprogram(nullptr);
  for (Use &U : make_early_inc_range(Kernel.uses())) {
    if (!isCall(U))
      continue;
    cast<CallInst>(U.getUser())->setCallingConv(CallingConv::SPIR_FUNC);
    U.set(Body);
  }
  forwardTo(R, Kernel, *Body);
}

static Error addName(ReaderState &R, Function &Kernel, StringRef Name) {
  if (Error E = R.charge(Kernel.arg_size()))
    return E;
  Function *Wrapper = copyHeader(Kernel, GlobalValue::ExternalLinkage);
  Wrapper->setCallingConv(CallingConv::SPIR_KERNEL);
  Wrapper->copyMetadata(&Kernel, 0);
  Wrapper->setSubprogram(nullptr);
  forwardTo(R, *Wrapper, Kernel);
  return nameSymbol(R, *Wrapper, Name);
}

Error wrapCalledKernels(ReaderState &R) {
  SmallVector<Function *> Distinct;
  DenseSet<Id> Seen;
  for (const KernelEntryPoint &Kernel : R.Kernels) {
    Function *F = R.findFunction(Kernel.Body);
    if (Seen.insert(Kernel.Body).second)
      Distinct.push_back(F);
    else if (Error E = addName(R, *F, Kernel.Entry->name()))
      return atInst(std::move(E), *Kernel.Entry);
  }
  for (Function *Kernel : Distinct)
    if (any_of(Kernel->uses(), isCall))
      moveBodyOut(R, *Kernel);
  return Error::success();
}

} // namespace SPIRV
