//===- LLVMSPIRVOpts.h - Options for both directions of translation -------===//

#ifndef LLVMSPIRVOPTS_H
#define LLVMSPIRVOPTS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace llvm {
class IntrinsicInst;
} // namespace llvm

namespace SPIRV {
/// What one device supports. SPIRVBridgeDevice.h makes these.
struct Device;
} // namespace SPIRV

#pragma GCC visibility push(default)

namespace SPIRV {

/// A SPIR-V version, as the module header holds it.
enum class VersionNumber : uint32_t {
  SPIRV_1_0 = 0x00010000,
  SPIRV_1_1 = 0x00010100,
  SPIRV_1_2 = 0x00010200,
  SPIRV_1_3 = 0x00010300,
  SPIRV_1_4 = 0x00010400,
  SPIRV_1_5 = 0x00010500,
  SPIRV_1_6 = 0x00010600,
  MinimumVersion = SPIRV_1_0,
  MaximumVersion = SPIRV_1_6
};

inline constexpr bool isSPIRVVersionKnown(VersionNumber Version) {
  return Version >= VersionNumber::MinimumVersion &&
         Version <= VersionNumber::MaximumVersion &&
         (static_cast<uint32_t>(Version) & 0xFF) == 0;
}

/// "1.0" to "1.6", or "unknown".
inline constexpr std::string_view formatVersionNumber(uint32_t Version) {
  if (!isSPIRVVersionKnown(static_cast<VersionNumber>(Version)))
    return "unknown";
  constexpr std::string_view Names[] = {"1.0", "1.1", "1.2", "1.3",
                                        "1.4", "1.5", "1.6"};
  return Names[(Version >> 8) & 0xFF];
}

enum class ExtensionID : uint32_t {
  First,
#define EXT(Name) Name,
#include "LLVMSPIRVExtensions.inc"
#undef EXT
  Last
};

enum class ExtInst : uint32_t { None, OpenCL };

/// How the reader spells builtins.
enum class BIsRepresentation : uint32_t { OpenCL12, OpenCL20, SPIRVFriendlyIR };

enum class FPContractMode : uint32_t { On, Off, Fast };

enum class DebugInfoEIS : uint32_t {
  SPIRV_Debug,
  OpenCL_DebugInfo_100,
  NonSemantic_Shader_DebugInfo_100,
  NonSemantic_Shader_DebugInfo_200
};

/// Whether the reader gives builtin variables as calls or as globals.
enum class BuiltinFormat : uint32_t { Function, Global };

/// What a pointer in address space 0 points to: private memory, as in OpenCL C,
/// or any memory, as in C, Rust and Julia.
enum class DefaultAddressSpace : uint32_t { Private, Generic };

/// The interface that is to run a module.
enum class TargetAPI : uint32_t { OpenCL, Vulkan_1_2, Vulkan_1_3, Vulkan_1_4 };

/// What llvm-spirv does after an error. The library always returns it.
enum class SPIRVDbgErrorHandlingKinds { Abort, Exit, Ignore };

/// The address spaces that the reader gives, unless they are mapped.
enum SPIRAddressSpace : uint32_t {
  SPIRAS_Private,
  SPIRAS_Global,
  SPIRAS_Constant,
  SPIRAS_Local,
  SPIRAS_Generic,
  SPIRAS_GlobalDevice,
  SPIRAS_GlobalHost,
  SPIRAS_Input,
  SPIRAS_Output,
  SPIRAS_CodeSectionINTEL,
  SPIRAS_Count
};

/// The LLVM address space for each SPIRAddressSpace.
using AddrSpaceMap = std::array<uint32_t, SPIRAS_Count>;

class TranslatorOpts {
public:
  /// An empty optional means that no choice was made.
  using ExtensionsStatusMap = std::map<ExtensionID, std::optional<bool>>;
  using ArgList = llvm::SmallVector<llvm::StringRef, 4>;

  TranslatorOpts() = default;
  TranslatorOpts(VersionNumber Max, const ExtensionsStatusMap &Map = {})
      : MaxVersion(Max), Extensions(Map) {}

  /// Writing: fit the output to a device, or to none. It chooses the target,
  /// version, extensions and debug info, unless their own setters do.
  void setDevice(std::shared_ptr<const Device> Wanted);
  const Device *getDevice() const { return OfDevice.Description.get(); }

  /// The newest version that is written or accepted.
  void setMaxVersion(VersionNumber Max) { MaxVersion = Max; }
  VersionNumber getMaxVersion() const {
    return MaxVersion.value_or(
        OfDevice.MaxVersion.value_or(VersionNumber::MaximumVersion));
  }
  /// Whether the caller or the device has named that version. Only then may a
  /// hint, such as nsw, raise the version of a module that is written.
  bool isMaxVersionNamed() const { return MaxVersion || OfDevice.MaxVersion; }
  bool isAllowedToUseVersion(VersionNumber Version) const {
    return Version <= getMaxVersion();
  }

  /// Allows or forbids one extension. One that was forbidden stays so.
  void setAllowedToUseExtension(ExtensionID Extension, bool Allow = true);
  /// Allows every extension, overriding earlier refusals. Those that few
  /// drivers read are still avoided, unless they are also allowed by name.
  void enableAllExtensions();
  /// Forgets all earlier choices, and allows no extension, not even those of
  /// the device.
  void disableAllExtensions();
  bool isAllowedToUseExtension(ExtensionID Extension) const;
  bool isExtensionAllowedByName(ExtensionID Extension) const;
  std::vector<std::string>
  getAllowedSPIRVExtensionNames(std::function<bool(ExtensionID)> &Filter) const;

  /// Writing: promote allocas to values first.
  void setMemToRegEnabled(bool Enable) { MemToReg = Enable; }
  bool isSPIRVMemToRegEnabled() const { return MemToReg; }

  /// Carry attributes and metadata as non-semantic instructions.
  void setPreserveAuxData(bool Enable) { AuxData = Enable; }
  bool preserveAuxData() const { return AuxData; }

  /// Reading: give kernels !kernel_arg_name.
  void setGenKernelArgNameMDEnabled(bool Enable) { ArgNames = Enable; }
  void enableGenArgNameMD() { ArgNames = true; }
  bool isGenArgNameMDEnabled() const { return ArgNames; }

  /// Reading: the bit pattern of the specialization constant \p SpecId.
  void setSpecConst(uint32_t SpecId, uint64_t Bits) {
    SpecConstants[SpecId] = Bits;
  }
  bool getSpecializationConstant(uint32_t SpecId, uint64_t &Bits) const;

  /// Reading: only the entry points and exported functions with these names,
  /// the module's constructors and destructors, and whatever they reach. An
  /// empty list reads everything.
  void setFunctionsToRead(std::vector<std::string> Names) {
    FunctionsToRead = std::move(Names);
  }
  const std::vector<std::string> &getFunctionsToRead() const {
    return FunctionsToRead;
  }

  /// Writing: choosing a set also turns the replacement of llvm.fmuladd off.
  void setExtInst(ExtInst Set) {
    PreferredSet = Set;
    FMulAddAsMad = false;
  }
  ExtInst getExtInst() const { return PreferredSet; }

  void setDesiredBIsRepresentation(BIsRepresentation Choice) {
    Builtins = Choice;
  }
  BIsRepresentation getDesiredBIsRepresentation() const { return Builtins; }

  /// Writing: On infers ContractionOff, Off always sets it, Fast never does.
  void setFPContractMode(FPContractMode Mode) { Contraction = Mode; }
  FPContractMode getFPContractMode() const { return Contraction; }

  /// Writing: unknown intrinsics with these prefixes become imports. An empty
  /// prefix matches all.
  void setSPIRVAllowUnknownIntrinsics(ArgList Prefixes) {
    IntrinsicPrefixes.emplace(Prefixes.begin(), Prefixes.end());
  }
  bool isSPIRVAllowUnknownIntrinsicsEnabled() const {
    return IntrinsicPrefixes.has_value();
  }
  bool isUnknownIntrinsicAllowed(llvm::IntrinsicInst *Call) const;
  bool isUnknownIntrinsicAllowed(llvm::StringRef Name) const;

  /// Writing: allow DWARF operations that the debug specifications lack.
  void setAllowExtraDIExpressionsEnabled(bool Allow) {
    ExtraExpressions = Allow;
  }
  bool allowExtraDIExpressions() const { return ExtraExpressions; }

  void setDebugInfoEIS(DebugInfoEIS Set) { DebugSet = Set; }
  DebugInfoEIS getDebugInfoEIS() const {
    return DebugSet.value_or(
        OfDevice.DebugSet.value_or(DebugInfoEIS::OpenCL_DebugInfo_100));
  }
  /// Whether no set was chosen, and the device reads none.
  bool omitsDebugInfo() const {
    return !DebugSet && getDevice() && !OfDevice.DebugSet;
  }

  /// Writing: keep to the debug info that spirv-val accepts, which is less than
  /// the specifications allow. This is the default unless extra DIExpressions,
  /// which spirv-val refuses, are asked for.
  void setStrictDebugInfo(bool Strict) { StrictDebugInfo = Strict; }
  bool isStrictDebugInfo() const {
    return StrictDebugInfo.value_or(!ExtraExpressions);
  }

  /// Writing: llvm.fmuladd becomes mad, not a multiplication and an addition.
  void setReplaceLLVMFmulAddWithOpenCLMad(bool Enable) {
    FMulAddAsMad = Enable;
  }
  bool shouldReplaceLLVMFmulAddWithOpenCLMad() const { return FMulAddAsMad; }

  /// Carry the source spelling of kernel argument types in OpStrings.
  void setPreserveOCLKernelArgTypeMetadataThroughString(bool Enable) {
    ArgTypeStrings = Enable;
  }
  bool shouldPreserveOCLKernelArgTypeMetadataThroughString() const {
    return ArgTypeStrings;
  }

  /// Give the CodeSectionINTEL storage class an address space of its own.
  void setEmitFunctionPtrAddrSpace(bool Enable) { CodeAddressSpace = Enable; }
  bool shouldEmitFunctionPtrAddrSpace() const { return CodeAddressSpace; }

  void setBuiltinFormat(BuiltinFormat Format) { BuiltinVariables = Format; }
  BuiltinFormat getBuiltinFormat() const { return BuiltinVariables; }

  /// Reading: the LLVM address space to give in place of each of SPIR's.
  void setAddrSpaceMap(AddrSpaceMap Map) { Spaces = Map; }
  /// Returns null until a map is set.
  const AddrSpaceMap *getAddrSpaceMap() const {
    return Spaces ? &*Spaces : nullptr;
  }
  uint32_t mapAddrSpace(uint32_t Space) const {
    return Spaces && Space < SPIRAS_Count ? (*Spaces)[Space] : Space;
  }

  /// Reading: the address space of functions; by default the private one.
  void setFunctionProgramAddrSpace(uint32_t Space) { ProgramSpace = Space; }
  uint32_t getFunctionProgramAddrSpace() const {
    return ProgramSpace.value_or(mapAddrSpace(SPIRAS_Private));
  }

  /// Under every kind, the library returns its errors and the process goes on.
  void setErrorHandlingKind(SPIRVDbgErrorHandlingKinds Kind) { OnError = Kind; }
  SPIRVDbgErrorHandlingKinds getErrorHandlingKind() const { return OnError; }

  /// Writing: the meaning of address space 0.
  void setDefaultAddressSpace(DefaultAddressSpace Meaning) {
    SpaceZero = Meaning;
  }
  DefaultAddressSpace getDefaultAddressSpace() const { return SpaceZero; }

  /// Writing: no other module is linked in later. What no kernel reaches is
  /// dropped, and function pointers need no extension.
  void setWholeProgram(bool Enable) { WholeProgram = Enable; }
  bool isWholeProgram() const { return WholeProgram || isForVulkan(); }

  /// Writing: for Vulkan, the kernels of a whole program become compute
  /// shaders.
  void setTarget(TargetAPI Choice) { API = Choice; }
  TargetAPI getTarget() const { return API.value_or(OfDevice.API); }
  bool isForVulkan() const { return getTarget() != TargetAPI::OpenCL; }

  /// Writing for Vulkan: the file of libclc's SPIR-V build. An empty path
  /// stands for the one that was found when this library was built.
  void setMathLibrary(std::string Path) { MathLibrary = std::move(Path); }
  const std::string &getMathLibrary() const { return MathLibrary; }

  /// Writing: hand the work to LLVM's own SPIR-V back end.
  void setUseLLVMTarget(bool Enable) { UseBackEnd = Enable; }
  bool getUseLLVMTarget() const { return UseBackEnd; }

  /// \name Reading: the device for which function variants are resolved.
  /// An unset number or an empty list matches everything.
  /// @{
  void setFnVarSpecEnable(bool Enable) { Variants.Enabled = Enable; }
  bool getFnVarSpecEnable() const { return Variants.Enabled; }
  void setFnVarCategory(uint32_t Category) { Variants.Category = Category; }
  std::optional<uint32_t> getFnVarCategory() const { return Variants.Category; }
  void setFnVarFamily(uint32_t Family) { Variants.Family = Family; }
  std::optional<uint32_t> getFnVarFamily() const { return Variants.Family; }
  void setFnVarArch(uint32_t Arch) { Variants.Arch = Arch; }
  std::optional<uint32_t> getFnVarArch() const { return Variants.Arch; }
  void setFnVarTarget(uint32_t Target) { Variants.Target = Target; }
  std::optional<uint32_t> getFnVarTarget() const { return Variants.Target; }
  void setFnVarFeatures(std::vector<uint32_t> Features) {
    Variants.Features = std::move(Features);
  }
  std::vector<uint32_t> getFnVarFeatures() const { return Variants.Features; }
  void setFnVarCapabilities(std::vector<uint32_t> Capabilities) {
    Variants.Capabilities = std::move(Capabilities);
  }
  std::vector<uint32_t> getFnVarCapabilities() const {
    return Variants.Capabilities;
  }
  void setFnVarSpvOut(std::string Path) { Variants.Output = std::move(Path); }
  std::string getFnVarSpvOut() const { return Variants.Output; }
  /// An architecture needs a family, a family a category, features a target.
  bool validateFnVarOpts() const;
  /// @}

private:
  struct VariantSelection {
    bool Enabled = false;
    std::optional<uint32_t> Category, Family, Arch, Target;
    std::vector<uint32_t> Features, Capabilities;
    std::string Output;
  };

  /// These hold where the caller has made no choice.
  struct DeviceChoices {
    std::shared_ptr<const Device> Description;
    TargetAPI API = TargetAPI::OpenCL;
    std::optional<VersionNumber> MaxVersion;
    std::optional<DebugInfoEIS> DebugSet;
  };

  DeviceChoices OfDevice;
  std::optional<VersionNumber> MaxVersion;
  ExtensionsStatusMap Extensions;
  std::map<uint32_t, uint64_t> SpecConstants;
  std::optional<std::vector<std::string>> IntrinsicPrefixes;
  std::vector<std::string> FunctionsToRead;
  std::string MathLibrary;
  VariantSelection Variants;
  std::optional<AddrSpaceMap> Spaces;
  std::optional<uint32_t> ProgramSpace;
  std::optional<TargetAPI> API;
  SPIRVDbgErrorHandlingKinds OnError = SPIRVDbgErrorHandlingKinds::Exit;
  ExtInst PreferredSet = ExtInst::None;
  BIsRepresentation Builtins = BIsRepresentation::OpenCL12;
  BuiltinFormat BuiltinVariables = BuiltinFormat::Function;
  FPContractMode Contraction = FPContractMode::On;
  std::optional<DebugInfoEIS> DebugSet;
  DefaultAddressSpace SpaceZero = DefaultAddressSpace::Private;
  bool AllExtensions = false;
  bool ArgNames = false;
  bool ArgTypeStrings = false;
  bool AuxData = false;
  bool CodeAddressSpace = false;
  bool DeviceExtensions = true;
  bool ExtraExpressions = false;
  bool FMulAddAsMad = true;
  bool MemToReg = false;
  std::optional<bool> StrictDebugInfo;
  bool UseBackEnd = false;
  bool WholeProgram = false;
};

} // namespace SPIRV

#pragma GCC visibility pop

#endif // LLVMSPIRVOPTS_H
