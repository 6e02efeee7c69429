//===- Resources.h - Descriptors, and the arguments that they become ------===//
//
// Each descriptor of the module has a number, its handle. An i32 handle stands
// for an image or a sampler, for a pointer to one, and for a pointer to an
// array of descriptors. A sampled image is a vector of two handles.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVREADER_VULKAN_RESOURCES_H
#define SPIRVREADER_VULKAN_RESOURCES_H

#include "SPIRVReader/ReaderState.h"

#include "llvm/ADT/IntEqClasses.h"

namespace SPIRV {

/// A descriptor has one or both of these.
enum class Part {
  /// This is the address of a buffer, or an image.
  Object,
  /// This is the size of a buffer, or a sampler.
  Companion
};

/// This is all that the variables of one binding declare.
struct Resource {
  Word Set, Binding;
  llvm::SmallVector<const OpVariable *, 1> Variables = {};
  uint64_t Count = 1;
  bool IsArray = false, IsBuffer = false, HasSampler = false;
  /// This is set for a storage buffer or a storage image.
  bool IsStorage = false;
  bool IsRead = false, IsWritten = false, IsRestrict = true, IsVolatile = false;
  const OpTypeImage *Image = nullptr;
  unsigned FirstHandle = 0, FirstImplicit = 0;

  bool has(Part Which) const {
    return IsBuffer || (Which == Part::Object ? Image != nullptr : HasSampler);
  }
  unsigned implicit(unsigned Element, Part Which) const {
    bool HasBoth = has(Part::Object) && has(Part::Companion);
    return FirstImplicit +
           (HasBoth ? 2 * Element + (Which == Part::Companion) : Element);
  }
  AccessQualifier access() const {
    return !IsWritten ? AccessQualifier::ReadOnly
           : IsRead   ? AccessQualifier::ReadWrite
                      : AccessQualifier::WriteOnly;
  }
};

/// A handle may be this descriptor.
struct Choice {
  const Resource *Of;
  unsigned Element;

  unsigned handle() const { return Of->FirstHandle + Element; }
};

struct KernelArgument {
  llvm::Type *Ty;
  std::string Name, TypeName;
  /// This says what the host is to pass, in a row of !spirv.Bindings.
  llvm::MDNode *Origin = nullptr;
  bool IsReadOnly = false, IsRestrict = false;
  /// A struct has this type, and is passed through a byval pointer.
  llvm::Type *ByValue = nullptr;
};

struct ResourceTable {
  /// Returns the resources whose \p Which the handle \p Value may stand for.
  llvm::ArrayRef<const Resource *> candidatesFor(Id Value, Part Which) const;
  /// Returns the buffers that \p Pointer, to a \p Block, may point to.
  llvm::ArrayRef<const Resource *> buffersAt(Id Pointer, Id Block) const;
  static unsigned nodeOf(Id Value, Part Which) {
    return 2 * Value + unsigned(Which);
  }

  /// The order is that of set, and then binding.
  std::vector<Resource> All;
  llvm::DenseMap<Id, const Resource *> OfVariable;
  llvm::DenseMap<Id, llvm::SmallVector<const Resource *, 1>> OfBlock;
  std::optional<unsigned> PushConstants;

  /// Handles that may flow into each other are in one class.
  llvm::IntEqClasses Flows;
  llvm::DenseMap<unsigned, llvm::SmallVector<const Resource *, 1>> OfClass;
  /// This has the handle by which a pointer to a block was chosen.
  llvm::DenseMap<Id, llvm::Value *> ChosenBy;
};

/// Returns whether \p Pointer has a handle for its value.
bool pointsToDescriptors(const SPIRVModule &M, const OpTypePointer &Pointer);
/// Returns how many descriptors \p Type holds. \p Type becomes that of one.
llvm::Expected<uint64_t> countDescriptors(ReaderState &R, Id &Type);
llvm::Error checkImageType(const SPIRVModule &M, const OpTypeImage &Image);
bool isResource(const OpVariable &Variable);
bool isBound(const SPIRVModule &M, const OpVariable &Variable);
/// Returns the name of \p Variable, or else that of its type.
llvm::StringRef nameOfVariable(const SPIRVModule &M,
                               const OpVariable &Variable);

/// Lists the descriptors of \p Candidates that \p Handle may be. That is one if
/// it is a constant, and all if it is null.
llvm::Expected<llvm::SmallVector<Choice, 1>>
listChoices(ReaderState &R, llvm::ArrayRef<const Resource *> Candidates,
            llvm::Value *Handle);

/// Returns the arguments of a kernel that has no reflection. They are the
/// implicits from the host, in their order.
std::vector<KernelArgument> listArguments(ReaderState &R);
/// Returns OpenCL C's name for the type of an image or a sampler.
std::string opaqueNameOf(const llvm::Type *Ty);

} // namespace SPIRV

#endif // SPIRVREADER_VULKAN_RESOURCES_H
