//===- AddressSpaces.h - The address spaces of SPIR -----------------------===//

#ifndef MAPPING_ADDRESSSPACES_H
#define MAPPING_ADDRESSSPACES_H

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

} // namespace SPIRV

#endif // MAPPING_ADDRESSSPACES_H
