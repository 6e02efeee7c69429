//===- Manifest.h - What a host program must bind -------------------------===//

#ifndef DIRECTX_DXIL_MANIFEST_H
#define DIRECTX_DXIL_MANIFEST_H

#include <array>
#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <vector>

namespace SPIRV::DXIL {

using GroupSize = std::array<uint32_t, 3>;

/// A typed buffer through which the shader reads or writes an image.
struct ImageView {
  enum Texels { Float, Int, UInt };

  Texels Texel;
  uint32_t Register;
};

/// A kernel's argument, a member of one, or a variable of the program.
/// Everything is in space 0.
struct Binding {
  enum Kinds { Value, Buffer, Local, Struct, Context, Image, Sampler };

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
  /// Where b0 says whether a buffer's pointer is null, if the kernel asks.
  std::optional<uint32_t> NullFlagOffset;
  /// Pointers of 32 bits may have room only for this many bytes of a buffer.
  std::optional<uint32_t> MaxSize;
  /// A variable's buffer starts with these bytes.
  std::optional<std::vector<uint8_t>> InitialBytes;
  /// An image has a view for each type of texel that it is used with.
  std::vector<ImageView> Views;
};

struct Manifest {
  std::string Entry;
  GroupSize Threads = {};
  /// The size of the buffer in b0 is 0 if the shader declares none.
  uint32_t ConstantBufferSize = 0;
  /// Where b0 holds the three numbers given to Dispatch, if they are needed.
  std::optional<uint32_t> GroupCountOffset;
  /// Where b0 holds the number of dimensions, if that is needed.
  std::optional<uint32_t> DimensionsOffset;
  uint32_t GroupSharedSize = 0;
  std::list<Binding> Arguments;
  /// These are the variables in global memory, each as a buffer.
  std::list<Binding> Variables;
};

std::string toJSON(const Manifest &Bindings);

} // namespace SPIRV::DXIL

#endif // DIRECTX_DXIL_MANIFEST_H
