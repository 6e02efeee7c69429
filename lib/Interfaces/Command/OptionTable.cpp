//===- OptionTable.cpp - The options of llvm-spirv ------------------------===//
//
// The words of a choice are in the order of the enumeration that they stand
// for.
//
//===----------------------------------------------------------------------===//

#include "Interfaces/Command/OptionTable.h"

using namespace llvm;

namespace SPIRV {

namespace {

template <typename Type> Type as(OptionValue V) {
  if constexpr (std::is_same_v<Type, std::string>)
    return V.Text.str();
  else
    return Type(V.Number);
}

template <typename Type>
void call(TranslatorOpts &Opts, void (TranslatorOpts::*Setter)(Type),
          OptionValue V) {
  (Opts.*Setter)(as<Type>(V));
}

template <auto Setter> void set(Draft &D, OptionValue V) {
  call(D.Opts, Setter, V);
}

template <auto Member> void assign(Draft &D, OptionValue V) {
  D.*Member = as<std::remove_reference_t<decltype(D.*Member)>>(V);
}

template <auto List> void append(Draft &D, OptionValue V) {
  (D.*List).push_back(V.Text.str());
}

template <typename Type>
std::vector<Type> with(std::vector<Type> List, OptionValue V) {
  List.push_back(as<Type>(V));
  return List;
}

void setMaxVersion(Draft &D, OptionValue V) {
  D.Opts.setMaxVersion(
      VersionNumber(uint32_t(VersionNumber::SPIRV_1_0) | V.Number << 8));
}

void setDebugSet(Draft &D, OptionValue V) {
  D.Opts.setDebugInfoEIS(DebugInfoEIS(V.Number));
  D.Link.KeepDebugFlavour = false;
}

void allowIntrinsics(Draft &D, OptionValue V) {
  D.IntrinsicPrefixes.push_back(V.Text.str());
  D.Opts.setSPIRVAllowUnknownIntrinsics(
      {D.IntrinsicPrefixes.begin(), D.IntrinsicPrefixes.end()});
}

void createLibrary(Draft &D, OptionValue V) { D.Link.CreateLibrary = V.Number; }

void addFunction(Draft &D, OptionValue V) {
  D.Opts.setFunctionsToRead(with(D.Opts.getFunctionsToRead(), V));
}

void addFeature(Draft &D, OptionValue V) {
  D.Opts.setFnVarFeatures(with(D.Opts.getFnVarFeatures(), V));
}

void addCapability(Draft &D, OptionValue V) {
  D.Opts.setFnVarCapabilities(with(D.Opts.getFnVarCapabilities(), V));
}

constexpr OptionRow Modes[] = {
    {"o", Takes::Text, "FILE",
     "Output file, or - (default: the input with a new extension)",
     assign<&Draft::OutputPath>},
    {"r", Takes::Switch, "", "Translate SPIR-V to LLVM IR"},
    {"link", Takes::Switch, "",
     "Link SPIR-V and LLVM IR files into one SPIR-V module\n(default output: "
     "out.spv)"},
    {"s", Takes::Switch, "", "Only rewrite LLVM IR as writing would"},
    {"S", Takes::Switch, "", "With -r or -s, write textual IR, not bitcode",
     assign<&Draft::TextIR>},
    {"spirv-text", Takes::Switch, "", "Write, or with -r read, .spt text",
     assign<&Draft::TextSPIRV>},
    {"spirv-tools-dis", Takes::Switch, "", "Write assembly, through spirv-dis",
     assign<&Draft::Disassemble>},
    {"to-text", Takes::Switch, "", "Convert SPIR-V to .spt text"},
    {"to-binary", Takes::Switch, "", "Convert .spt text to SPIR-V"},
    {"help", Takes::Switch, "", "Print this text"},
    {"version", Takes::Switch, "", "Print the versions of LLVM and SPIR-V"},
    {"h", Takes::Switch, "", ""},
    {"help-hidden", Takes::Switch, "", ""},
    {"help-list", Takes::Switch, "", ""}};

constexpr OptionRow Devices[] = {
    {"spirv-device", Takes::Text, "NAME|FILE",
     "Write for a device: a profile, or the output of clinfo --json\nor "
     "vulkaninfo --json. SPIR-V is checked, or with -o rewritten",
     assign<&Draft::DeviceName>},
    {"spirv-device-index", Takes::Number, "N",
     "Which of the devices in that file, from 0", assign<&Draft::DeviceIndex>,
     "spirv-device"},
    {"check", Takes::Switch, "", "Say whether the device loads a SPIR-V module",
     nullptr, "spirv-device"},
    {"spirv-print-device", Takes::Switch, "", "List what the device supports",
     nullptr, "spirv-device"}};

constexpr OptionRow Inspection[] = {
    {"spec-const-info", Takes::Switch, "",
     "List the specialization constants of a SPIR-V module"},
    {"spirv-print-report", Takes::Switch, "",
     "List what a SPIR-V module needs, and its kernels and symbols"},
    {"spirv-report-format", Takes::Choice, "text|json",
     "How that report is printed (default: text)",
     assign<&Draft::FormatOfReport>, "spirv-print-report"},
    {"validate", Takes::Switch, "",
     "Run spirv-val on the SPIR-V that is written or read",
     assign<&Draft::Validate>},
    {"explain-requirements", Takes::Switch, "",
     "Say what needs each version, capability and extension",
     assign<&Draft::ExplainRequirements>},
    {"spirv-verify-regularize-passes", Takes::Switch, "",
     "Verify the IR again once it has been rewritten",
     assign<&Draft::VerifyRewrites>},
    {"spirv-debug", Takes::Switch, "", "Print each step and the time it took",
     assign<&Draft::Trace>}};

constexpr OptionRow Both[] = {
    {"spirv-max-version", Takes::Choice, "1.0|1.1|1.2|1.3|1.4|1.5|1.6",
     "The newest version to write or accept (default: 1.6). Only a\nnamed one "
     "lets a hint, such as nsw, raise the version",
     setMaxVersion},
    {"spirv-ext", Takes::Texts, "+NAME,-NAME,...",
     "Allow or forbid extensions, in order; NAME may be 'all'\n(default: -all, "
     "and with -r +all)",
     append<&Draft::Extensions>},
    {"spirv-preserve-auxdata", Takes::Switch, "",
     "Carry attributes and metadata as non-semantic instructions",
     set<&TranslatorOpts::setPreserveAuxData>},
    {"preserve-ocl-kernel-arg-type-metadata-through-string", Takes::Switch, "",
     "Carry the names of kernel argument types in OpStrings",
     set<&TranslatorOpts::setPreserveOCLKernelArgTypeMetadataThroughString>},
    {"spirv-emit-function-ptr-addr-space", Takes::Switch, "",
     "Give function pointers an address space of their own",
     set<&TranslatorOpts::setEmitFunctionPtrAddrSpace>},
    {"spirv-error-handling", Takes::Choice, "abort|exit|ignore",
     "After a translation error: abort, exit with the error's code\n(default), "
     "or exit with 255",
     set<&TranslatorOpts::setErrorHandlingKind>}};

constexpr OptionRow Reading[] = {
    {"spirv-target-env", Takes::Choice, "CL1.2|CL2.0|SPV-IR",
     "How builtins are spelled: as in OpenCL C (default: CL1.2), or\nas "
     "calls of __spirv_*",
     set<&TranslatorOpts::setDesiredBIsRepresentation>},
    {"spirv-builtin-format", Takes::Choice, "function|global",
     "How builtin variables appear in SPV-IR (default: function)",
     set<&TranslatorOpts::setBuiltinFormat>},
    {"spec-const", Takes::Text, "\"ID:TYPE:VALUE ...\"",
     "Set specialization constants; the types are\ni1, i8, i16, i32, i64, f16, "
     "f32 and f64",
     append<&Draft::SpecConstants>},
    {"spirv-gen-kernel-arg-name-md", Takes::Switch, "",
     "Give kernels !kernel_arg_name",
     set<&TranslatorOpts::setGenKernelArgNameMDEnabled>},
    {"spirv-functions", Takes::Texts, "NAME,...",
     "Read only these entry points or exported functions,\nand what they reach",
     addFunction},
    {"spirv-addrspace-map", Takes::Texts, "FROM:TO,...",
     "Give LLVM's address space TO in place of FROM, which is 0 to 9",
     append<&Draft::SpaceMoves>},
    {"spirv-function-program-addrspace", Takes::Number, "N",
     "The address space of functions (default: the private one)",
     set<&TranslatorOpts::setFunctionProgramAddrSpace>}};

constexpr OptionRow Writing[] = {
    {"spirv-target", Takes::Choice, "opencl|vulkan1.2|vulkan1.3|vulkan1.4",
     "Write kernels (default), or compute shaders of a whole program",
     set<&TranslatorOpts::setTarget>},
    {"spirv-math-library", Takes::Text, "FILE",
     "For Vulkan, libclc's SPIR-V build", set<&TranslatorOpts::setMathLibrary>},
    {"spirv-allow-unknown-intrinsics", Takes::OptionalTexts, "PREFIX,...",
     "Import unknown intrinsics: all, or those with these prefixes",
     allowIntrinsics},
    {"spirv-debug-info-version", Takes::Choice,
     "legacy|ocl-100|nonsemantic-shader-100|nonsemantic-shader-200",
     "The instruction set for debug info (default: ocl-100)", setDebugSet},
    {"spirv-allow-extra-diexpressions", Takes::Switch, "",
     "Allow DWARF operations that the debug specifications lack",
     set<&TranslatorOpts::setAllowExtraDIExpressionsEnabled>},
    {"spirv-strict-debug-info", Takes::Switch, "",
     "Keep to the debug info that spirv-val accepts (the default)",
     set<&TranslatorOpts::setStrictDebugInfo>},
    {"spirv-fp-contract", Takes::Choice, "on|off|fast",
     "Whether drivers may fuse floating-point operations: where the\nIR allows "
     "it (default), never, or always",
     set<&TranslatorOpts::setFPContractMode>},
    {"spirv-ext-inst", Takes::Choice, "none|OpenCL.std",
     "The instruction set to prefer to emulation (default: none)",
     set<&TranslatorOpts::setExtInst>},
    {"spirv-replace-fmuladd-with-ocl-mad", Takes::Switch, "",
     "Write llvm.fmuladd as mad (default: true)",
     set<&TranslatorOpts::setReplaceLLVMFmulAddWithOpenCLMad>},
    {"spirv-default-address-space", Takes::Choice, "private|generic",
     "What a pointer in address space 0 points to: private memory,\nas in "
     "OpenCL C (default), or any, as in C, Rust and Julia",
     set<&TranslatorOpts::setDefaultAddressSpace>},
    {"spirv-whole-program", Takes::Switch, "",
     "No module is linked in later: drop what no kernel reaches,\nand call "
     "through function pointers without an extension",
     set<&TranslatorOpts::setWholeProgram>},
    {"spirv-mem2reg", Takes::Switch, "", "Promote allocas to values first",
     set<&TranslatorOpts::setMemToRegEnabled>},
    {"spirv-use-llvm-backend-target", Takes::Switch, "",
     "Ignored, with a warning", set<&TranslatorOpts::setUseLLVMTarget>},
    // These steps of the Khronos translator are not optional here.
    {"spirv-lower-const-expr", Takes::Switch, "", ""},
    {"spirv-erase-cl-md", Takes::Switch, "", ""},
    {"spirv-expand-step", Takes::Switch, "", ""}};

constexpr OptionRow Linking[] = {
    {"create-library", Takes::Switch, "",
     "Let symbols stay undefined, and weak ones stay weak", createLibrary,
     "link"},
    {"allow-partial-linkage", Takes::Switch, "", "The same", createLibrary,
     "link"},
    // These are spirv-link's options for what needs none here.
    {"allow-pointer-mismatch", Takes::Switch, "", "", nullptr, "link"},
    {"use-highest-version", Takes::Switch, "", "", nullptr, "link"},
    {"verify-ids", Takes::Switch, "", "", nullptr, "link"},
    {"target-env", Takes::Text, "ENV", "", nullptr, "link"}};

constexpr OptionRow Variants[] = {
    {"fnvar-spec-enable", Takes::Switch, "",
     "With -r, resolve variants for one device",
     set<&TranslatorOpts::setFnVarSpecEnable>, "r"},
    {"fnvar-category", Takes::Number, "N", "Its architecture category",
     set<&TranslatorOpts::setFnVarCategory>, "fnvar-spec-enable"},
    {"fnvar-family", Takes::Number, "N", "Its architecture family",
     set<&TranslatorOpts::setFnVarFamily>, "fnvar-spec-enable"},
    {"fnvar-arch", Takes::Number, "N", "Its architecture",
     set<&TranslatorOpts::setFnVarArch>, "fnvar-spec-enable"},
    {"fnvar-target", Takes::Number, "N", "Its target",
     set<&TranslatorOpts::setFnVarTarget>, "fnvar-spec-enable"},
    {"fnvar-features", Takes::Numbers, "N,...", "Its features (default: all)",
     addFeature, "fnvar-spec-enable"},
    {"fnvar-capabilities", Takes::Numbers, "N,...",
     "Its capabilities (default: all)", addCapability, "fnvar-spec-enable"},
    {"fnvar-spv-out", Takes::Text, "FILE", "Also write the resolved SPIR-V",
     set<&TranslatorOpts::setFnVarSpvOut>, "fnvar-spec-enable"}};

constexpr OptionGroup Groups[] = {
    {"Files and modes", Modes},
    {"Devices", Devices},
    {"Inspection", Inspection},
    {"Options for both directions", Both},
    {"Options for reading SPIR-V", Reading},
    {"Options for writing SPIR-V", Writing},
    {"Options for linking, besides those for writing", Linking},
    {"Options of SPV_INTEL_function_variants", Variants}};

} // namespace

ArrayRef<OptionGroup> optionGroups() { return Groups; }

std::string spellOption(StringRef Name) {
  return ((Name.size() == 1 ? "-" : "--") + Name).str();
}

} // namespace SPIRV
