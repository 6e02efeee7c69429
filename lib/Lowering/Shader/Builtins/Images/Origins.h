//===- Origins.h - Which image or sampler a value is ----------------------===//
//
// A shader can neither select nor store an image. So a number takes the place
// of each, and a use branches on it if there is a choice.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_SHADER_BUILTINS_IMAGES_ORIGINS_H
#define LOWERING_SHADER_BUILTINS_IMAGES_ORIGINS_H

#include "Lowering/Shader/Builtins/BuiltinBuilder.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallBitVector.h"

namespace SPIRV {

/// This is an argument of the kernel, or else a literal sampler.
struct Origin {
  unsigned Number;
  llvm::Argument *Parameter;
  /// This is a literal's value as a sampler_t of OpenCL C.
  Word Mask = 0;
};

/// These are the images, or the samplers, that a value may be.
struct Candidates {
  /// Builds \p Use for each, and returns the result of the one that is meant.
  llvm::Value *
  branch(llvm::IRBuilderBase &B,
         llvm::function_ref<llvm::Value *(const Origin &)> Use) const;

  llvm::SmallVector<Origin, 1> Origins;
  /// This is an i64. Its low half is the number of an image, and its high half
  /// that of a sampler.
  llvm::Value *Numbers = nullptr;
  bool AreSamplers = false;
};

class OriginTrace {
public:
  OriginTrace(llvm::Function &Kernel, StepContext Context);

  /// These calls take an image or a sampler, and do not merely pass it on.
  llvm::ArrayRef<llvm::CallInst *> uses() const { return Uses; }
  Candidates imagesOf(llvm::Value *Resource) const;
  Candidates samplersOf(llvm::Value *Resource) const;
  /// Erases all that passes resources on. The uses must have been erased.
  void erase();

private:
  void addOrigin(llvm::Value &Resource, llvm::Argument *Parameter, Word Mask);
  void addLiteral(llvm::CallInst &Call);
  void visit(llvm::Instruction &I);
  llvm::Value *computeNumbers(llvm::Instruction &I);
  llvm::Value *numbersOf(llvm::Value *Resource) const;
  void spread();
  Candidates find(llvm::Value *Resource, llvm::Type *Wanted) const;

  StepContext Context;
  llvm::SmallVector<Origin> Origins;
  /// These make or pass on a resource. But for phis, each follows its operands.
  llvm::SmallVector<llvm::Instruction *> Carriers;
  llvm::SmallVector<llvm::CallInst *> Uses;
  llvm::DenseMap<llvm::Value *, llvm::Value *> Numbers;
  /// A bit is set for each origin that the value may have.
  llvm::DenseMap<llvm::Value *, llvm::SmallBitVector> Reached;
};

} // namespace SPIRV

#endif // LOWERING_SHADER_BUILTINS_IMAGES_ORIGINS_H
