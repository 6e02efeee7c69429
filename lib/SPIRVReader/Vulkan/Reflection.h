//===- Reflection.h - Kernels that were written as shaders ----------------===//
//
// NonSemantic.ClspvReflection says what a host puts where for each argument.
// The kernel that is read takes those arguments, and does the host's part: it
// fills the blocks in private memory, which the optimizer then dissolves.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVREADER_VULKAN_REFLECTION_H
#define SPIRVREADER_VULKAN_REFLECTION_H

#include "SPIRVReader/Vulkan/Resources.h"

#include <map>

namespace SPIRV {

class ShaderState;

/// This is an instruction of the set, with those of its operands that it has.
struct ReflectedFact {
  ReflectionOp What;
  Word Ordinal = 0, Offset = 0, Size = 0;
  /// This is a SpecId, or the mask of a sampler.
  Word Number = 0;
  /// Without a set and a binding, Offset is in the push constants.
  std::optional<std::pair<Word, Word>> Binding = std::nullopt;
  llvm::StringRef Data = {};
  /// This is the ArgumentInfo of an argument, or zero.
  Id Info = 0;
};

struct ReflectedKernel {
  Word Arguments = 0;
  bool Prints = false;
  llvm::SmallVector<Word, 3> RequiredSize;
  std::vector<ReflectedFact> Facts;
};

class Reflection {
public:
  explicit Reflection(ShaderState &S);

  /// Returns false if the module lacks reflection, or has more of it than this
  /// class knows.
  llvm::Expected<bool> parse();

  llvm::ArrayRef<Word> requiredSizeOf(Id Kernel) {
    return Kernels[Kernel].RequiredSize;
  }
  /// Returns whether the code adds an offset to GlobalInvocationId.
  bool addsGlobalOffset() const { return AddsGlobalOffset; }

  /// These take an OpSpecConstant.
  bool isKnownAtRunTime(const Inst &Constant) const;
  llvm::Expected<llvm::Value *> emitSpecConstant(const Inst &Constant);

  llvm::Expected<std::vector<KernelArgument>> argumentsOf(Id Kernel);
  /// Emits the value of an implicit, at the start of \p Kernel.
  llvm::Expected<llvm::Value *> provide(Id Kernel, unsigned Index);

  // LocalArguments.cpp
  /// Returns null unless \p Constant is the length of a local argument.
  llvm::Constant *lengthOfLocalArgument(const Inst &Constant) const;
  /// Returns false unless \p Variable holds local arguments.
  llvm::Expected<bool> readLocalArguments(const OpVariable &Variable);
  bool isWindowed(Id Variable) const;
  /// Returns the address of an element of a variable that isWindowed.
  llvm::Expected<llvm::Value *> addressInWindows(Id Variable,
                                                 llvm::Value *Index);

private:
  /// This Workgroup array holds local arguments, after any fixed elements.
  struct LocalArray {
    llvm::Type *Element;
    uint64_t FixedCount = 0;
    llvm::GlobalVariable *FixedPart = nullptr;
    /// A kernel's arguments lie in this order.
    llvm::SmallVector<Word> SpecIds = {};
    unsigned FirstImplicit = 0, Windows = 0;
  };
  struct LocalLength {
    Id Kernel;
    Word Ordinal, ElementSize;
  };

  llvm::Expected<bool> parse(const OpExtInst &I);
  KernelArgument describeArgument(Id Kernel, const ReflectedFact &Fact);
  llvm::Expected<llvm::Constant *> dataOf(const ReflectedFact &Fact);
  llvm::Expected<llvm::Value *> valueOf(llvm::Function &Kernel,
                                        const ReflectedFact &Fact);
  llvm::Expected<llvm::Value *>
  fillBlock(Id Kernel, unsigned Index,
            std::optional<std::pair<Word, Word>> Binding);
  llvm::Error splitLength(Id Length, LocalArray &Array);
  llvm::Value *provideLocal(Id Kernel, unsigned Index);

  ShaderState &S;
  ReaderState &R;
  /// A kernel is known by its function.
  std::map<Id, ReflectedKernel> Kernels;
  llvm::DenseMap<Id, Id> FunctionOfKernel;
  /// These hold for every kernel.
  std::vector<ReflectedFact> Common;
  /// This pairs each address in the variables with its target, as offsets.
  std::map<Word, Word> Relocations;
  llvm::DenseMap<const ReflectedFact *, llvm::Constant *> Data;
  bool AddsGlobalOffset = false;

  /// These are keyed by SpecId.
  std::map<Word, std::pair<BuiltIn, Word>> RunTimeConstants;
  std::map<Word, LocalLength> LocalLengths;
  llvm::MapVector<Id, LocalArray> LocalArrays;
  /// This is the size of the largest variable of each implicit that is a block.
  llvm::DenseMap<unsigned, uint64_t> DeclaredBytes;
};

} // namespace SPIRV

#endif // SPIRVREADER_VULKAN_REFLECTION_H
