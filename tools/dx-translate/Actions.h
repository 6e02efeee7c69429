//===- Actions.h - What dx-translate can do with an input -----------------===//

#ifndef DX_TRANSLATE_ACTIONS_H
#define DX_TRANSLATE_ACTIONS_H

#include "DirectX/DXBC/Shader.h"

#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::cl {
class OptionCategory;
} // namespace llvm::cl

namespace SPIRV {

/// Files are written only when all is done, so a failure leaves them alone.
struct Job {
  llvm::MemoryBufferRef Input;
  llvm::raw_ostream &Output;
  WarningSink Warn;
};

llvm::Error importBinary(const Job &J);
llvm::Error importHex(const Job &J);
llvm::Error exportBinary(const Job &J);
llvm::Error shaderToKernel(const Job &J);
llvm::Error prepareDXIL(const Job &J);
llvm::Error compileDXIL(const Job &J);

/// Takes bytecode or dxsa text.
llvm::Expected<DXBC::Shader> readShader(const Job &J);
/// Windows editors and shells save text with a byte order mark, or as UTF-16.
std::string toUTF8(llvm::StringRef Bytes);

llvm::cl::OptionCategory &optionCategory();
/// Adds MLIR's printing options to the command line.
void registerPrinterOptions();

} // namespace SPIRV

#endif // DX_TRANSLATE_ACTIONS_H
