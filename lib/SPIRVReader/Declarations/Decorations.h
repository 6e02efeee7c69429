//===- Decorations.h - Decorations, as flags and metadata -----------------===//

#ifndef SPIRVREADER_DECLARATIONS_DECORATIONS_H
#define SPIRVREADER_DECLARATIONS_DECORATIONS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Returns the decorations of \p Target itself, without those of its members.
inline auto decorationsOf(const SPIRVModule &M, Id Target) {
  return llvm::map_range(
      llvm::make_filter_range(M.annotationsOf(Target),
                              llvm::IsaPred<OpDecorate>),
      [](const Inst *I) { return llvm::cast<OpDecorate>(I); });
}

/// Decorates a function or a module-scope variable.
llvm::Error decorateSymbol(ReaderState &R, Id Target,
                           llvm::GlobalObject &Symbol);
/// Names a parameter, and applies the decorations that are not attributes.
llvm::Error decorateParameter(ReaderState &R, Id Target,
                              llvm::Argument &Parameter);
/// Returns the value that stands for the result from here on. Unless it
/// \p IsNew, \p Result belongs to another id too, and is left as it is.
llvm::Expected<llvm::Value *> decorateResult(ReaderState &R, const Inst &I,
                                             llvm::Value *Result, bool IsNew);
llvm::Error alignObject(ReaderState &R, Id Target, llvm::AllocaInst &Variable);

/// Gives \p F its !spirv.ParameterDecorations.
llvm::Error attachParameterDecorations(ReaderState &R,
                                       llvm::ArrayRef<Id> Parameters,
                                       llvm::Function &F);

/// Appends the operands of \p I, from \p First on, to \p Parts.
llvm::Error operandsAsMetadata(ReaderState &R, const Inst &I, size_t First,
                               llvm::SmallVectorImpl<llvm::Metadata *> &Parts);

/// Returns the one parameter of \p Decorate, which is a literal or a constant.
llvm::Expected<Word> numberIn(ReaderState &R, const OpDecorate &Decorate);
llvm::Expected<llvm::MaybeAlign> readAlignment(ReaderState &R,
                                               const OpDecorate &Decorate);
/// An alignment of zero, which older producers write, means unknown.
llvm::Expected<llvm::MaybeAlign> checkAlignment(Word Bytes);

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_DECORATIONS_H
