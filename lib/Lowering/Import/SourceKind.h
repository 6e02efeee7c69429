//===- SourceKind.h - Which kind of language a module comes from ----------===//

#ifndef LOWERING_IMPORT_SOURCEKIND_H
#define LOWERING_IMPORT_SOURCEKIND_H

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

enum class SourceKind {
  /// The language has OpenCL C's builtins. IR of unknown origin counts too, as
  /// front ends other than clang call those builtins by name.
  OpenCL,
  HIP,
  /// Clang compiled the module from C or C++.
  Plain
};

SourceKind languageOf(const llvm::Module &M);

} // namespace SPIRV

#endif // LOWERING_IMPORT_SOURCEKIND_H
