//===- Input.h - Tells what an input is, and parses IR --------------------===//

#ifndef INTERFACES_COMMAND_INPUT_H
#define INTERFACES_COMMAND_INPUT_H

#include "SPIRVDiagnostic.h"

#include "llvm/Support/MemoryBufferRef.h"

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace SPIRV {

enum class Format { IR, SPIRV, SPIRVText };

/// Takes a file of any format, and tells which it is.
llvm::Expected<Format> identify(llvm::MemoryBufferRef File);

/// Refuses a file that is empty or plainly not \p Wanted, saying what to do
/// with it.
llvm::Error expectFormat(llvm::MemoryBufferRef File, Format Wanted);

/// Parses bitcode or textual IR, and verifies it. Broken debug info is stripped
/// with a warning.
llvm::Expected<std::unique_ptr<llvm::Module>>
parseModule(llvm::MemoryBufferRef File, llvm::LLVMContext &Context,
            const WarningHandler &Print);

} // namespace SPIRV

#endif // INTERFACES_COMMAND_INPUT_H
