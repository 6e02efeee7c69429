//===- Emitter.h - Encodes debug instructions for one set -----------------===//

#ifndef SPIRVWRITER_DEBUGINFO_EMITTER_H
#define SPIRVWRITER_DEBUGINFO_EMITTER_H

#include "Mapping/DebugInfo/DebugTables.h"

#include "llvm/ADT/DenseMap.h"

namespace SPIRV {

class ModuleWriter;

/// Fields that the instruction set lacks are skipped.
using DebugFields = llvm::ArrayRef<std::pair<DebugField, Word>>;

class DebugEmitter {
public:
  /// This must run before any id is allocated; see argumentNumber.
  explicit DebugEmitter(ModuleWriter &W);

  /// Adds an instruction outside the functions.
  Id add(DebugOp Opcode, DebugFields Fields, llvm::ArrayRef<Word> List = {}) {
    return make(Declarations, Opcode, Fields, List, 0).result();
  }
  /// Adds an instruction outside the functions, ahead of all those from add.
  void declareFirst(DebugOp Opcode, DebugFields Fields, Id Result = 0) {
    make(Leading, Opcode, Fields, {}, Result);
  }
  /// Adds an instruction to the current function.
  void emit(DebugOp Opcode, DebugFields Fields, llvm::ArrayRef<Word> List = {});
  /// Makes the list of an earlier instruction longer.
  void extend(Id Declared, llvm::ArrayRef<Word> List);
  /// Gives a field of an earlier instruction its value.
  void setField(Id Declared, DebugField Field, Word Value);
  /// Moves the declarations behind the module's types, constants and variables,
  /// any of which they may name.
  void finish();

  /// Returns nothing unless \p Result is a debug instruction.
  std::optional<DebugInst> find(Id Result) const;
  bool is(Id Result, DebugOp Opcode) const;

  Id none();
  /// Returns an OpString with as much of \p Text as one can hold.
  Id string(llvm::StringRef Text);
  Id constant(Word Number);
  /// Returns a literal or a constant, whichever the instruction set uses.
  Word number(Word Number) {
    return Flavour.isNonSemantic() ? constant(Number) : Number;
  }
  Id unsignedConstant(uint64_t Number);
  /// Readers sign-extend a 32-bit constant.
  Id signedConstant(int64_t Number);
  /// Returns zero if \p C needs a capability that the code does not.
  Id valueOf(const llvm::Constant *C);
  Word argumentNumber(unsigned Number);
  /// Returns zero if the instruction set cannot express \p Expression.
  Id expression(const llvm::DIExpression *Expression);

  /// Warns, once for each \p What, that it is left out.
  void leaveOut(const llvm::Twine &What, const llvm::Twine &Flag = "");
  void leaveOutBefore200(const llvm::Twine &What);

  ModuleWriter &W;
  const DebugFlavour &Flavour;
  /// If set, spirv-val must accept the result.
  const bool IsStrict;
  const bool HasExtraOperations;
  /// An OpString holds at most this many bytes.
  static constexpr size_t MaxStringBytes = (MaxWordCount - 2) * 4 - 1;

private:
  Inst &make(InstList &Into, DebugOp Opcode, DebugFields Fields,
             llvm::ArrayRef<Word> List, Id Result);
  Id translate(const llvm::DIExpression &Expression);

  /// A function has at most 255 parameters (SPIR-V 2.17, Universal Limits).
  static constexpr unsigned ReservedIds = 255;

  Id Set = 0, Void = 0, Int32 = 0, None = 0;
  InstList Leading, Declarations;
  llvm::DenseMap<uint64_t, Id> Constants;
  llvm::DenseMap<const llvm::DIExpression *, Id> Expressions;
};

} // namespace SPIRV

#endif // SPIRVWRITER_DEBUGINFO_EMITTER_H
