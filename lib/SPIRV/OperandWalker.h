//===- OperandWalker.h - Splits words into operands, by the grammar -------===//

#ifndef SPIRV_OPERANDWALKER_H
#define SPIRV_OPERANDWALKER_H

#include "SPIRV/Module.h"

#include "llvm/Support/Error.h"

namespace SPIRV {

struct Operand {
  OperandKind Kind;
  /// One word, except for strings and wide numbers.
  llvm::ArrayRef<Word> Value;

  bool isId() const { return categoryOf(Kind) == OperandCategory::Id; }
};

using OperandVisitor = llvm::function_ref<void(Operand)>;

/// The facts from the rest of the module that are needed to parse operands.
struct WalkContext {
  /// The words in each literal of an OpSwitch.
  unsigned CaseWords = 1;
  /// The set of an OpExtInst.
  InstructionSet Set = InstructionSet::Other;
};

/// Visits each of \p Operands, and each parameter of its enumerants. Fails
/// unless the words fit \p Specs exactly.
llvm::Error walkOperands(llvm::ArrayRef<OperandSpec> Specs,
                         llvm::ArrayRef<Word> Operands, OperandVisitor Visit,
                         WalkContext Context = {});

/// The same for an instruction, with the context taken from \p M.
llvm::Error walkOperands(const SPIRVModule &M, const Inst &I,
                         OperandVisitor Visit);

/// How many of the words \p Following are parameters of a mask's \p Bit.
size_t countBitParameters(OperandKind Kind, Word Bit,
                          llvm::ArrayRef<Word> Following);

} // namespace SPIRV

#endif // SPIRV_OPERANDWALKER_H
