//===- Reflected.cpp - The interface of a shader that has reflection ------===//

#include "Interfaces/Describe/Describe.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Extensions/ClspvReflection.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

namespace {

constexpr uint64_t MostCopiedBytes = 1 << 26;

struct ItemRule {
  ReflectionOp Instruction;
  ItemKind Kind;
  /// This counts only if the instruction has a binding.
  DescriptorType Bound = DescriptorType::StorageBuffer;
};

using R = ReflectionOp;
using D = DescriptorType;

constexpr ItemRule Rules[] = {
    {R::ArgumentPointerPushConstant, ItemKind::Pointer},
    {R::ArgumentPointerUniform, ItemKind::Pointer, D::UniformBuffer},
    {R::ArgumentPodPushConstant, ItemKind::Value},
    {R::ArgumentPodUniform, ItemKind::Value, D::UniformBuffer},
    {R::ArgumentPodStorageBuffer, ItemKind::Value},
    {R::ArgumentWorkgroup, ItemKind::Local},
    {R::ArgumentStorageBuffer, ItemKind::Buffer},
    {R::ArgumentUniform, ItemKind::Buffer, D::UniformBuffer},
    {R::ArgumentSampledImage, ItemKind::Image, D::SampledImage},
    {R::ArgumentStorageImage, ItemKind::Image, D::StorageImage},
    {R::ArgumentUniformTexelBuffer, ItemKind::Image, D::UniformTexelBuffer},
    {R::ArgumentStorageTexelBuffer, ItemKind::Image, D::StorageTexelBuffer},
    {R::ArgumentSampler, ItemKind::Sampler, D::Sampler},
    {R::LiteralSampler, ItemKind::Sampler, D::Sampler},
    {R::ImageArgumentInfoChannelOrderPushConstant, ItemKind::ChannelOrder},
    {R::ImageArgumentInfoChannelOrderUniform, ItemKind::ChannelOrder,
     D::UniformBuffer},
    {R::ImageArgumentInfoChannelDataTypePushConstant,
     ItemKind::ChannelDataType},
    {R::ImageArgumentInfoChannelDataTypeUniform, ItemKind::ChannelDataType,
     D::UniformBuffer},
    {R::NormalizedSamplerMaskPushConstant, ItemKind::SamplerMask},
    {R::PushConstantGlobalOffset, ItemKind::GlobalOffset},
    {R::SpecConstantGlobalOffset, ItemKind::GlobalOffset},
    {R::PushConstantGlobalSize, ItemKind::GlobalSize},
    {R::PushConstantEnqueuedLocalSize, ItemKind::EnqueuedGroupSize},
    {R::PushConstantNumWorkgroups, ItemKind::GroupCount},
    {R::PushConstantRegionOffset, ItemKind::RegionOffset},
    {R::PushConstantRegionGroupOffset, ItemKind::RegionGroupOffset},
    {R::SpecConstantWorkgroupSize, ItemKind::GroupSize},
    {R::SpecConstantWorkDim, ItemKind::Dimensions},
    {R::SpecConstantSubgroupMaxSize, ItemKind::SubgroupSize},
    {R::ConstantDataPointerPushConstant, ItemKind::Constants},
    {R::ConstantDataStorageBuffer, ItemKind::Constants},
    {R::ConstantDataUniform, ItemKind::Constants, D::UniformBuffer},
    {R::ProgramScopeVariablePointerPushConstant, ItemKind::Variables},
    {R::ProgramScopeVariablesStorageBuffer, ItemKind::Variables},
    {R::PrintfBufferPointerPushConstant, ItemKind::PrintfBuffer},
    {R::PrintfBufferStorageBuffer, ItemKind::PrintfBuffer}};

class ReflectionDescriber {
public:
  ReflectionDescriber(const SPIRVModule &M, ModuleInterface &Out)
      : M(M), Out(Out) {}

  Error add(const OpReflection &I) {
    switch (I.kind()) {
    case R::Kernel:
      addKernel(I);
      break;
    case R::PropertyRequiredWorkgroupSize:
      kernelOf(I)->RequiredGroupSize = numbers(I, I.Extent);
      break;
    case R::ProgramScopeVariablePointerRelocation:
      Out.Relocations.push_back(
          {*I.number(M, I.Offset), *I.number(M, I.Pointee)});
      break;
    case R::PrintfInfo:
      Out.PrintfRecords.push_back({*I.number(M, I.PrintfId),
                                   text(I, I.Text).str(), numbers(I, I.Size)});
      break;
    default:
      for (const ItemRule &Rule : Rules)
        if (Rule.Instruction == I.kind())
          addItem(I, Rule);
    }
    // A small module could otherwise ask for one long string again and again.
    if (CopiedBytes > MostCopiedBytes)
      return invalid("the strings of the reflection add up to more than " +
                     Twine(MostCopiedBytes) + " bytes");
    return Error::success();
  }

private:
  std::vector<uint32_t> numbers(const OpReflection &I,
                                OpReflection::Role Wanted) const {
    SmallVector<Word, 3> All = I.numbers(M, Wanted);
    return {All.begin(), All.end()};
  }

  StringRef text(const OpReflection &I, OpReflection::Role Wanted) {
    StringRef Text = I.text(M, Wanted);
    CopiedBytes += Text.size();
    return Text;
  }

  KernelInterface *kernelOf(const OpReflection &I) {
    Id Kernel = I.idOf(I.Kernel);
    return Kernel ? &Out.Kernels[Positions.lookup(Kernel)] : nullptr;
  }

  void addKernel(const OpReflection &I) {
    Positions[I.result()] = Out.Kernels.size();
    KernelInterface &Kernel = Out.Kernels.emplace_back();
    Kernel.Name = text(I, I.Name);
    Kernel.ArgumentCount = I.number(M, I.ArgumentCount).value_or(0);
    Kernel.MayPrint = I.number(M, I.Flags).value_or(0) & I.MayUsePrintf;
  }

  void addItem(const OpReflection &I, const ItemRule &Rule) {
    KernelInterface *Kernel = kernelOf(I);
    InterfaceItem &Item = (Kernel ? Kernel->Items : Out.Items).emplace_back();
    Item.Kind = Rule.Kind;
    Item.Argument = I.number(M, I.Ordinal);
    // Before version 5, the set does not count a kernel's arguments.
    if (Item.Argument)
      Kernel->ArgumentCount =
          std::max(Kernel->ArgumentCount, SaturatingAdd(*Item.Argument, 1U));
    if (const OpReflection *Info = I.related(M, I.Info)) {
      Item.Name = text(*Info, I.Name);
      Item.Type = text(*Info, I.Text);
    }
    if (std::optional<Word> Set = I.number(M, I.Set))
      Item.Bound = {Rule.Bound, *Set, *I.number(M, I.Binding)};
    Item.Offset = I.number(M, I.Offset);
    Item.Size = I.number(M, I.Size);
    Item.SpecIds = numbers(I, I.SpecId);
    Item.ElementSize = I.number(M, I.ElementSize);
    Item.Mask = I.number(M, I.Mask);
    Item.Data = fromHex(text(I, I.Data));
    Item.BufferSize =
        I.idOf(I.Data) ? Item.Data.size() : I.number(M, I.BufferSize);
  }

  const SPIRVModule &M;
  ModuleInterface &Out;
  /// This gives the index in Out.Kernels for each Kernel instruction.
  DenseMap<Id, size_t> Positions;
  uint64_t CopiedBytes = 0;
};

} // namespace

Error describeReflection(const SPIRVModule &M, ModuleInterface &Interface) {
  Expected<std::vector<const OpReflection *>> All = OpReflection::allIn(M);
  if (!All)
    return All.takeError();
  ReflectionDescriber Describer(M, Interface);
  for (const OpReflection *I : *All)
    if (Error E = Describer.add(*I))
      return E;
  return Error::success();
}

} // namespace SPIRV
