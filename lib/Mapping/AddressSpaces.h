//===- AddressSpaces.h - Address spaces and storage classes ---------------===//

#ifndef MAPPING_ADDRESSSPACES_H
#define MAPPING_ADDRESSSPACES_H

#include "SPIRV/Grammar.h"

#include "llvm/ADT/STLExtras.h"

namespace SPIRV {

struct AddressSpace {
  enum : unsigned {
    Private,
    Global,
    Constant,
    Local,
    Generic,
    GlobalDevice,
    GlobalHost,
    Input,
    Output,
    Code
  };
};

inline bool isReadOnly(unsigned Space) {
  return Space == AddressSpace::Constant || Space == AddressSpace::Input;
}

/// The index is the address space.
inline constexpr StorageClass StorageClasses[] = {
    StorageClass::Function,        StorageClass::CrossWorkgroup,
    StorageClass::UniformConstant, StorageClass::Workgroup,
    StorageClass::Generic,         StorageClass::DeviceOnlyINTEL,
    StorageClass::HostOnlyINTEL,   StorageClass::Input,
    StorageClass::Output,          StorageClass::CodeSectionINTEL};

inline std::optional<StorageClass> storageClassOf(unsigned Space) {
  if (Space < std::size(StorageClasses))
    return StorageClasses[Space];
  return std::nullopt;
}

inline std::optional<unsigned> addressSpaceOf(StorageClass Storage) {
  if (Storage == StorageClass::Private)
    return AddressSpace::Private;
  const StorageClass *Found = llvm::find(StorageClasses, Storage);
  if (Found != std::end(StorageClasses))
    return Found - StorageClasses;
  return std::nullopt;
}

} // namespace SPIRV

#endif // MAPPING_ADDRESSSPACES_H
