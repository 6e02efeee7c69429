//===- BuiltinDeclarations.h - Declares and calls builtins ----------------===//

#ifndef MAPPING_CALLS_BUILTINDECLARATIONS_H
#define MAPPING_CALLS_BUILTINDECLARATIONS_H

#include "Mapping/Mangling/Signature.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ValueHandle.h"

namespace SPIRV {

/// What a builtin may do, which decides the attributes of its declaration.
enum class Effects { None, ReadsMemory, Any, Convergent };

/// A builtin, apart from the types of its arguments.
struct BuiltinName {
  llvm::StringRef Name;
  /// Signature.h describes this notation.
  llvm::StringRef Signature;
  Effects Does = Effects::Any;
  Dialect Spelling = Dialect::OpenCL;
  bool IsMangled = true;
  /// The result goes through a first, sret parameter, which is not mangled.
  bool ReturnsInMemory = false;
  /// The address space of that parameter.
  unsigned ResultSpace = 0;
};

/// An argument, and its type with a TypedPointerType for a pointer.
struct TypedValue {
  TypedValue(llvm::Value *V) : V(V), Ty(V->getType()) {}
  TypedValue(llvm::Value *V, llvm::Type *Ty) : V(V), Ty(Ty) {}

  llvm::Value *V;
  llvm::Type *Ty;
};

/// How a __spirv_ call passes a vector of bools. C has none, so other tools
/// expect bytes. The emitter takes both, and bytes would cost it Int8.
enum class BoolVectors { AsBytes, AsBools };

/// Mangles each name once. Where the module has a global of that name and
/// another type, the declaration gets a numbered suffix.
class BuiltinDeclarations {
public:
  explicit BuiltinDeclarations(llvm::Module &M,
                               BoolVectors Bools = BoolVectors::AsBytes)
      : Bools(Bools), M(M) {}

  const BoolVectors Bools;

  llvm::Function *declare(const BuiltinName &Builtin, llvm::Type *Result,
                          llvm::ArrayRef<llvm::Type *> TypedParameters);
  /// The call has the callee's convention. The first argument is the slot for
  /// the result, if that is returned in memory.
  llvm::CallInst *call(llvm::IRBuilderBase &B, const BuiltinName &Builtin,
                       llvm::Type *Result,
                       llvm::ArrayRef<TypedValue> Arguments);
  static llvm::CallInst *call(llvm::IRBuilderBase &B, llvm::Function &Callee,
                              llvm::ArrayRef<llvm::Value *> Arguments);

private:
  llvm::Module &M;
  llvm::StringMap<llvm::WeakVH> Known;
};

} // namespace SPIRV

#endif // MAPPING_CALLS_BUILTINDECLARATIONS_H
