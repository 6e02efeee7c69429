//===- MathLibrary.h - Where a shader's math functions come from ----------===//

#ifndef LOWERING_SHADER_MATH_MATHLIBRARY_H
#define LOWERING_SHADER_MATH_MATHLIBRARY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <string>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace SPIRV {

class TranslatorOpts;

/// Reads the exports \p Names of libclc's SPIR-V build, and what they reach, as
/// friendly IR. Lowering cannot see the reader, so its caller provides this.
using MathLibraryReader = llvm::Expected<std::unique_ptr<llvm::Module>>(
    llvm::LLVMContext &Context, const TranslatorOpts &Opts,
    llvm::ArrayRef<std::string> Names);

struct MathLibrary {
  MathLibraryReader *Read;
  const TranslatorOpts &Opts;
};

} // namespace SPIRV

#endif // LOWERING_SHADER_MATH_MATHLIBRARY_H
