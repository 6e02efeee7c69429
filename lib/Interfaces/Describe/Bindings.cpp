//===- Bindings.cpp - Which argument each descriptor of a shader becomes --===//

#include "Interfaces/Describe/Describe.h"

#include "IR/Metadata.h"
#include "Mapping/Bindings.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/Entries.h"
#include "SPIRVReader/Reader.h"

using namespace llvm;

namespace SPIRV {

static ItemKind kindOfArgument(const Type *Ty) {
  if (Ty->isTargetExtTy())
    return ImageShape::of(Ty) ? ItemKind::Image : ItemKind::Sampler;
  return Ty->isPointerTy() ? ItemKind::Buffer : ItemKind::BufferSize;
}

static InterfaceItem describeArgument(const Argument &Parameter) {
  const Function &Kernel = *Parameter.getParent();
  unsigned At = Parameter.getArgNo();
  InterfaceItem Item;
  Item.Kind = ItemKind::PushConstants;
  Item.Argument = At;
  Item.Name = Parameter.getName();
  Item.Type = textAt(Kernel.getMetadata("kernel_arg_type"), At);
  const MDNode *Origin = nodeAt(Kernel.getMetadata(BindingsKind), At);
  const StringLiteral *Name = find(DescriptorNames, textAt(Origin, 0));
  if (Name != std::end(DescriptorNames)) {
    Item.Kind = kindOfArgument(Parameter.getType());
    Item.Bound = {DescriptorType(Name - DescriptorNames), *wordAt(Origin, 1),
                  *wordAt(Origin, 2)};
    Item.Element = wordAt(Origin, 3);
  }
  return Item;
}

Error describeBindings(const SPIRVModule &M, const TranslatorOpts &Opts,
                       ModuleInterface &Interface) {
  if (none_of(M.section(Section::EntryPoints), [](const Inst *I) {
        const auto *Entry = dyn_cast<OpEntryPoint>(I);
        return Entry && Entry->model() == ExecutionModel::GLCompute;
      }))
    return Error::success();
  LLVMContext Context;
  Expected<std::unique_ptr<Module>> Read = readModule(Context, M, Opts, {});
  if (!Read)
    return Read.takeError();
  for (const Function &F : **Read) {
    if (!F.hasMetadata(BindingsKind))
      continue;
    KernelInterface &Kernel = Interface.Kernels.emplace_back();
    Kernel.Name = F.getName();
    Kernel.ArgumentCount = F.arg_size();
    for (unsigned Axis = 0; Axis < 3; ++Axis)
      Kernel.RequiredGroupSize.push_back(
          *wordAt(F.getMetadata("reqd_work_group_size"), Axis));
    append_range(Kernel.Items, map_range(F.args(), describeArgument));
  }
  return Error::success();
}

} // namespace SPIRV
