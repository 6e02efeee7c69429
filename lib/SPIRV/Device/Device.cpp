//===- Device.cpp - What one device takes of SPIR-V -----------------------===//

#include "SPIRV/Device/Device.h"

#include "SPIRV/Diagnostics.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {

StringRef nameOf(Feature Optional) {
  // The rows are in the order of Feature.
  static constexpr StringLiteral Names[] = {"sub-groups",
                                            "work-group functions",
                                            "program-scope variables",
                                            "device-side enqueues",
                                            "writes to 3D images",
                                            "depth images",
                                            "multisampled images",
                                            "memory scopes across devices",
                                            "ordered atomics"};
  return Names[size_t(Optional)];
}

/// Users know these capabilities by other words.
static constexpr std::pair<Capability, StringLiteral> PlainNames[] = {
    {Capability::Float16, "halves"},
    {Capability::Float64, "doubles"},
    {Capability::GenericPointer, "generic pointers"},
    {Capability::Groups, "work-group and sub-group functions"},
    {Capability::ImageBasic, "images"},
    {Capability::ImageMipmap, "mipmaps"},
    {Capability::ImageReadWrite, "read-write images"},
    {Capability::Int8, "8-bit integers"},
    {Capability::Int16, "16-bit integers"},
    {Capability::Int64, "64-bit integers"},
    {Capability::Int64Atomics, "64-bit atomics"},
    {Capability::PhysicalStorageBufferAddresses, "buffer device addresses"},
    {Capability::Pipes, "pipes"}};

template <typename Table, typename Key>
static Support lookUp(const Device &Dev, const Table &Known,
                      const Key &Wanted) {
  auto Found = Known.find(Wanted);
  if (Found != Known.end())
    return Found->second ? Support::Yes : Support::No;
  return Dev.isForVulkan() ? Support::Unknown : Support::No;
}

Support Device::supportFor(Capability Wanted) const {
  return lookUp(*this, Capabilities, Wanted);
}

Support Device::supportFor(StringRef Extension) const {
  return lookUp(*this, Extensions, std::string_view(Extension));
}

void Device::add(Capability Provided) {
  Capabilities[Provided] = true;
  for (Capability Implied : tokenOf(Provided).capabilities())
    add(Implied);
}

Diagnostic Device::refuse(const Twine &Predicate) const {
  return diagnose(ErrorCode::Requires,
                  "the device '" + Name + "' " + Predicate);
}

Diagnostic Device::lacks(Capability Wanted) const {
  // All kinds of image come with the basic one.
  if (supportFor(Capability::ImageBasic) == Support::No && !isForVulkan() &&
      is_contained({Capability::Image1D, Capability::ImageBuffer,
                    Capability::ImageMipmap, Capability::ImageReadWrite,
                    Capability::LiteralSampler, Capability::Sampled1D,
                    Capability::SampledBuffer},
                   Wanted))
    Wanted = Capability::ImageBasic;
  for (auto [Known, Plain] : PlainNames)
    if (Known == Wanted)
      return refuse("lacks " + Plain + " (capability " + describe(Wanted) +
                    ")");
  return refuse("does not report the capability " + describe(Wanted));
}

Diagnostic Device::lacks(Feature Wanted) const {
  return refuse("lacks " + nameOf(Wanted));
}

} // namespace SPIRV
