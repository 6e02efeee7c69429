//===- Instructions.h - Finds the handler of an instruction ---------------===//

#ifndef SPIRVREADER_CODE_INSTRUCTIONS_H
#define SPIRVREADER_CODE_INSTRUCTIONS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// This pairs an instruction with the values of its leading id operands.
struct ResolvedInst {
  const Inst &Source;
  /// This is void or a sized type.
  llvm::Type *Result;
  llvm::ArrayRef<llvm::Value *> Operands;

  Op opcode() const { return Source.opcode(); }
  llvm::Value *operator[](size_t At) const { return Operands[At]; }
  llvm::Type *typeOf(size_t At) const { return Operands[At]->getType(); }
  bool operandsHaveResultType() const {
    return llvm::all_of(Operands,
                        [&](llvm::Value *V) { return V->getType() == Result; });
  }
};

/// A handler emits code and returns the result, which its caller compares with
/// the declared type. It may return null where there is no result.
using ResolvedReader = llvm::Expected<llvm::Value *> (*)(ReaderState &,
                                                         const ResolvedInst &);

/// Emits \p I, applies its name and decorations, and defines its result.
llvm::Error readInstruction(ReaderState &R, const Inst &I);

/// Only emits \p I. Any result has the declared type.
llvm::Expected<llvm::Value *> readValue(ReaderState &R, const Inst &I);

/// Appends the value of each of \p Ids to \p Values.
llvm::Error resolveValues(ReaderState &R, llvm::ArrayRef<Id> Ids,
                          llvm::SmallVectorImpl<llvm::Value *> &Values);

/// Resolves the operands of \p I, and passes them to \p Read.
llvm::Expected<llvm::Value *> readResolved(ReaderState &R, const Inst &I,
                                           ResolvedReader Read);

/// Returns the operands of \p I before the first one that is not an id.
llvm::ArrayRef<Id> leadingIds(const Inst &I);

} // namespace SPIRV

#endif // SPIRVREADER_CODE_INSTRUCTIONS_H
