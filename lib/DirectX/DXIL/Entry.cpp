//===- Entry.cpp - The shader's entry, and what its passes share ----------===//

#include "DirectX/DXIL/Entry.h"

#include "IR/Editing.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {

Expected<GroupSize> parseGroupSize(StringRef Text) {
  SmallVector<StringRef> Parts;
  Text.split(Parts, Text.contains('x') ? 'x' : ',');
  GroupSize Size = {1, 1, 1};
  bool IsValid = Parts.size() <= Size.size();
  for (auto [Part, Threads] : zip(Parts, Size))
    IsValid &= !Part.getAsInteger(10, Threads) && Threads > 0;
  if (!IsValid)
    return refusal("'" + Text + "' is not a group size, such as 64 or 8,8,1");
  return Size;
}

/// The functions that are marked as kernels. Failing that, as in Taichi's
/// modules, those that are visible and that nothing calls.
static SmallVector<Function *> findEntryPoints(Module &M) {
  SmallVector<Function *> Marked, Uncalled;
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    if (F.hasKernelCallingConv() || F.hasFnAttribute("hlsl.shader"))
      Marked.push_back(&F);
    else if (F.use_empty() && !F.isDiscardableIfUnused())
      Uncalled.push_back(&F);
  }
  return Marked.empty() ? Uncalled : Marked;
}

static Expected<Function *> chooseKernel(Module &M, StringRef Name) {
  if (Function *Named = M.getFunction(Name); Named && !Named->isDeclaration())
    return Named;
  SmallVector<Function *> Kernels = findEntryPoints(M);
  if (Kernels.empty())
    return refusal("the module has no kernel");
  if (Name.empty() && Kernels.size() == 1)
    return Kernels[0];
  std::string Names =
      join(map_range(Kernels, [](Function *F) { return F->getName(); }), ", ");
  if (Name.empty())
    return refusal("choose one of the kernels with --kernel: " + Names);
  return refusal("there is no kernel '" + Name + "'; the module has: " + Names);
}

Expected<Function *> isolateKernel(Module &M, const Options &Opts) {
  Expected<Function *> Kernel = chooseKernel(M, Opts.Kernel);
  if (!Kernel)
    return Kernel;
  if (!(*Kernel)->getReturnType()->isVoidTy() || (*Kernel)->isVarArg())
    return refusal("a kernel returns void, and has a fixed list of parameters");
  if (GlobalVariable *Constructors = M.getNamedGlobal("llvm.global_ctors");
      Constructors && Constructors->getValueType()->getArrayNumElements())
    return refusal("a shader cannot have global constructors");
  for (GlobalVariable &List : make_early_inc_range(M.globals()))
    if (List.hasAppendingLinkage() && List.use_empty())
      List.eraseFromParent();
  for (GlobalValue &Symbol : M.global_values()) {
    if (auto *Object = dyn_cast<GlobalObject>(&Symbol))
      Object->setComdat(nullptr);
    if (!Symbol.isDeclaration())
      Symbol.setLinkage(&Symbol == *Kernel ? GlobalValue::ExternalLinkage
                                           : GlobalValue::InternalLinkage);
  }
  if (Error E = runPasses(M, "globaldce"))
    return E;
  return Kernel;
}

static std::string spelling(const GroupSize &Size) {
  return (Twine(Size[0]) + "," + Twine(Size[1]) + "," + Twine(Size[2])).str();
}

static Expected<std::optional<GroupSize>> requiredSize(const Function &Kernel) {
  if (Attribute Set = Kernel.getFnAttribute("hlsl.numthreads"); Set.isValid())
    return parseGroupSize(Set.getValueAsString());
  MDNode *Required = Kernel.getMetadata("reqd_work_group_size");
  if (!Required)
    return std::nullopt;
  GroupSize Size = {1, 1, 1};
  for (auto [Operand, Threads] : zip(Required->operands(), Size)) {
    auto *Number = mdconst::dyn_extract_or_null<ConstantInt>(Operand);
    Threads = Number ? Number->getLimitedValue(UINT32_MAX) : 0;
  }
  return Size;
}

static Expected<GroupSize> chooseGroupSize(const Function &Kernel,
                                           const Options &Opts) {
  Expected<std::optional<GroupSize>> Required = requiredSize(Kernel);
  if (!Required)
    return Required.takeError();
  std::string Name = ("kernel '" + Kernel.getName() + "'").str();
  if (!*Required && !Opts.Threads)
    return refusal(Name + " has no reqd_work_group_size; give --group-size");
  GroupSize Size = Opts.Threads ? *Opts.Threads : **Required;
  if (Required->value_or(Size) != Size)
    return refusal(Name + " requires the group size " + spelling(**Required) +
                   ", not " + spelling(Size));
  if (is_contained(Size, 0u) || Size[2] > 64 ||
      SaturatingMultiply(SaturatingMultiply(Size[0], Size[1]), Size[2]) > 1024)
    return refusal(Name + " has the group size " + spelling(Size) +
                   "; Direct3D takes from 1 to 1024 threads, and 64 along z");
  return Size;
}

Expected<GroupSize> markAsShader(Function &Kernel, const Options &Opts) {
  Expected<GroupSize> Size = chooseGroupSize(Kernel, Opts);
  if (!Size)
    return Size;
  Kernel.addFnAttr("hlsl.shader", "compute");
  Kernel.addFnAttr("hlsl.numthreads", spelling(*Size));
  Module &M = *Kernel.getParent();
  // The layout gives addresses their meaning, and so stays until they are gone.
  // Left empty, it would follow the new triple when the module is next read.
  if (M.getDataLayout().isDefault())
    M.setDataLayout("e-i64:64");
  M.setTargetTriple(Triple("dxilv1.3-pc-shadermodel6.3-compute"));
  return Size;
}

Error cannotExpress(const Instruction &I, const Twine &Why) {
  std::string Text;
  raw_string_ostream OS(Text);
  if (const DILocation *Source = I.getDebugLoc())
    OS << Source->getFilename() << ':' << Source->getLine() << ": ";
  OS << "in '" << I.getFunction()->getName() << "': " << Why << '\n' << I;
  return refusal(Text);
}

SmallVector<Instruction *, 2> copyForEachCase(Instruction &I, Value *Selector,
                                              ArrayRef<uint32_t> Cases) {
  if (Cases.size() == 1)
    return {&I};
  BasicBlock *Before = I.getParent(), *After = Before->splitBasicBlock(&I);
  IRBuilder<> B(&I);
  PHINode *Result = I.getType()->isVoidTy()
                        ? nullptr
                        : B.CreatePHI(I.getType(), Cases.size());
  SmallVector<Instruction *, 2> Copies;
  while (Copies.size() < Cases.size()) {
    B.SetInsertPoint(
        BasicBlock::Create(I.getContext(), "", Before->getParent(), After));
    Copies.push_back(B.Insert(I.clone()));
    B.CreateBr(After);
    if (Result)
      Result->addIncoming(Copies.back(), B.GetInsertBlock());
  }
  Before->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Before);
  SwitchInst *Switch = B.CreateSwitch(Selector, Copies.back()->getParent());
  for (auto [Case, Copy] : zip(Cases.drop_back(), Copies))
    Switch->addCase(B.getInt32(Case), Copy->getParent());
  replace(I, Result);
  return Copies;
}

CallInst *createHandle(IRBuilderBase &B, Type *Handle, uint32_t Register,
                       StringRef Name) {
  return B.CreateIntrinsic(Intrinsic::dx_resource_handlefrombinding, Handle,
                           {B.getInt32(0), B.getInt32(Register), B.getInt32(1),
                            B.getInt32(0),
                            B.CreateGlobalString(Name, Name + ".str")});
}

} // namespace SPIRV::DXIL
