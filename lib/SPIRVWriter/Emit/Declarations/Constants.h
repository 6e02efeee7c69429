//===- Constants.h - Constants and global variables -----------------------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_CONSTANTS_H
#define SPIRVWRITER_EMIT_DECLARATIONS_CONSTANTS_H

#include "SPIRVWriter/Emit/ValueWriter.h"

#include "llvm/ADT/DenseMap.h"

namespace SPIRV {

/// Writes each constant on first use, after its operands.
class ConstantWriter final : public ValueWriter {
public:
  explicit ConstantWriter(ModuleWriter &W) : ValueWriter(W) {}

  /// \p V is a Constant.
  Id valueOf(const llvm::Value *V) override;
  /// Returns zero unless \p V has been written.
  Id lookup(const llvm::Value *V) const { return Known.lookup(V); }
  Id compute(Op Opcode, Id Type, const Words &Operands) override;
  /// Returns \p Member, a Constant, in the form that a composite can hold.
  Id memberValueOf(const llvm::Value &Member);

private:
  void addWithOperands(const llvm::Constant &Root);
  Id translate(const llvm::Constant &C);
  Id translateData(const llvm::ConstantData &Data);
  Id translateNull(llvm::Type *Ty);
  Id translateExpression(const llvm::ConstantExpr &Expression);

  /// An entry is zero while its constant waits for its operands.
  llvm::DenseMap<const llvm::Value *, Id> Known;
};

/// Returns the literal for \p Bits, low word first (SPIR-V 2.2.1,
/// Instructions).
Words literalOf(const llvm::APInt &Bits);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_CONSTANTS_H
