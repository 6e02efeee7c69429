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

/// Lowering gives a shader's variables these address spaces. A pointer into one
/// is logical: it is a variable or an element of one, and is used on the spot.
struct ShaderSpace {
  enum : unsigned {
    Function = AddressSpace::Code + 1,
    Private,
    Workgroup,
    PushConstant,
    Uniform,
    /// Images and samplers are here.
    Resource
  };
};

inline bool isReadOnly(unsigned Space) {
  return Space == AddressSpace::Constant || Space == AddressSpace::Input;
}

} // namespace SPIRV

#endif // MAPPING_ADDRESSSPACES_H
