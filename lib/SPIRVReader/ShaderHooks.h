//===- ShaderHooks.h - Where the reader of shaders joins the core ---------===//

#ifndef SPIRVREADER_SHADERHOOKS_H
#define SPIRVREADER_SHADERHOOKS_H

#include "SPIRVReader/Extensions/Extensions.h"

namespace SPIRV {

/// The core reads control flow and arithmetic for shaders as it does for
/// kernels. It leaves the rest to the folder Vulkan, through these.
class ShaderHooks {
public:
  /// Returns null to leave \p I to the core.
  virtual InstReader findReader(const Inst &I) const = 0;
  /// Defines the variables that the function uses. This may emit code, and the
  /// function's first block goes on where that ends.
  virtual llvm::Error beginFunction(const InstList &Code) = 0;
  virtual llvm::Error endFunction(const InstList &Code) = 0;

protected:
  ~ShaderHooks() = default;
};

} // namespace SPIRV

#endif // SPIRVREADER_SHADERHOOKS_H
