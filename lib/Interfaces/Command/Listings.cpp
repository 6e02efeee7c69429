//===- Listings.cpp - What the inspecting modes print ---------------------===//

#include "Interfaces/Command/Listings.h"

#include "Interfaces/Command/Failures.h"
#include "SPIRVBridge.h"
#include "SPIRVBridgeInterface.h"

#include "llvm/Support/FormatVariadic.h"

#include <sstream>

using namespace llvm;

namespace SPIRV {

/// The listing functions only say that they failed. The reader says why.
static Error whyUnreadable(StringRef Binary) {
  LLVMContext Context;
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  if (Error E = translateToLLVM(Context, Binary, Opts).takeError())
    return E;
  return fail(ErrorCode::InvalidModule, "the module cannot be listed");
}

Expected<std::vector<SpecConstInfoTy>> findSpecConstants(StringRef Binary) {
  std::istringstream Stream(Binary.str());
  std::vector<SpecConstInfoTy> Constants;
  if (!getSpecConstInfo(Stream, Constants))
    return whyUnreadable(Binary);
  return Constants;
}

Expected<std::string> listSpecConstants(StringRef Binary) {
  Expected<std::vector<SpecConstInfoTy>> Constants = findSpecConstants(Binary);
  if (!Constants)
    return Constants.takeError();
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "Number of scalar specialization constants in the module = "
     << Constants->size() << '\n';
  for (const SpecConstInfoTy &Constant : *Constants)
    OS << "Spec const id = " << Constant.ID
       << ", size in bytes = " << Constant.Size << ", type = " << Constant.Type
       << '\n';
  return Text;
}

static Expected<SPIRVModuleTextReport> readPreamble(StringRef Binary) {
  std::istringstream Stream(Binary.str());
  std::optional<SPIRVModuleReport> Numbers = getSpirvReport(Stream);
  if (!Numbers)
    return whyUnreadable(Binary);
  return formatSpirvReport(*Numbers);
}

Expected<std::string> reportOn(StringRef Binary, const TranslatorOpts &Opts,
                               const WarningHandler &Warn) {
  SPIRVModuleTextReport Report;
  if (Error E = readPreamble(Binary).moveInto(Report))
    return E;

  std::string Text;
  raw_string_ostream OS(Text);
  OS << "SPIR-V module report:\n Version: " << Report.Version
     << "\n Memory model: " << Report.MemoryModel
     << "\n Addressing model: " << Report.AddrModel << '\n';
  auto List = [&](StringRef Plural, StringRef Label,
                  ArrayRef<std::string> Names) {
    OS << " Number of " << Plural << ": " << Names.size() << '\n';
    for (const std::string &Name : Names)
      OS << "  " << Label << ": " << Name << '\n';
  };
  List("capabilities", "Capability", Report.Capabilities);
  List("extensions", "Extension", Report.Extensions);
  List("extended instruction sets", "Extended Instruction Set",
       Report.ExtendedInstructionSets);

  // A module with unknown instructions still shows what it needs.
  Expected<ModuleInterface> Interface = describeInterface(Binary, Opts);
  if (Interface)
    printInterface(*Interface, OS);
  handleAllErrors(Interface.takeError(), [&](const TranslationError &Failure) {
    Diagnostic Problem = Failure.diagnostics().front();
    Problem.Level = Severity::Warning;
    Problem.Message = "the interface is left out: " + Problem.Message;
    Warn(Problem);
  });
  return Text;
}

static json::Array namesAsJSON(ArrayRef<std::string> Names) {
  json::Array All;
  for (const std::string &Name : Names)
    All.push_back(json::isUTF8(Name) ? Name : json::fixUTF8(Name));
  return All;
}

Expected<std::string> reportAsJSON(StringRef Binary,
                                   const TranslatorOpts &Opts) {
  SPIRVModuleTextReport Report;
  if (Error E = readPreamble(Binary).moveInto(Report))
    return E;
  Expected<ModuleInterface> Interface = describeInterface(Binary, Opts);
  if (!Interface)
    return Interface.takeError();
  json::Object All = interfaceAsJSON(*Interface);
  All["version"] = Report.Version;
  All["memory_model"] = Report.MemoryModel;
  All["addressing_model"] = Report.AddrModel;
  All["capabilities"] = namesAsJSON(Report.Capabilities);
  All["extensions"] = namesAsJSON(Report.Extensions);
  All["instruction_sets"] = namesAsJSON(Report.ExtendedInstructionSets);
  return formatv("{0:2}\n", json::Value(std::move(All))).str();
}

} // namespace SPIRV
