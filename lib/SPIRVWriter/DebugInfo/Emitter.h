//===- Emitter.h - Spells debug instructions in one flavour ---------------===//

#ifndef SPIRVWRITER_DEBUGINFO_EMITTER_H
#define SPIRVWRITER_DEBUGINFO_EMITTER_H

#include "Mapping/DebugInfo/DebugTables.h"

#include "llvm/ADT/DenseMap.h"

namespace SPIRV {

class ModuleWriter;

/// Fields that the flavour lacks are passed over.
using DebugFields = llvm::ArrayRef<std::pair<DebugField, Word>>;

class DebugEmitter {
public:
  /// Must come before the module's first id; see argumentNumber.
  explicit DebugEmitter(ModuleWriter &W);

  /// Adds an instruction outside the functions.
  Inst &declare(DebugOp Opcode, DebugFields Fields,
                llvm::ArrayRef<Word> List = {}, Id Result = 0) {
    return make(Declarations, Opcode, Fields, List, Result);
  }
  Id add(DebugOp Opcode, DebugFields Fields, llvm::ArrayRef<Word> List = {}) {
    return declare(Opcode, Fields, List).result();
  }
  /// Like declare, but ahead of all that it adds.
  void declareFirst(DebugOp Opcode, DebugFields Fields, Id Result = 0) {
    make(Leading, Opcode, Fields, {}, Result);
  }
  /// Adds an instruction to the function at hand.
  void emit(DebugOp Opcode, DebugFields Fields, llvm::ArrayRef<Word> List = {});
  /// Makes the list of an earlier instruction longer.
  void extend(Id Declared, llvm::ArrayRef<Word> List);
  /// Gives a field of an earlier instruction its value.
  void setField(Id Declared, DebugField Field, Word Value);
  /// Moves the declarations behind the module's types, constants and variables,
  /// any of which they may name.
  void finish();

  /// Nothing unless \p Result is a debug instruction.
  std::optional<DebugInst> find(Id Result) const;
  bool is(Id Result, DebugOp Opcode) const;

  Id none();
  /// An OpString of as much of \p Text as one can hold.
  Id string(llvm::StringRef Text);
  Id constant(Word Number);
  /// A literal or a constant, as the flavour has it.
  Word number(Word Number) {
    return Flavour.isNonSemantic() ? constant(Number) : Number;
  }
  Id unsignedConstant(uint64_t Number);
  /// Readers extend the sign of one that has 32 bits.
  Id signedConstant(int64_t Number);
  /// Zero if \p C would ask more of the device than the code does.
  Id valueOf(const llvm::Constant *C);
  Word argumentNumber(unsigned Number);
  /// Zero if the flavour cannot express it.
  Id expression(const llvm::DIExpression *Expression);
  bool allowsExtraOperations() const { return HasExtraOperations; }

  /// Warns, once for each \p What, that it is left out.
  void leaveOut(const llvm::Twine &What, const llvm::Twine &Flag = "");
  void leaveOutBefore200(const llvm::Twine &What);

  ModuleWriter &W;
  const DebugFlavour &Flavour;
  /// Whether spirv-val must accept the result.
  const bool IsStrict;
  /// The longest text of an OpString.
  static constexpr size_t MaxStringBytes = (MaxWordCount - 2) * 4 - 1;

private:
  Inst &make(InstList &Into, DebugOp Opcode, DebugFields Fields,
             llvm::ArrayRef<Word> List, Id Result);
  Id translate(const llvm::DIExpression &Expression);

  /// The specification's limit on parameters.
  static constexpr unsigned ReservedIds = 255;

  const bool HasExtraOperations;
  Id Set = 0, Void = 0, Int32 = 0, None = 0;
  InstList Leading, Declarations;
  llvm::DenseMap<uint64_t, Id> Constants;
  llvm::DenseMap<const llvm::DIExpression *, Id> Expressions;
};

} // namespace SPIRV

#endif // SPIRVWRITER_DEBUGINFO_EMITTER_H
