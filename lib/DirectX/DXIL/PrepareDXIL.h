//===- PrepareDXIL.h - A kernel as input for the DirectX back end ---------===//
//
// Each function takes verified IR. After an error, the module is of no use.
//
//===----------------------------------------------------------------------===//

#ifndef DIRECTX_DXIL_PREPAREDXIL_H
#define DIRECTX_DXIL_PREPAREDXIL_H

#include "DirectX/DXIL/Manifest.h"

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV::DXIL {

struct Options {
  /// The name is needed if the module has several kernels.
  std::string Kernel;
  /// The size of a group is needed unless the kernel states one.
  std::optional<GroupSize> Threads;
  /// Each pointer to local memory gets this much, or else a share of the rest.
  std::optional<uint32_t> LocalArgumentBytes;
  /// The file of libclc's SPIR-V build. If empty, the one found by our build.
  std::string MathLibrary;
};

/// Takes "8,8", or "8x8" where a comma has another meaning.
llvm::Expected<GroupSize> parseGroupSize(llvm::StringRef Text);

/// Keeps one kernel, marks it as a compute shader, and lowers the builtins that
/// Direct3D has. The others stay, as they may yet turn out to be dead.
llvm::Error lowerIntrinsics(llvm::Module &M, const Options &Opts);

/// Inlines every call into the shader, and cleans up.
llvm::Error inlineIntoEntry(llvm::Module &M);

/// Turns the shader's parameters into resources, and its pointers into indices.
llvm::Expected<Manifest> lowerRuntimeContext(llvm::Module &M,
                                             const Options &Opts);

/// Runs the three passes above, in order.
llvm::Expected<Manifest> prepare(llvm::Module &M, const Options &Opts);

/// Compiles a prepared module to a DXIL container, which is not signed. The
/// DirectX target must be in LLVM's registry. The module is used up.
llvm::Expected<std::string> compile(llvm::Module &M);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_PREPAREDXIL_H
