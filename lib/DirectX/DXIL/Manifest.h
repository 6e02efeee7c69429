//===- Manifest.h - What a host program must bind -------------------------===//

#ifndef DIRECTX_DXIL_MANIFEST_H
#define DIRECTX_DXIL_MANIFEST_H

#include <array>
#include <cstdint>
#include <list>
#include <optional>
#include <string>

namespace SPIRV::DXIL {

using GroupSize = std::array<uint32_t, 3>;

/// A kernel's argument, or a member of one. Everything is in space 0.
struct Binding {
  enum Kinds { Value, Buffer, Local, Struct, Context };

  Kinds Kind = Value;
  std::string Name;
  /// A member has this offset in the struct that the kernel was written for.
  std::optional<uint64_t> SourceOffset;
  /// A value has this type, as LLVM spells it.
  std::string Type;
  /// A buffer has register u<Register> if written, and otherwise t<Register>.
  bool IsWritten = false;
  uint32_t Register = 0;
  /// Whether the shader declares the buffer.
  bool IsUsed = false;
  /// These locate a value in the constant buffer. Local memory has only a size.
  uint32_t Offset = 0, Size = 0;
  std::list<Binding> Members;
};

struct Manifest {
  std::string Entry;
  GroupSize Threads = {};
  /// The size of the buffer in b0 is 0 if the shader declares none.
  uint32_t ConstantBufferSize = 0;
  /// Where b0 holds the three numbers given to Dispatch, if they are needed.
  std::optional<uint32_t> GroupCountOffset;
  uint32_t GroupSharedSize = 0;
  std::list<Binding> Arguments;
};

std::string toJSON(const Manifest &Bindings);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MANIFEST_H
