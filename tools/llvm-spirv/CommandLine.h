//===- CommandLine.h - The options, and the files they imply --------------===//

#ifndef LLVM_SPIRV_COMMANDLINE_H
#define LLVM_SPIRV_COMMANDLINE_H

#include "SPIRVBridgeCommand.h"

namespace SPIRV::tool {

/// Besides our options, this takes @FILE and the options of LLVM itself. In the
/// result, "-" stands for a standard stream.
llvm::Expected<Command> parseArguments(int Argc, const char *const *Argv);

std::string defaultOutput(const Command &C);
bool outputIsText(const Command &C);

} // namespace SPIRV::tool

#endif // LLVM_SPIRV_COMMANDLINE_H
