//===- Input.h - Reads the input, and tells what it is --------------------===//

#ifndef LLVM_SPIRV_INPUT_H
#define LLVM_SPIRV_INPUT_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace SPIRV::tool {

/// The kinds of file that the tool takes.
enum class Format { IR, SPIRV, SPIRVText };

/// Refuses a file that is empty or plainly not \p Wanted, saying what to do
/// with it.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readInput(llvm::StringRef Path, Format Wanted);

/// Takes a file of any format, and tells which it is.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readAnyInput(llvm::StringRef Path, Format &Found);

/// Parses bitcode or textual IR, and verifies it. Broken debug info is stripped
/// with a warning.
llvm::Expected<std::unique_ptr<llvm::Module>>
parseModule(const llvm::MemoryBuffer &File, llvm::LLVMContext &Context);

} // namespace SPIRV::tool

#endif // LLVM_SPIRV_INPUT_H
