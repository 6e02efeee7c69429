//===- SourceKind.h - Which kind of language a module comes from ----------===//

#ifndef LOWERING_IMPORT_SOURCEKIND_H
#define LOWERING_IMPORT_SOURCEKIND_H

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

enum class SourceKind {
  /// A language with OpenCL C's builtins. So is IR that does not tell its
  /// origin, as front ends other than clang call those builtins by name.
  OpenCL,
  HIP,
  /// C or C++, from clang.
  Plain
};

SourceKind languageOf(const llvm::Module &M);

} // namespace SPIRV

#endif // LOWERING_IMPORT_SOURCEKIND_H
