//===- Kernels.cpp - The interface of an OpenCL module --------------------===//

#include "IR/Editing.h"
#include "IR/Metadata.h"
#include "Interfaces/Describe/Describe.h"
#include "Interfaces/Inspect/Causes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/Entries.h"
#include "SPIRV/KernelBodies.h"
#include "SPIRV/ReadableName.h"
#include "SPIRVReader/InputChecks.h"
#include "SPIRVReader/Reader.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static InterfaceItem describeArgument(const Argument &Parameter) {
  const Function &F = *Parameter.getParent();
  unsigned At = Parameter.getArgNo();
  auto Text = [&](StringRef List) { return textAt(F.getMetadata(List), At); };
  InterfaceItem Item;
  Item.Argument = At;
  Item.Name = Text("kernel_arg_name").str();
  Item.Type = Text("kernel_arg_type").str();

  Type *Ty = Parameter.getType();
  if (Ty->isPointerTy() && !Parameter.hasByValAttr()) {
    unsigned Space =
        wordAt(F.getMetadata("kernel_arg_addr_space"), At).value_or(0);
    Item.Kind =
        Space == AddressSpace::Local ? ItemKind::Local : ItemKind::Pointer;
    Item.Type.insert(0, Space == AddressSpace::Local      ? "local "
                        : Space == AddressSpace::Constant ? "constant "
                                                          : "global ");
  } else if (Ty->isTargetExtTy()) {
    std::optional<Op> Opcode = opaqueOpcodeOf(Ty);
    Item.Kind = Opcode == Op::TypeImage     ? ItemKind::Image
                : Opcode == Op::TypeSampler ? ItemKind::Sampler
                                            : ItemKind::Value;
    if (StringRef Access = Text("kernel_arg_access_qual"); Access != "none")
      Item.Type.insert(0, Access.str() + " ");
  } else if (Type *Held =
                 Parameter.hasByValAttr() ? Parameter.getParamByValType() : Ty;
             Held->isSized()) {
    Item.Size = std::min<uint64_t>(F.getDataLayout().getTypeAllocSize(Held),
                                   UINT32_MAX);
  }
  return Item;
}

static KernelInterface describeKernel(const Function &F) {
  KernelInterface Kernel;
  Kernel.Name = F.getName().str();
  Kernel.ArgumentCount = F.arg_size();
  for (const Argument &Parameter : F.args())
    Kernel.Items.push_back(describeArgument(Parameter));
  if (const MDNode *Size = F.getMetadata("reqd_work_group_size"))
    for (unsigned Axis : {0, 1, 2})
      Kernel.RequiredGroupSize.push_back(wordAt(Size, Axis).value_or(1));
  return Kernel;
}

static bool isPrintf(const SPIRVModule &M, const Inst &I) {
  const auto *Extended = dyn_cast<OpExtInst>(&I);
  const auto *Set = M.find<OpExtInstImport>(Extended ? Extended->set() : 0);
  return Set && Set->set() == InstructionSet::OpenCL &&
         Extended->instruction() == Word(OpenCLStd::Printf);
}

/// Returns the names of the kernels whose call trees hold a printf.
static StringSet<> findPrintingKernels(const SPIRVModule &M) {
  DenseMap<Id, SmallVector<Id, 2>> Callers;
  SetVector<Id> Printing;
  for (const InstList &Code : M.Functions)
    for (const Inst *I : Code)
      if (const auto *Call = dyn_cast<OpFunctionCall>(I))
        Callers[Call->callee()].push_back(Code.front()->result());
      else if (isPrintf(M, *I))
        Printing.insert(Code.front()->result());
  for (size_t At = 0; At < Printing.size(); ++At)
    Printing.set_union(Callers[Printing[At]]);
  StringSet<> Names;
  for (const Inst *I : M.section(Section::EntryPoints))
    if (const auto *Entry = dyn_cast<OpEntryPoint>(I);
        Entry && Printing.contains(Entry->function()))
      Names.insert(Entry->name());
  return Names;
}

static void listSymbols(const SPIRVModule &M, ModuleInterface &Interface) {
  auto Add = [](std::vector<LinkedSymbol> &List, const Inst *Definition,
                StringRef Name) {
    // Such a function belongs to the kernel of that name.
    if (Definition && !Name.starts_with(KernelBodyPrefix))
      List.push_back(
          {Name.str(), readableName(Name), isa<OpFunction>(Definition)});
  };
  for (const Inst *I : M.section(Section::Annotations))
    if (const auto *Linkage = dyn_cast<LinkageDecoration>(I);
        Linkage && Linkage->linkage() != LinkageType::Import)
      Add(Interface.Exports, M.find(Linkage->target()), Linkage->name());
  for (auto [Import, Name] : findImports(M)) {
    Name.consume_front(KernelBodyPrefix);
    Add(Interface.Imports, Import, Name);
  }
}

Error describeKernels(const SPIRVModule &M, const TranslatorOpts &Opts,
                      ModuleInterface &Interface) {
  if (isShader(M))
    return Error::success();
  listSymbols(M, Interface);
  if (M.section(Section::EntryPoints).empty())
    return Error::success();

  // The reader knows the arguments' layout, and older producers' wrappers.
  TranslatorOpts WithNames = Opts;
  WithNames.enableGenArgNameMD();
  WithNames.setPreserveOCLKernelArgTypeMetadataThroughString(true);
  LLVMContext Context;
  Expected<std::unique_ptr<Module>> IR = readModule(Context, M, WithNames, {});
  if (!IR)
    return IR.takeError();
  StringSet<> Printing = findPrintingKernels(M);
  for (const Function &F : **IR)
    if (isKernel(F) && !F.isDeclaration())
      Interface.Kernels.emplace_back(describeKernel(F)).MayPrint =
          Printing.contains(F.getName());
  return Error::success();
}

} // namespace SPIRV
