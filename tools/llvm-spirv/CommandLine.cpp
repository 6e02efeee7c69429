//===- CommandLine.cpp - The options, and the files they imply ------------===//

#include "CommandLine.h"

#include "Messages.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace SPIRV::tool {

static bool setOptionOfLLVM(StringRef Name, StringRef Value) {
  cl::Option *Theirs = cl::getRegisteredOptions().lookup(Name);
  return Theirs && !Theirs->addOccurrence(0, Name, Value);
}

Expected<Command> parseArguments(int Argc, const char *const *Argv) {
  // The library has verified a module by the time that LLVM would do so again.
  setOptionOfLLVM("disable-auto-upgrade-debug-info", "true");

  SmallVector<const char *> Arguments(Argv + 1, Argv + Argc);
  // Clients that run spirv-link get this tool through a link of that name.
  if (sys::path::filename(Argv[0]).starts_with("spirv-link"))
    Arguments.insert(Arguments.begin(), "--link");
  BumpPtrAllocator Memory;
  if (Error E = cl::ExpansionContext(Memory, cl::TokenizeGNUCommandLine)
                    .expandResponseFiles(Arguments))
    return E;

  Expected<Command> C = parseCommand(Arguments, {}, setOptionOfLLVM);
  if (!C || C->Action == Mode::Link)
    return C;
  if (!C->hasInput())
    C->InputPaths.clear();
  else if (C->InputPaths.empty())
    C->InputPaths = {"-"};
  else if (C->InputPaths.size() > 1)
    return fail(BadFile, "there is more than one input file",
                "use --link to join them");
  return C;
}

static StringRef defaultExtension(const Command &C) {
  switch (C.Action) {
  case Mode::Read:
    return C.TextIR ? "ll" : "bc";
  case Mode::Regularize:
    return C.TextIR ? "regularized.ll" : "regularized.bc";
  case Mode::ToText:
    return "spt";
  case Mode::Write:
    return C.TextSPIRV ? "spt" : "spv";
  case Mode::ToBinary:
    return "spv";
  default:
    return "";
  }
}

std::string defaultOutput(const Command &C) {
  if (C.Action == Mode::Link)
    return C.TextSPIRV ? "out.spt" : "out.spv";
  StringRef Extension = defaultExtension(C);
  if (Extension.empty() || C.InputPaths.front() == "-")
    return "-";
  SmallString<128> Path(C.InputPaths.front());
  sys::path::replace_extension(Path, Extension);
  return Path.str().str();
}

bool outputIsText(const Command &C) {
  if (C.Action == Mode::Read || C.Action == Mode::Regularize)
    return C.TextIR;
  if (C.Action == Mode::Write || C.Action == Mode::Link)
    return C.TextSPIRV || C.Disassemble;
  return C.Action != Mode::ToBinary;
}

} // namespace SPIRV::tool
