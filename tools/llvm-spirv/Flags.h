//===- Flags.h - Every flag, with its help text ---------------------------===//
//
// The flags are members, not globals, as one of them must wait until LLVM's
// flag of the same name is out of the way.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FLAGS_H
#define LLVM_SPIRV_FLAGS_H

#include "CommandLine.h"
#include "LLVMSPIRVOpts.h"

#include "llvm/Support/CommandLine.h"

namespace SPIRV::tool {

namespace cl = llvm::cl;

struct ModeFlags {
  cl::OptionCategory Group{"Files and modes"};
  cl::cat In{Group};

  cl::list<std::string> Inputs{cl::Positional, cl::desc("[input]"), In};
  cl::opt<std::string> Output{
      "o", cl::value_desc("file"), In,
      cl::desc("Output file, or - (default: the input with a new extension)")};
  cl::opt<bool> Read{"r", cl::desc("Translate SPIR-V to LLVM IR"), In};
  cl::opt<bool> Link{
      "link", In,
      cl::desc("Link SPIR-V and LLVM IR files into one SPIR-V module\n"
               "(default output: out.spv)")};
  cl::opt<bool> Regularize{
      "s", cl::desc("Only rewrite LLVM IR as writing would"), In};
  cl::opt<bool> TextIR{
      "S", cl::desc("With -r or -s, write textual IR, not bitcode"), In};
  cl::opt<bool> TextSPIRV{"spirv-text",
                          cl::desc("Write, or with -r read, .spt text"), In};
  cl::opt<bool> Disassemble{"spirv-tools-dis",
                            cl::desc("Write assembly, through spirv-dis"), In};
  cl::opt<bool> ToText{"to-text", cl::desc("Convert SPIR-V to .spt text"), In};
  cl::opt<bool> ToBinary{"to-binary", cl::desc("Convert .spt text to SPIR-V"),
                         In};
};

struct InspectionFlags {
  cl::OptionCategory Group{"Inspection"};
  cl::cat In{Group};

  cl::opt<bool> ListSpecConstants{
      "spec-const-info", In,
      cl::desc("List the specialization constants of a SPIR-V module")};
  cl::opt<bool> Report{
      "spirv-print-report", In,
      cl::desc("List what a SPIR-V module needs, and its kernels' interface")};
  cl::opt<ReportFormat> FormatOfReport{
      "spirv-report-format", In, cl::init(ReportFormat::Text),
      cl::desc("How that report is printed"),
      cl::values(clEnumValN(ReportFormat::Text, "text", "(default)"),
                 clEnumValN(ReportFormat::JSON, "json", ""))};
  cl::opt<bool> Validate{
      "validate", In,
      cl::desc("Run spirv-val on the SPIR-V that is written or read")};
  cl::opt<bool> Explain{
      "explain-requirements", In,
      cl::desc("Say what needs each version, capability and extension")};
  cl::opt<bool> VerifyRewrites{
      "spirv-verify-regularize-passes", In,
      cl::desc("Verify the IR again once it has been rewritten")};
  cl::opt<bool> Trace{"spirv-debug", In,
                      cl::desc("Print each step and the time it took")};
};

struct TargetFlags {
  cl::OptionCategory Group{"Options for both directions"};
  cl::cat In{Group};

  cl::opt<VersionNumber> MaxVersion{
      "spirv-max-version", In, cl::init(VersionNumber::MaximumVersion),
      cl::desc("The newest version to write or accept. Only with this option\n"
               "may a hint, such as nsw, raise the version"),
      cl::values(clEnumValN(VersionNumber::SPIRV_1_0, "1.0", ""),
                 clEnumValN(VersionNumber::SPIRV_1_1, "1.1", ""),
                 clEnumValN(VersionNumber::SPIRV_1_2, "1.2", ""),
                 clEnumValN(VersionNumber::SPIRV_1_3, "1.3", ""),
                 clEnumValN(VersionNumber::SPIRV_1_4, "1.4", ""),
                 clEnumValN(VersionNumber::SPIRV_1_5, "1.5", ""),
                 clEnumValN(VersionNumber::SPIRV_1_6, "1.6", "(default)"))};
  cl::list<std::string> Extensions{
      "spirv-ext", In, cl::CommaSeparated, cl::value_desc("+NAME,-NAME,..."),
      cl::desc("Allow or forbid extensions, in order; NAME may be 'all'\n"
               "(default: -all, and with -r +all)")};
  cl::opt<bool> AuxData{
      "spirv-preserve-auxdata", In,
      cl::desc("Carry attributes and metadata as non-semantic instructions")};
  cl::opt<bool> ArgTypeStrings{
      "preserve-ocl-kernel-arg-type-metadata-through-string", In,
      cl::desc("Carry the names of kernel argument types in OpStrings")};
  cl::opt<bool> CodeAddressSpace{
      "spirv-emit-function-ptr-addr-space", In,
      cl::desc("Give function pointers an address space of their own")};
};

struct ReadFlags {
  cl::OptionCategory Group{"Options for reading SPIR-V"};
  cl::cat In{Group};

  cl::opt<BIsRepresentation> Builtins{
      "spirv-target-env", In, cl::init(BIsRepresentation::OpenCL12),
      cl::desc("How builtins are spelled"),
      cl::values(
          clEnumValN(BIsRepresentation::OpenCL12, "CL1.2",
                     "OpenCL C 1.2 (default)"),
          clEnumValN(BIsRepresentation::OpenCL20, "CL2.0", "OpenCL C 2.0"),
          clEnumValN(BIsRepresentation::SPIRVFriendlyIR, "SPV-IR",
                     "__spirv_* calls"))};
  cl::opt<BuiltinFormat> BuiltinVariables{
      "spirv-builtin-format", In, cl::init(BuiltinFormat::Function),
      cl::desc("How builtin variables appear in SPV-IR"),
      cl::values(
          clEnumValN(BuiltinFormat::Function, "function", "Calls (default)"),
          clEnumValN(BuiltinFormat::Global, "global", "Global variables"))};
  cl::list<std::string> SpecConstants{
      "spec-const", In, cl::value_desc("\"id:type:value ...\""),
      cl::desc("Set specialization constants; the types are\n"
               "i1, i8, i16, i32, i64, f16, f32 and f64")};
  cl::opt<bool> ArgNames{"spirv-gen-kernel-arg-name-md", In,
                         cl::desc("Give kernels !kernel_arg_name")};
  cl::list<std::string> Functions{
      "spirv-functions", In, cl::CommaSeparated, cl::value_desc("name,..."),
      cl::desc("Read only these entry points or exported functions,\n"
               "and what they reach")};
};

struct WriteFlags {
  cl::OptionCategory Group{"Options for writing SPIR-V"};
  cl::cat In{Group};

  cl::opt<TargetAPI> API{
      "spirv-target", In, cl::init(TargetAPI::OpenCL),
      cl::desc("The interface that is to run the module"),
      cl::values(clEnumValN(TargetAPI::OpenCL, "opencl", "Kernels (default)"),
                 clEnumValN(TargetAPI::Vulkan_1_2, "vulkan1.2",
                            "Compute shaders, of a whole program"),
                 clEnumValN(TargetAPI::Vulkan_1_3, "vulkan1.3", ""),
                 clEnumValN(TargetAPI::Vulkan_1_4, "vulkan1.4", ""))};
  cl::list<std::string> UnknownIntrinsics{
      "spirv-allow-unknown-intrinsics",
      In,
      cl::CommaSeparated,
      cl::ValueOptional,
      cl::value_desc("prefix,..."),
      cl::desc("Import unknown intrinsics: all, or those with these prefixes")};
  cl::opt<DebugInfoEIS> DebugSet{
      "spirv-debug-info-version", In,
      cl::init(DebugInfoEIS::OpenCL_DebugInfo_100),
      cl::desc("The instruction set for debug info"),
      cl::values(clEnumValN(DebugInfoEIS::SPIRV_Debug, "legacy", "SPIRV.debug"),
                 clEnumValN(DebugInfoEIS::OpenCL_DebugInfo_100, "ocl-100",
                            "OpenCL.DebugInfo.100 (default)"),
                 clEnumValN(DebugInfoEIS::NonSemantic_Shader_DebugInfo_100,
                            "nonsemantic-shader-100",
                            "NonSemantic.Shader.DebugInfo.100"),
                 clEnumValN(DebugInfoEIS::NonSemantic_Shader_DebugInfo_200,
                            "nonsemantic-shader-200",
                            "NonSemantic.Shader.DebugInfo.200"))};
  cl::opt<bool> ExtraExpressions{
      "spirv-allow-extra-diexpressions", In,
      cl::desc("Allow DWARF operations that the debug specifications lack")};
  cl::opt<bool> StrictDebugInfo{
      "spirv-strict-debug-info", In,
      cl::desc("Keep to the debug info that spirv-val accepts (the default)")};
  cl::opt<FPContractMode> Contraction{
      "spirv-fp-contract", In, cl::init(FPContractMode::On),
      cl::desc("Whether drivers may fuse floating-point operations"),
      cl::values(clEnumValN(FPContractMode::On, "on",
                            "Where the IR allows it (default)"),
                 clEnumValN(FPContractMode::Off, "off", "Never"),
                 clEnumValN(FPContractMode::Fast, "fast", "Always"))};
  cl::opt<ExtInst> PreferredSet{
      "spirv-ext-inst", In, cl::init(ExtInst::None),
      cl::desc("The instruction set to prefer to emulation"),
      cl::values(clEnumValN(ExtInst::None, "none", "(default)"),
                 clEnumValN(ExtInst::OpenCL, "OpenCL.std", ""))};
  cl::opt<bool> FMulAddAsMad{
      "spirv-replace-fmuladd-with-ocl-mad", In, cl::init(true),
      cl::desc("Write llvm.fmuladd as mad (default: true)")};
  cl::opt<DefaultAddressSpace> SpaceZero{
      "spirv-default-address-space", In, cl::init(DefaultAddressSpace::Private),
      cl::desc("What a pointer in address space 0 points to"),
      cl::values(clEnumValN(DefaultAddressSpace::Private, "private",
                            "Private memory, as in OpenCL C (default)"),
                 clEnumValN(DefaultAddressSpace::Generic, "generic",
                            "Any memory, as in C, Rust and Julia"))};
  cl::opt<bool> WholeProgram{
      "spirv-whole-program", In,
      cl::desc("No module is linked in later: drop what no kernel reaches,\n"
               "and call through function pointers without an extension")};
  cl::opt<bool> MemToReg{"spirv-mem2reg", In,
                         cl::desc("Promote allocas to values first")};
  cl::opt<bool> UseBackEnd{"spirv-use-llvm-backend-target", In,
                           cl::desc("Ignored, with a warning")};
};

struct LinkFlags {
  cl::OptionCategory Group{"Options for linking, besides those for writing"};
  cl::cat In{Group};

  cl::opt<bool> CreateLibrary{
      "create-library", In,
      cl::desc("Let symbols stay undefined, and weak ones stay weak")};
  cl::opt<bool> AllowPartial{"allow-partial-linkage", In, cl::desc("The same")};
  /// spirv-link's flags for what needs no flag here.
  cl::opt<bool> AllowPointerMismatch{"allow-pointer-mismatch", cl::Hidden, In};
  cl::opt<bool> UseHighestVersion{"use-highest-version", cl::Hidden, In};
  cl::opt<bool> VerifyIds{"verify-ids", cl::Hidden, In};
  cl::opt<std::string> Environment{"target-env", cl::Hidden, In};
};

struct VariantFlags {
  cl::OptionCategory Group{"Options of SPV_INTEL_function_variants"};
  cl::cat In{Group};

  cl::opt<bool> Enable{"fnvar-spec-enable", In,
                       cl::desc("With -r, resolve variants for one device")};
  cl::opt<uint32_t> Category{"fnvar-category", In,
                             cl::desc("Its architecture category")};
  cl::opt<uint32_t> Family{"fnvar-family", In,
                           cl::desc("Its architecture family")};
  cl::opt<uint32_t> Arch{"fnvar-arch", In, cl::desc("Its architecture")};
  cl::opt<uint32_t> Target{"fnvar-target", In, cl::desc("Its target")};
  cl::list<uint32_t> Features{"fnvar-features", In, cl::CommaSeparated,
                              cl::desc("Its features (default: all)")};
  cl::list<uint32_t> Capabilities{"fnvar-capabilities", In, cl::CommaSeparated,
                                  cl::desc("Its capabilities (default: all)")};
  cl::opt<std::string> Output{"fnvar-spv-out", In, cl::value_desc("file"),
                              cl::desc("Also write the resolved SPIR-V")};
};

/// Switches for steps of the Khronos translator that are not optional here.
struct InertFlags {
  cl::opt<bool> LowerConstExpr{"spirv-lower-const-expr", cl::ReallyHidden};
  cl::opt<bool> EraseMetadata{"spirv-erase-cl-md", cl::ReallyHidden};
  cl::opt<bool> ExpandStep{"spirv-expand-step", cl::ReallyHidden};
};

struct Flags {
  ModeFlags Modes;
  InspectionFlags Inspection;
  TargetFlags Target;
  ReadFlags Reading;
  WriteFlags Writing;
  LinkFlags Linking;
  VariantFlags Variants;
  InertFlags Inert;
};

} // namespace SPIRV::tool

#endif // LLVM_SPIRV_FLAGS_H
