//===- Descriptors.h - The variables of images and samplers ---------------===//

#ifndef LOWERING_SHADER_BUILTINS_IMAGES_DESCRIPTORS_H
#define LOWERING_SHADER_BUILTINS_IMAGES_DESCRIPTORS_H

#include "SPIRV/Grammar.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

/// Makes each variable when it is first loaded.
class Descriptors {
public:
  explicit Descriptors(llvm::Module &M) : M(M) {}

  /// An image has a variable for each \p Sampled type, all at one binding.
  llvm::Value *loadImage(llvm::IRBuilderBase &B, llvm::Argument &Image,
                         llvm::Type *Sampled);
  llvm::Value *loadSampler(llvm::IRBuilderBase &B, llvm::Argument &Sampler);
  llvm::Value *loadLiteral(llvm::IRBuilderBase &B, Word Mask);

  /// Binds and reflects the images and samplers of all kernels. Their set is
  /// known only once all literals are.
  void bindArguments();

private:
  llvm::Value *load(llvm::IRBuilderBase &B, llvm::Argument &Parameter,
                    llvm::Type *Ty);

  llvm::Module &M;
  llvm::MapVector<std::pair<llvm::Argument *, llvm::Type *>,
                  llvm::GlobalVariable *>
      Arguments;
  llvm::DenseMap<Word, llvm::GlobalVariable *> Literals;
};

} // namespace SPIRV

#endif // LOWERING_SHADER_BUILTINS_IMAGES_DESCRIPTORS_H
