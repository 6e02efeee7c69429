//===- Parsing.cpp - The JSON of clinfo and vulkaninfo --------------------===//

#include "SPIRV/Device/Report.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRVBridgeDevice.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace SPIRV {

/// The name of a platform starts in this way.
static constexpr std::pair<StringLiteral, StringLiteral> Drivers[] = {
    {"Portable Computing Language", "driver_pocl"},
    {"Intel(R) OpenCL", "driver_intel"},
    {"rusticl", "driver_rusticl"}};

static Error unusable(const Twine &Reason, const Twine &Flag = "") {
  Diagnostic Problem = diagnose(ErrorCode::Requires, Reason);
  Problem.Flag = Flag.str();
  return makeError(std::move(Problem));
}

/// Returns null unless \p Path leads through objects.
static const json::Value *at(const json::Value *From,
                             std::initializer_list<StringRef> Path) {
  for (StringRef Key : Path) {
    const json::Object *Members = From ? From->getAsObject() : nullptr;
    From = Members ? Members->get(Key) : nullptr;
  }
  return From;
}

static ArrayRef<json::Value> listOf(const json::Value *V) {
  const json::Array *List = V ? V->getAsArray() : nullptr;
  return List ? ArrayRef(List->data(), List->size()) : ArrayRef<json::Value>();
}

static StringRef textOf(const json::Value *V) {
  return V ? V->getAsString().value_or("").trim() : "";
}

static uint64_t numberOf(const json::Value *V) {
  return V ? V->getAsUINT64().value_or(0) : 0;
}

static void readExtents(const json::Value *V, DeviceLimits &Limits) {
  for (auto [Extent, Given] : zip(Limits.GroupExtents, listOf(V)))
    Extent = numberOf(&Given);
}

/// Adds the words of each string, and each key whose value is true, a number
/// other than zero, or something that has a version.
static void gatherWords(const json::Value *V, DeviceReport &Report) {
  Report.add(textOf(V));
  for (const json::Value &Element : listOf(V))
    gatherWords(&Element, Report);
  if (const json::Object *Members = V ? V->getAsObject() : nullptr)
    for (const auto &[Key, Member] : *Members) {
      if (Member.getAsBoolean() == true || numberOf(&Member) ||
          at(&Member, {"version"}))
        Report.Words.insert(StringRef(Key));
      gatherWords(&Member, Report);
    }
}

static DeviceReport readOpenCLDevice(const json::Value &Info,
                                     StringRef Platform) {
  auto Get = [&](StringRef Key) { return at(&Info, {Key}); };
  DeviceReport Report;
  Report.Name = textOf(Get("CL_DEVICE_NAME")).str();
  gatherWords(&Info, Report);
  StringRef Version = textOf(Get("CL_DEVICE_VERSION"));
  if (Version.starts_with("OpenCL 2."))
    Report.add(Version.starts_with("OpenCL 2.2") ? "OpenCL_2 OpenCL_2.2"
                                                 : "OpenCL_2");
  for (auto [Start, Driver] : Drivers)
    if (Platform.starts_with(Start))
      Report.add(Driver);

  DeviceLimits &Limits = Report.Limits;
  Limits.LocalMemory = numberOf(Get("CL_DEVICE_LOCAL_MEM_SIZE"));
  Limits.GroupSize = numberOf(Get("CL_DEVICE_MAX_WORK_GROUP_SIZE"));
  readExtents(Get("CL_DEVICE_MAX_WORK_ITEM_SIZES"), Limits);
  Limits.VariableSize = numberOf(Get("CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE"));
  Limits.AddressBits = numberOf(Get("CL_DEVICE_ADDRESS_BITS"));
  // PoCL, which takes any size, counts from zero.
  ArrayRef<json::Value> Sizes = listOf(Get("CL_DEVICE_SUB_GROUP_SIZES_INTEL"));
  if (!Sizes.empty() && numberOf(&Sizes.front()))
    for (const json::Value &Size : Sizes)
      Limits.SubGroupSizes.push_back(numberOf(&Size));
  return Report;
}

static DeviceReport readVulkanDevice(const json::Value &Info) {
  const json::Value *Core =
      at(&Info, {"properties", "VkPhysicalDeviceProperties"});
  DeviceReport Report;
  Report.Name = textOf(at(Core, {"deviceName"})).str();
  for (StringRef Part : {"extensions", "features", "properties"})
    gatherWords(at(&Info, {Part}), Report);
  // This is VK_API_VERSION_MINOR.
  uint64_t Minor = numberOf(at(Core, {"apiVersion"})) >> 12 & 0x3FF;
  for (uint64_t Reached = 0; Reached <= Minor; ++Reached)
    Report.add("Vulkan_1." + utostr(Reached));

  auto Limit = [&](StringRef Key) { return at(Core, {"limits", Key}); };
  Report.Limits.LocalMemory = numberOf(Limit("maxComputeSharedMemorySize"));
  Report.Limits.GroupSize = numberOf(Limit("maxComputeWorkGroupInvocations"));
  readExtents(Limit("maxComputeWorkGroupSize"), Report.Limits);
  return Report;
}

static std::vector<DeviceReport> readDevices(const json::Value &Root) {
  std::vector<DeviceReport> Reports;
  if (const json::Value *Info = at(&Root, {"capabilities", "device"}))
    if (at(Info, {"properties", "VkPhysicalDeviceProperties"}))
      Reports.push_back(readVulkanDevice(*Info));
  for (auto [Platform, Devices] :
       zip(listOf(at(&Root, {"platforms"})), listOf(at(&Root, {"devices"}))))
    for (const json::Value &Info : listOf(at(&Devices, {"online"})))
      if (at(&Info, {"CL_DEVICE_VERSION"}))
        Reports.push_back(readOpenCLDevice(
            Info, textOf(at(&Platform, {"CL_PLATFORM_NAME"}))));
  return Reports;
}

/// LLVM's parser recurses without a bound.
static bool nestsTooDeeply(StringRef Text) {
  constexpr int DeepestNesting = 64;
  int Depth = 0;
  bool IsInString = false;
  for (size_t At = 0; At < Text.size() && Depth <= DeepestNesting; ++At) {
    char Next = Text[At];
    IsInString ^= Next == '"';
    if (IsInString)
      At += Next == '\\';
    else
      Depth += (Next == '[' || Next == '{') - (Next == ']' || Next == '}');
  }
  return Depth > DeepestNesting;
}

static Expected<json::Value> parseJSON(StringRef Text) {
  // PowerShell saves a program's output as UTF-16.
  std::string Converted;
  if (ArrayRef<char> Bytes(Text.data(), Text.size());
      hasUTF16ByteOrderMark(Bytes) &&
      convertUTF16ToUTF8String(Bytes, Converted))
    Text = Converted;
  Text.consume_front("\xEF\xBB\xBF");
  if (nestsTooDeeply(Text))
    return unusable("the JSON is nested too deeply");
  Expected<json::Value> Root =
      json::parse(json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text));
  if (!Root)
    return unusable("it is not JSON: " + toString(Root.takeError()),
                    "clinfo --json or vulkaninfo --json");
  return Root;
}

Expected<std::shared_ptr<const Device>>
parseDevice(StringRef Text, std::optional<unsigned> Index) {
  Expected<json::Value> Root = parseJSON(Text);
  if (!Root)
    return Root.takeError();
  std::vector<DeviceReport> Reports = readDevices(*Root);
  if (Reports.empty())
    return unusable("it describes no device",
                    "clinfo --json or vulkaninfo --json");
  if (Index ? *Index < Reports.size() : Reports.size() == 1)
    return deriveDevice(std::move(Reports[Index.value_or(0)]));
  std::string Choices;
  for (auto [Number, Report] : enumerate(Reports))
    Choices += "\n  " + utostr(Number) + ": " + Report.Name;
  return unusable("it describes these devices:" + Choices,
                  "--spirv-device-index to choose one");
}

} // namespace SPIRV
