//===- SourceKind.cpp - Which kind of language a module comes from --------===//

#include "Lowering/Import/SourceKind.h"

#include "IR/Metadata.h"

using namespace llvm;

namespace SPIRV {

SourceKind languageOf(const Module &M) {
  auto Versions = namedNodes(M, "opencl.ocl.version");
  if (M.getNamedMetadata("spirv.Source") ||
      M.getNamedMetadata("opencl.spir.version") ||
      any_of(Versions,
             [](const MDNode *Node) { return wordAt(Node, 0) != 0U; }))
    return SourceKind::OpenCL;
  // Clang gives HIP the OpenCL version 0.0.
  if (!Versions.empty())
    return SourceKind::HIP;
  bool IsFromClang =
      any_of(namedNodes(M, "llvm.ident"), [](const MDNode *Node) {
        return textAt(Node, 0).contains("clang version");
      });
  bool HasOpenCLKernel = any_of(
      M, [](const Function &F) { return F.hasMetadata("kernel_arg_type"); });
  return IsFromClang && !HasOpenCLKernel ? SourceKind::Plain
                                         : SourceKind::OpenCL;
}

} // namespace SPIRV
