//===- host.cpp - Runs a kernel that was written for Vulkan ---------------===//
//
//   vulkan-host saxpy.spv saxpy 4 64 [10,20,30,40] [1,2,3,4] 2.0
//
// The module and the kernel are followed by the number of work-items, the size
// of a group, and the arguments: [1,2] is a buffer of floats, 2.0 a float, 2 an
// int, and local:64 that many bytes of local memory. The buffers are printed
// afterwards.
//
// describeInterface says where each value goes, so nothing here knows the
// kernel. For brevity the range has one axis, there are no images and no
// printf, and Vulkan's objects live until the process ends.
//
//===----------------------------------------------------------------------===//

#include "SPIRVBridgeInterface.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MemoryBuffer.h"

#include <vulkan/vulkan.h>

#include <cstring>
#include <map>

using namespace llvm;
using SPIRV::InterfaceItem, SPIRV::ItemKind, SPIRV::ModuleInterface;

// Most members of Vulkan's structures are meant to stay zero.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

[[noreturn]] static void fail(const Twine &Message) {
  errs() << "error: " << Message << '\n';
  std::exit(1);
}

#define CHECK(Call)                                                            \
  if (VkResult Status = Call)                                                  \
  fail(#Call " failed with status " + Twine(Status))

template <typename T> static std::string bytesOf(std::initializer_list<T> All) {
  return {reinterpret_cast<const char *>(All.begin()), All.size() * sizeof(T)};
}

namespace {

/// The host reads and writes a buffer in place.
struct Buffer {
  VkBuffer Handle;
  VkDeviceAddress Address;
  MutableArrayRef<char> Bytes;
};

class Device {
public:
  Device() {
    VkApplicationInfo Application{VK_STRUCTURE_TYPE_APPLICATION_INFO};
    Application.apiVersion = VK_API_VERSION_1_2;
    VkInstanceCreateInfo Info{VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
    Info.pApplicationInfo = &Application;
    VkInstance Instance;
    CHECK(vkCreateInstance(&Info, nullptr, &Instance));
    uint32_t Count = 1;
    if (vkEnumeratePhysicalDevices(Instance, &Count, &Physical) < 0 || !Count)
      fail("there is no Vulkan device");
    open();
  }

  Buffer createBuffer(StringRef Contents) const {
    VkBufferCreateInfo Info{VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO};
    // A uniform buffer is read in rows of 16 bytes.
    Info.size = alignTo(std::max<size_t>(Contents.size(), 1), 16);
    Info.usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                 VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
    Buffer Result{};
    CHECK(vkCreateBuffer(Handle, &Info, nullptr, &Result.Handle));
    VkDeviceMemory Memory = allocateFor(Result.Handle);
    CHECK(vkBindBufferMemory(Handle, Result.Handle, Memory, 0));
    void *Mapped;
    CHECK(vkMapMemory(Handle, Memory, 0, VK_WHOLE_SIZE, 0, &Mapped));
    Result.Bytes = {static_cast<char *>(Mapped), Contents.size()};
    copy(Contents, Result.Bytes.begin());
    VkBufferDeviceAddressInfo Query{
        VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, nullptr, Result.Handle};
    Result.Address = vkGetBufferDeviceAddress(Handle, &Query);
    return Result;
  }

  /// Runs the commands that \p Record adds, and waits for them.
  void run(function_ref<void(VkCommandBuffer)> Record) const {
    VkCommandPoolCreateInfo PoolInfo{VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                     nullptr, 0, Family};
    VkCommandPool Pool;
    CHECK(vkCreateCommandPool(Handle, &PoolInfo, nullptr, &Pool));
    VkCommandBufferAllocateInfo Info{
        VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, Pool,
        VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
    VkCommandBuffer Commands;
    CHECK(vkAllocateCommandBuffers(Handle, &Info, &Commands));
    VkCommandBufferBeginInfo Begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    CHECK(vkBeginCommandBuffer(Commands, &Begin));
    Record(Commands);
    VkMemoryBarrier ToHost{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                           VK_ACCESS_SHADER_WRITE_BIT, VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                         VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &ToHost, 0, nullptr,
                         0, nullptr);
    CHECK(vkEndCommandBuffer(Commands));

    VkQueue Queue;
    vkGetDeviceQueue(Handle, Family, 0, &Queue);
    VkSubmitInfo Batch{VK_STRUCTURE_TYPE_SUBMIT_INFO};
    Batch.commandBufferCount = 1;
    Batch.pCommandBuffers = &Commands;
    CHECK(vkQueueSubmit(Queue, 1, &Batch, VK_NULL_HANDLE));
    CHECK(vkQueueWaitIdle(Queue));
  }

  uint32_t subgroupSize() const {
    VkPhysicalDeviceSubgroupProperties Subgroups{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES};
    VkPhysicalDeviceProperties2 Properties{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &Subgroups};
    vkGetPhysicalDeviceProperties2(Physical, &Properties);
    return Subgroups.subgroupSize;
  }

  VkDevice Handle;

private:
  /// Every module needs bufferDeviceAddress and shaderInt64. What else one
  /// needs depends on its code, so this turns on all that the device has.
  void open() {
    VkPhysicalDeviceVulkan12Features Of12{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
    VkPhysicalDeviceVulkan11Features Of11{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, &Of12};
    VkPhysicalDeviceFeatures2 Features{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &Of11};
    vkGetPhysicalDeviceFeatures2(Physical, &Features);
    if (!Of12.bufferDeviceAddress || !Features.features.shaderInt64)
      fail("the device lacks buffer addresses or 64-bit integers");

    uint32_t Count = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(Physical, &Count, nullptr);
    std::vector<VkQueueFamilyProperties> Families(Count);
    vkGetPhysicalDeviceQueueFamilyProperties(Physical, &Count, Families.data());
    while (!(Families[Family].queueFlags & VK_QUEUE_COMPUTE_BIT))
      ++Family;
    float Priority = 1;
    VkDeviceQueueCreateInfo Queue{VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO};
    Queue.queueFamilyIndex = Family;
    Queue.queueCount = 1;
    Queue.pQueuePriorities = &Priority;

    // The reflection stays in the module, so the driver must tolerate it.
    const char *Extension = VK_KHR_SHADER_NON_SEMANTIC_INFO_EXTENSION_NAME;
    VkDeviceCreateInfo Info{VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, &Features};
    Info.queueCreateInfoCount = Info.enabledExtensionCount = 1;
    Info.pQueueCreateInfos = &Queue;
    Info.ppEnabledExtensionNames = &Extension;
    CHECK(vkCreateDevice(Physical, &Info, nullptr, &Handle));
  }

  VkDeviceMemory allocateFor(VkBuffer Target) const {
    VkMemoryRequirements Needs;
    vkGetBufferMemoryRequirements(Handle, Target, &Needs);
    VkPhysicalDeviceMemoryProperties Offers;
    vkGetPhysicalDeviceMemoryProperties(Physical, &Offers);
    // Vulkan promises that every buffer can have such memory.
    VkMemoryPropertyFlags Wanted = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
                                   VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    uint32_t Type = 0;
    while (!(Needs.memoryTypeBits >> Type & 1) ||
           (Offers.memoryTypes[Type].propertyFlags & Wanted) != Wanted)
      ++Type;
    VkMemoryAllocateFlagsInfo Flags{
        VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO, nullptr,
        VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    VkMemoryAllocateInfo Info{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, &Flags,
                              Needs.size, Type};
    VkDeviceMemory Memory;
    CHECK(vkAllocateMemory(Handle, &Info, nullptr, &Memory));
    return Memory;
  }

  VkPhysicalDevice Physical;
  uint32_t Family = 0;
};

/// An argument is a buffer, local memory or a value.
struct Argument {
  ItemKind Kind;
  std::string Bytes;
  Buffer Memory = {};
  uint32_t LocalSize = 0;
};

/// One dispatch has groups of one size.
struct Region {
  uint32_t FirstGroup, Groups, GroupSize;
};

class Launch {
public:
  Launch(const Device &GPU, StringRef Binary, StringRef Name,
         ArrayRef<Argument> Arguments, uint32_t WorkItems, uint32_t GroupSize)
      : GPU(GPU), Arguments(Arguments), WorkItems(WorkItems),
        GroupSize(GroupSize) {
    ModuleInterface Interface = ExitOnError()(SPIRV::describeInterface(Binary));
    auto Found = find_if(Interface.Kernels,
                         [&](auto &Next) { return Next.Name == Name; });
    if (Found == Interface.Kernels.end())
      fail("the module has no kernel " + Name);
    Kernel = *Found;
    if (Arguments.size() != Kernel.ArgumentCount)
      fail(Name + " takes " + Twine(Kernel.ArgumentCount) + " arguments");
    if (!Kernel.RequiredGroupSize.empty() &&
        (Kernel.RequiredGroupSize != std::vector<uint32_t>{GroupSize, 1, 1} ||
         WorkItems % GroupSize))
      fail(Name + " requires whole groups of another size");
    append_range(Kernel.Items, Interface.Items);
    createProgramData(Interface);
    createLayout();

    VkShaderModuleCreateInfo Info{
        VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, Binary.size(),
        reinterpret_cast<const uint32_t *>(Binary.data())};
    CHECK(vkCreateShaderModule(GPU.Handle, &Info, nullptr, &Shader));
  }

  /// Devices take only so many groups at once, and the last may be smaller.
  void record(VkCommandBuffer Commands) const {
    constexpr uint32_t MostGroups = 65535;
    uint32_t Whole = WorkItems / GroupSize;
    for (uint64_t First = 0; First < Whole; First += MostGroups)
      dispatch(Commands,
               {uint32_t(First), std::min<uint32_t>(MostGroups, Whole - First),
                GroupSize});
    if (WorkItems % GroupSize)
      dispatch(Commands, {Whole, 1, WorkItems % GroupSize});
  }

private:
  /// A host with several launches would keep these between them.
  void createProgramData(const ModuleInterface &Interface) {
    for (const InterfaceItem &Item : Interface.Items)
      if (Item.Kind == ItemKind::Constants || Item.Kind == ItemKind::Variables)
        ProgramData[Item.Kind] = GPU.createBuffer(Item.Data);
    for (auto [Pointer, Pointee] : Interface.Relocations) {
      const Buffer &Variables = ProgramData[ItemKind::Variables];
      copy(bytesOf({Variables.Address + Pointee}), &Variables.Bytes[Pointer]);
    }
  }

  /// Arguments that are too large for the push constants share one buffer.
  void createLayout() {
    std::string Block;
    VkDescriptorSetLayoutBinding Binding{0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                                         1, VK_SHADER_STAGE_COMPUTE_BIT};
    for (const InterfaceItem &Item : Kernel.Items) {
      if (!Item.Bound)
        continue;
      if (Item.Bound->Type != SPIRV::DescriptorType::UniformBuffer)
        fail("this host has no images or samplers");
      Binding.binding = Item.Bound->Binding;
      Block.resize(std::max<size_t>(Block.size(), *Item.Offset + *Item.Size));
      Block.replace(*Item.Offset, *Item.Size, valueOf(Item, {}));
    }
    VkDescriptorSetLayoutCreateInfo SetInfo{
        VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0,
        !Block.empty(), &Binding};
    VkDescriptorSetLayout SetLayout;
    CHECK(
        vkCreateDescriptorSetLayout(GPU.Handle, &SetInfo, nullptr, &SetLayout));
    VkPushConstantRange Pushed{VK_SHADER_STAGE_COMPUTE_BIT, 0,
                               Kernel.PushConstantSize};
    VkPipelineLayoutCreateInfo Info{
        VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO};
    Info.setLayoutCount = 1;
    Info.pSetLayouts = &SetLayout;
    Info.pushConstantRangeCount = Pushed.size != 0;
    Info.pPushConstantRanges = &Pushed;
    CHECK(vkCreatePipelineLayout(GPU.Handle, &Info, nullptr, &Layout));
    if (!Block.empty())
      bindUniformBuffer(SetLayout, Binding.binding, GPU.createBuffer(Block));
  }

  void bindUniformBuffer(VkDescriptorSetLayout SetLayout, uint32_t Binding,
                         const Buffer &Block) {
    VkDescriptorPoolSize Size{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1};
    VkDescriptorPoolCreateInfo PoolInfo{
        VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, 1, &Size};
    VkDescriptorPool Pool;
    CHECK(vkCreateDescriptorPool(GPU.Handle, &PoolInfo, nullptr, &Pool));
    VkDescriptorSetAllocateInfo Info{
        VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, Pool, 1,
        &SetLayout};
    CHECK(vkAllocateDescriptorSets(GPU.Handle, &Info, &Set));
    VkDescriptorBufferInfo Whole{Block.Handle, 0, VK_WHOLE_SIZE};
    VkWriteDescriptorSet Write{VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                               nullptr,
                               Set,
                               Binding,
                               0,
                               1,
                               Size.type};
    Write.pBufferInfo = &Whole;
    vkUpdateDescriptorSets(GPU.Handle, 1, &Write, 0, nullptr);
  }

  std::string argumentFor(const InterfaceItem &Item) const {
    const Argument &Given = Arguments[*Item.Argument];
    if (Given.Kind != Item.Kind || Given.Bytes.size() != Item.Size.value_or(0))
      fail("argument " + Twine(*Item.Argument) + " must be " + Item.Type);
    if (Item.Kind != ItemKind::Local)
      return Given.Bytes;
    return bytesOf({uint32_t(divideCeil(Given.LocalSize, *Item.ElementSize))});
  }

  std::string valueOf(const InterfaceItem &Item, Region Part) const {
    if (Item.Argument)
      return argumentFor(Item);
    switch (Item.Kind) {
    case ItemKind::GlobalOffset:
      return bytesOf({0U, 0U, 0U});
    case ItemKind::GlobalSize:
      return bytesOf({WorkItems, 1U, 1U});
    case ItemKind::EnqueuedGroupSize:
      return bytesOf({GroupSize, 1U, 1U});
    case ItemKind::GroupCount:
      return bytesOf({uint32_t(divideCeil(WorkItems, GroupSize)), 1U, 1U});
    case ItemKind::RegionOffset:
      return bytesOf({Part.FirstGroup * GroupSize, 0U, 0U});
    case ItemKind::RegionGroupOffset:
      return bytesOf({Part.FirstGroup, 0U, 0U});
    case ItemKind::GroupSize:
      return bytesOf({Part.GroupSize, 1U, 1U});
    case ItemKind::Dimensions:
      return bytesOf({1U});
    case ItemKind::SubgroupSize:
      return bytesOf({GPU.subgroupSize()});
    case ItemKind::Constants:
    case ItemKind::Variables:
      return bytesOf({ProgramData.at(Item.Kind).Address});
    default:
      fail("this host has no printf");
    }
  }

  VkPipeline createPipeline(Region Part) const {
    std::vector<VkSpecializationMapEntry> Entries;
    std::string Values;
    for (const InterfaceItem &Item : Kernel.Items) {
      for (uint32_t SpecId : Item.SpecIds)
        Entries.push_back({SpecId, uint32_t(4 * Entries.size()), 4});
      if (!Item.SpecIds.empty())
        Values += valueOf(Item, Part);
    }
    VkSpecializationInfo Constants{uint32_t(Entries.size()), Entries.data(),
                                   Values.size(), Values.data()};
    VkComputePipelineCreateInfo Info{
        VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO};
    Info.stage.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO;
    Info.stage.stage = VK_SHADER_STAGE_COMPUTE_BIT;
    Info.stage.module = Shader;
    Info.stage.pName = Kernel.Name.c_str();
    Info.stage.pSpecializationInfo = &Constants;
    Info.layout = Layout;
    VkPipeline Pipeline;
    CHECK(vkCreateComputePipelines(GPU.Handle, VK_NULL_HANDLE, 1, &Info,
                                   nullptr, &Pipeline));
    return Pipeline;
  }

  void dispatch(VkCommandBuffer Commands, Region Part) const {
    std::string Pushed(Kernel.PushConstantSize, 0);
    for (const InterfaceItem &Item : Kernel.Items)
      if (Item.Offset && !Item.Bound)
        Pushed.replace(*Item.Offset, *Item.Size, valueOf(Item, Part));
    VkPipelineBindPoint Compute = VK_PIPELINE_BIND_POINT_COMPUTE;
    vkCmdBindPipeline(Commands, Compute, createPipeline(Part));
    if (Set)
      vkCmdBindDescriptorSets(Commands, Compute, Layout, 0, 1, &Set, 0,
                              nullptr);
    if (!Pushed.empty())
      vkCmdPushConstants(Commands, Layout, VK_SHADER_STAGE_COMPUTE_BIT, 0,
                         Pushed.size(), Pushed.data());
    vkCmdDispatch(Commands, Part.Groups, 1, 1);
  }

  const Device &GPU;
  ArrayRef<Argument> Arguments;
  uint32_t WorkItems, GroupSize;
  SPIRV::KernelInterface Kernel;
  std::map<ItemKind, Buffer> ProgramData;
  VkShaderModule Shader;
  VkPipelineLayout Layout;
  VkDescriptorSet Set = VK_NULL_HANDLE;
};

} // namespace

static uint32_t parseCount(StringRef Text) {
  uint32_t Count = 0;
  if (!to_integer(Text, Count, 10) || !Count)
    fail("'" + Text + "' is no positive number");
  return Count;
}

static std::string parseFloat(StringRef Text) {
  float Number = 0;
  if (!to_float(Text, Number))
    fail("'" + Text + "' is no number");
  return bytesOf({Number});
}

static Argument parseArgument(const Device &GPU, StringRef Text) {
  if (Text.consume_front("local:"))
    return {ItemKind::Local, "", {}, parseCount(Text)};
  if (int32_t Number = 0; to_integer(Text, Number, 10))
    return {ItemKind::Value, bytesOf({Number})};
  if (!Text.consume_front("[") || !Text.consume_back("]"))
    return {ItemKind::Value, parseFloat(Text)};
  std::string Elements;
  for (StringRef Element : split(Text, ','))
    Elements += parseFloat(Element);
  Buffer Memory = GPU.createBuffer(Elements);
  return {ItemKind::Pointer, bytesOf({Memory.Address}), Memory};
}

int main(int Argc, char **Argv) {
  if (Argc < 5)
    fail("usage: vulkan-host MODULE KERNEL WORK-ITEMS GROUP-SIZE ARGUMENT...");
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Argv[1]);
  if (!File)
    fail(Argv[1] + (": " + File.getError().message()));

  Device GPU;
  std::vector<Argument> Arguments;
  for (StringRef Text : ArrayRef(Argv + 5, Argv + Argc))
    Arguments.push_back(parseArgument(GPU, Text));
  Launch Work(GPU, (*File)->getBuffer(), Argv[2], Arguments,
              parseCount(Argv[3]), parseCount(Argv[4]));
  GPU.run([&](VkCommandBuffer Commands) { Work.record(Commands); });

  for (auto [Position, Next] : enumerate(Arguments)) {
    if (Next.Kind != ItemKind::Pointer)
      continue;
    outs() << "arg" << Position << ':';
    for (size_t At = 0; At < Next.Memory.Bytes.size(); At += sizeof(float)) {
      float Element;
      std::memcpy(&Element, &Next.Memory.Bytes[At], sizeof(float));
      outs() << format(" %g", Element);
    }
    outs() << '\n';
  }
}
