//===- Mangling.h - Itanium names of builtins, both ways ------------------===//

#ifndef MAPPING_MANGLING_MANGLING_H
#define MAPPING_MANGLING_MANGLING_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace llvm {
class LLVMContext;
class Type;
} // namespace llvm

namespace SPIRV {

/// This is a parameter's type as source code has it, with what LLVM's types
/// leave out.
struct SourceType {
  /// This gives the address space and qualifiers of one pointer's pointee.
  struct Pointer {
    unsigned Space = 0;
    bool IsConst = false, IsVolatile = false;
    /// OpenCL C's __private is not spelled, but counts as a qualifier.
    bool IsPrivate = false;
  };

  /// This is the void, scalar or vector type behind the pointers. It is null
  /// for a type that has a name, for a block, and for what is not understood.
  llvm::Type *Base = nullptr;
  /// This names a class or enumeration, such as "ocl_image2d_ro".
  std::string Name;
  /// The outermost pointer comes first. A reference counts as a pointer.
  llvm::SmallVector<Pointer, 2> Pointers;
  bool IsUnsigned = false, IsAtomic = false, IsBlock = false;
};

std::string mangle(llvm::StringRef Name, llvm::ArrayRef<SourceType> Parameters,
                   bool IsVariadic = false);

/// Mangles one type on its own, as in "PU3AS1f".
std::string mangleType(const SourceType &Type);

/// Returns the identifier in "_Z<length><identifier>...", without parsing the
/// rest. It is empty for any other form of name.
llvm::StringRef mangledIdentifier(llvm::StringRef Mangled);

/// Returns the parameters that \p Mangled spells, with template arguments
/// filled in. Fails if it is no function's name, or longer than
/// limits::MangledName.
std::optional<llvm::SmallVector<SourceType, 4>>
demangleParameters(llvm::LLVMContext &Context, llvm::StringRef Mangled);
/// Returns the result type, which only the name of a template encodes.
std::optional<SourceType> demangleResult(llvm::LLVMContext &Context,
                                         llvm::StringRef Mangled);

} // namespace SPIRV

#endif // MAPPING_MANGLING_MANGLING_H
