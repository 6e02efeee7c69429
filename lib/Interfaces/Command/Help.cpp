//===- Help.cpp - What --help and --version print -------------------------===//

#include "Interfaces/Command/OptionTable.h"
#include "SPIRVBridgeDevice.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"

using namespace llvm;

namespace SPIRV {

static constexpr char Examples[] = R"(
Examples:

  clang -c --target=spir64 -emit-llvm kernel.cl    Compile OpenCL C to kernel.bc
  llvm-spirv kernel.bc                             Write kernel.spv
  llvm-spirv kernel.bc --spirv-device=rusticl      Write it for a device
  llvm-spirv kernel.spv --spirv-device=clinfo.json Say whether it loads there
  llvm-spirv kernel.bc --spirv-target=vulkan1.2    Write it as a compute shader
  llvm-spirv kernel.bc --spirv-ext=+all --validate
  llvm-spirv kernel.bc --spirv-tools-dis -o -      Print SPIR-V assembly
  llvm-spirv --link a.spv b.spv lib.bc -o out.spv  Link SPIR-V and LLVM IR
  llvm-spirv -r -S kernel.spv -o -                 Print it as LLVM IR
  llvm-spirv -r kernel.spv --spec-const "1:i32:64 2:f32:0.5"
)";

static void printOption(const OptionRow &Row, raw_ostream &OS) {
  constexpr size_t Column = 38;
  std::string Usage = "  " + spellOption(Row.Name);
  if (Row.Kind == Takes::OptionalTexts)
    Usage += ("[=" + Row.ValueName + "]").str();
  else if (Row.Kind != Takes::Switch)
    Usage += ("=" + Row.ValueName).str();
  if (Usage.size() >= Column - 1)
    OS << std::exchange(Usage, "") << '\n';
  for (StringRef Line : split(Row.Help, '\n')) {
    Usage.resize(Column, ' ');
    OS << std::exchange(Usage, "") << Line << '\n';
  }
}

std::string helpText() {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "llvm-spirv translates LLVM IR to SPIR-V and, with -r, back.\n\n"
        "Usage: llvm-spirv [options] [input]\n";
  for (const OptionGroup &Group : optionGroups()) {
    OS << '\n' << Group.Title << ":\n\n";
    for (const OptionRow &Row : Group.Rows)
      if (!Row.Help.empty())
        printOption(Row, OS);
  }
  OS << "\nDevice profiles: " << join(deviceProfiles(), ", ") << '\n'
     << Examples;
  return Text;
}

/// Build systems look for the first "LLVM version".
std::string versionText() {
  return "llvm-spirv (SPIRV-Bridge)\n  LLVM version " LLVM_VERSION_STRING
         "\n  SPIR-V 1.0 to " +
         std::string(
             formatVersionNumber(uint32_t(VersionNumber::MaximumVersion))) +
         "\n";
}

} // namespace SPIRV
