//===- ShaderState.h - What the parts of the shader reader share ----------===//
//
// A shader becomes a kernel in one pass. What differs from a kernel module:
//
// - A value has its natural LLVM type. Offsets and strides belong to the loads,
//   stores and access chains (Layout.h).
// - Resources and Private variables are not globals in a kernel. They are
//   implicits, which the kernel passes down to the functions that use them.
// - A kernel cannot choose between images, nor change their access. So an image
//   or a sampler is a handle: a number, which picks an implicit where it is
//   used (Resources.h).
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVREADER_VULKAN_SHADERSTATE_H
#define SPIRVREADER_VULKAN_SHADERSTATE_H

#include "SPIRVReader/ShaderHooks.h"
#include "SPIRVReader/Vulkan/Layout.h"
#include "SPIRVReader/Vulkan/Reflection.h"
#include "SPIRVReader/Vulkan/Resources.h"

namespace llvm {
class DIGlobalVariable;
} // namespace llvm

namespace SPIRV {

struct Implicit {
  enum class Source {
    /// The host binds it: a part of a resource, or the push constants.
    Host,
    /// The kernel allocates this Private variable.
    Private,
    /// Reflection says that this Workgroup variable is a local argument.
    LocalArgument,
    /// The kernel zeroes this Workgroup variable. It is a global, and so is not
    /// passed.
    Zeroed
  };

  Source From;
  llvm::Type *Ty;
  std::string Name;
  /// These variables have it as their value.
  llvm::SmallVector<Id, 1> Variables = {};
  /// Code that needs it needs this many implicits, from this one on.
  unsigned Span = 1;
  /// This is its value in the function that is being read, if that uses it.
  llvm::Value *Current = nullptr;
  llvm::DIGlobalVariable *Described = nullptr;

  bool isPassed() const { return From != Source::Zeroed; }
};

/// This is what the type of a pointer does not say about it.
struct Place {
  /// It points to a matrix, or into one, that has this layout.
  const Layout *Pointee = nullptr;
  /// Or else it points to a builtin, and perhaps to one lane.
  std::optional<BuiltIn> Builtin = std::nullopt;
  llvm::Value *Lane = nullptr;
};

class ShaderState final : public ShaderHooks {
public:
  explicit ShaderState(ReaderState &R) : R(R), Layouts(R) { R.Shader = this; }
  ~ShaderState() { R.Shader = nullptr; }
  static ShaderState &of(ReaderState &R) {
    return *static_cast<ShaderState *>(R.Shader);
  }

  InstReader findReader(const Inst &I) const override;
  llvm::Error beginFunction(const InstList &Code) override;
  llvm::Error endFunction(const InstList &Code) override;

  /// Returns the index of \p New.
  unsigned add(Implicit New) {
    for (Id Variable : New.Variables)
      ImplicitOf[Variable] = Implicits.size();
    Implicits.push_back(std::move(New));
    return Implicits.size() - 1;
  }
  /// Returns the value of an implicit in the current function.
  llvm::Expected<llvm::Value *> current(unsigned Index) const;
  llvm::ArrayRef<unsigned> implicitsOf(Id Function) const {
    auto Found = Usage.find(Function);
    return Found == Usage.end() ? llvm::ArrayRef<unsigned>() : Found->second;
  }

  ReaderState &R;
  LayoutTable Layouts;
  ResourceTable Resources;
  /// This is null unless the module says what arguments its kernels had.
  std::unique_ptr<Reflection> Reflected;

  std::vector<Implicit> Implicits;
  llvm::DenseMap<Id, unsigned> ImplicitOf;
  /// Each function that is read has its implicits here, in ascending order.
  llvm::DenseMap<Id, llvm::SmallVector<unsigned, 0>> Usage;
  /// These variables are an error, for the given reason, only if code uses
  /// them.
  llvm::DenseMap<Id, llvm::StringRef> Unusable;
  llvm::DenseMap<Id, Place> Places;
  /// These pointers of the current function have a Place.
  llvm::SmallVector<Id> Placed;
  /// This stands for any address in a builtin, until the function ends.
  llvm::GlobalVariable *InBuiltin = nullptr;
  llvm::DenseMap<std::pair<Id, Word>, llvm::StringRef> MemberNames;
  /// Large constants are copied to variables from these globals.
  llvm::DenseMap<llvm::Constant *, llvm::GlobalVariable *> Tables;
  /// This constant is decorated as the WorkgroupSize builtin.
  Id GroupSize = 0;
  /// These are set if the code has any barrier or atomic, or an atomic load.
  bool Synchronizes = false, LoadsAtomically = false;
  /// This has the semantics of all fences in the code.
  Word FencedMemory = 0;
  /// This is the sum of the widths of floats that are rounded towards zero.
  Word WidthsTowardsZero = 0;
};

/// Makes the error for what is valid in a shader, but has no form in a kernel.
llvm::Error inexpressible(const llvm::Twine &What);
/// Makes the error for a size that specialization has left without sense.
llvm::Error needsSpecialization(const llvm::Twine &What);

llvm::GlobalVariable *createLocalMemory(ReaderState &R, llvm::Type *Ty,
                                        llvm::Align Alignment,
                                        llvm::StringRef Name);

// These are phases, which Reader.cpp puts in order.
llvm::Error readShaderPreamble(ReaderState &R);
llvm::Error selectComputeStages(ReaderState &R);
llvm::Error readReflection(ReaderState &R);
llvm::Error readShaderGlobals(ReaderState &R);
llvm::Error listResources(ReaderState &R);
llvm::Error findUsage(ReaderState &R);
llvm::Error declareShaderFunctions(ReaderState &R);
llvm::Error readShaderDebugEntities(ReaderState &R);
llvm::Error readShaderModes(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_VULKAN_SHADERSTATE_H
