//===- OperandWalker.h - Splits words into operands, by the grammar -------===//

#ifndef SPIRV_OPERANDWALKER_H
#define SPIRV_OPERANDWALKER_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

struct Operand {
  OperandKind Kind;
  /// This is one word, except for strings and wide numbers.
  llvm::ArrayRef<Word> Value;

  bool isId() const { return categoryOf(Kind) == OperandCategory::Id; }
};

using OperandVisitor = llvm::function_ref<void(Operand)>;

/// Parsing operands needs these facts from the rest of the module.
struct WalkContext {
  /// Each literal of an OpSwitch has this many words.
  unsigned CaseWords = 1;
  /// An OpExtInst belongs to this set.
  InstructionSet Set = InstructionSet::Other;
};

/// Visits each of \p Operands, and each parameter of its enumerants. Fails
/// unless the words fit \p Specs exactly.
llvm::Error walkOperands(llvm::ArrayRef<OperandSpec> Specs,
                         llvm::ArrayRef<Word> Operands, OperandVisitor Visit,
                         WalkContext Context = {});

/// Does the same for an instruction, with the context taken from \p M.
llvm::Error walkOperands(const SPIRVModule &M, const Inst &I,
                         OperandVisitor Visit);

/// Returns how many of the words \p Following are parameters of a mask's
/// \p Bit.
size_t countBitParameters(OperandKind Kind, Word Bit,
                          llvm::ArrayRef<Word> Following);

} // namespace SPIRV

#endif // SPIRV_OPERANDWALKER_H
