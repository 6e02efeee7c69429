//===- dx-translate.cpp - The DirectX component's command line ------------===//

#include "Actions.h"
#include "llvm-spirv/Output.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace SPIRV;

cl::OptionCategory &SPIRV::optionCategory() {
  static cl::OptionCategory Category("dx-translate options");
  return Category;
}

namespace {

enum Action {
  ImportBinary,
  ImportHex,
  ExportBinary,
  ShaderToKernel,
  PrepareDXIL,
  CompileDXIL
};
constexpr Error (*Actions[])(const Job &) = {importBinary, importHex,
                                             exportBinary, shaderToKernel,
                                             prepareDXIL,  compileDXIL};

cl::opt<Action> Chosen(
    cl::desc("What to do:"), cl::Required, cl::cat(optionCategory()),
    cl::values(
        clEnumValN(ImportBinary, "import-dxsa-bin",
                   "A DXBC container or bare program to dxsa text"),
        clEnumValN(ImportHex, "import-dxsa-hex",
                   "A list of dwords to dxsa text"),
        clEnumValN(ExportBinary, "export-dxsa-bin",
                   "dxsa text to a DXBC container or bare program"),
        clEnumValN(ShaderToKernel, "dxsa-to-llvm",
                   "A compute shader, as DXBC or dxsa text, to a kernel"),
        clEnumValN(PrepareDXIL, "prepare-dxil",
                   "A kernel, as LLVM IR or SPIR-V, to IR for LLVM's DirectX "
                   "back end"),
        clEnumValN(CompileDXIL, "compile-dxil",
                   "A kernel to a DXIL container, by way of that back end")));
cl::opt<std::string> InputPath(cl::Positional, cl::desc("<input>"),
                               cl::init("-"), cl::cat(optionCategory()));
cl::opt<std::string> OutputPath("o", cl::desc("The output file"),
                                cl::value_desc("file"), cl::init("-"),
                                cl::cat(optionCategory()));
cl::opt<bool> SplitsInput(
    "split-input-file", cl::cat(optionCategory()),
    cl::desc("Take the parts between '// -----' lines one by one, and print "
             "the output of those that succeed"));

void report(Error E) {
  WithColor::error(errs(), "dx-translate") << toString(std::move(E)) << '\n';
}

bool translate(StringRef Bytes, std::string &Output) {
  StringRef Name = InputPath == "-" ? "<stdin>" : StringRef(InputPath);
  auto Warn = [&](const Twine &Message) {
    WithColor::warning(errs(), "dx-translate")
        << Name << ": " << Message << '\n';
  };
  raw_string_ostream OS(Output);
  if (Error E = Actions[Chosen]({{Bytes, Name}, OS, Warn})) {
    report(refusal(Name + ": " + toString(std::move(E))));
    return false;
  }
  return true;
}

bool translateParts(StringRef Text, std::string &Output) {
  bool AllSucceeded = true;
  size_t LinesBefore = 0;
  for (StringRef Part : split(Text, "// -----")) {
    // Blank lines keep the line numbers of the whole file.
    AllSucceeded &= translate(std::string(LinesBefore, '\n') += Part, Output);
    LinesBefore += Part.count('\n');
  }
  return AllSucceeded;
}

} // namespace

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  registerPrinterOptions();
  // The upgrade aborts on an invalid module, where parseModule gives an error.
  if (cl::Option *Flag =
          cl::getRegisteredOptions().lookup("disable-auto-upgrade-debug-info"))
    Flag->addOccurrence(0, Flag->ArgStr, "true");
  cl::HideUnrelatedOptions(optionCategory());
  cl::ParseCommandLineOptions(Argc, Argv,
                              "Direct3D shader bytecode and DXIL\n");
  auto Input = MemoryBuffer::getFileOrSTDIN(InputPath);
  if (!Input) {
    report(createFileError(InputPath, Input.getError()));
    return 1;
  }
  std::string Output;
  bool Succeeded =
      (SplitsInput ? translateParts : translate)((*Input)->getBuffer(), Output);
  if (Succeeded || SplitsInput) {
    if (Error E =
            tool::writeOutput(OutputPath, Output,
                              json::isUTF8(Output) && Chosen != ExportBinary)) {
      report(std::move(E));
      return 1;
    }
  }
  return !Succeeded;
}
