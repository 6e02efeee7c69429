//===- ImageCall.h - The operands of an operation on an image -------------===//

#ifndef LOWERING_SHADER_BUILTINS_IMAGES_IMAGECALL_H
#define LOWERING_SHADER_BUILTINS_IMAGES_IMAGECALL_H

#include "Lowering/Steps.h"
#include "Mapping/OpaqueTypes.h"

namespace SPIRV {

struct ImageCall {
  /// Reports an error unless \p Call is well formed, and Vulkan can do it.
  static std::optional<ImageCall> take(llvm::CallInst &Call,
                                       StepContext Context);

  bool isSampled() const { return Opcode == Op::ImageSampleExplicitLod; }
  bool isReadOnly() const { return Shape.Access == AccessQualifier::ReadOnly; }
  /// Only such an image has levels that a shader can name.
  bool canHaveLevels() const {
    return isReadOnly() && !Shape.IsMultisampled &&
           Shape.Dimensions != Dim::Buffer;
  }
  /// Whether the call makes sense only on an image of several levels.
  bool usesLevels() const {
    return Level || !Gradients.empty() || Opcode == Op::ImageQueryLevels;
  }
  /// Returns the number of coordinates, with the layer of an array.
  unsigned axes() const { return Shape.rank() + Shape.IsArrayed; }

  llvm::CallInst *Call;
  /// A fetch counts as OpImageRead, and each query of a size as
  /// OpImageQuerySize.
  Op Opcode;
  ImageShape Shape;
  /// This is float or i32 for an access, and null for a query.
  llvm::Type *Sampled = nullptr;
  /// This is the image operand SignExtend or ZeroExtend, or zero.
  Word Sign = 0;
  /// Those that the call lacks are null, and so is level 0.
  llvm::Value *Coordinate = nullptr, *Texel = nullptr, *Level = nullptr,
              *Sample = nullptr;
  llvm::SmallVector<llvm::Value *, 2> Gradients = {};
};

} // namespace SPIRV

#endif // LOWERING_SHADER_BUILTINS_IMAGES_IMAGECALL_H
