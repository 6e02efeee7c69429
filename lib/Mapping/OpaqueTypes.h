//===- OpaqueTypes.h - Images, events and other target types --------------===//
//
// target("spirv.X", types..., integers...) stands for OpTypeX. The types are
// its first operands, and each integer is a literal or a constant, as the
// grammar has it. A sampled image repeats the parameters of its image.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_OPAQUETYPES_H
#define MAPPING_OPAQUETYPES_H

#include "SPIRV/Grammar.h"

#include "llvm/IR/DerivedTypes.h"

namespace SPIRV {

/// Returns nothing unless \p Ty is a target type that names a SPIR-V type.
std::optional<Op> opaqueOpcodeOf(const llvm::Type *Ty);

/// Returns the target type's name, such as "spirv.Image" for OpTypeImage.
std::string opaqueTypeName(Op Opcode);

/// Returns a type that has no parameters, such as OpTypeEvent.
llvm::TargetExtType *getOpaqueType(llvm::LLVMContext &Context, Op Opcode);

/// Returns true if the one operand of \p Opcode is an image type.
bool wrapsImage(Op Opcode);

/// This holds the parameters of an image, or of a type that wraps one.
struct ImageShape {
  Dim Dimensions;
  bool IsDepth, IsArrayed, IsMultisampled;
  AccessQualifier Access;

  /// Returns nothing for any other type, or for malformed parameters.
  static std::optional<ImageShape> of(const llvm::Type *Ty);
  /// Returns the number of dimensions, without the layer of an array.
  unsigned rank() const;
  /// Returns a name such as "image2d_array_depth", without the access.
  std::string openCLStem() const;
};

/// Returns the type that OpenCL C calls \p Name, such as "image2d_ro", or null.
llvm::TargetExtType *imageFromOpenCLName(llvm::LLVMContext &Context,
                                         llvm::StringRef Name);

/// Returns the sampled image type for an image type, or the reverse.
llvm::TargetExtType *rewrapImage(const llvm::TargetExtType &Image, Op Opcode);

} // namespace SPIRV

#endif // MAPPING_OPAQUETYPES_H
