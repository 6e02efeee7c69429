//===- Builder.h - Adds instructions to a module --------------------------===//

#ifndef SPIRV_BUILDER_H
#define SPIRV_BUILDER_H

#include "SPIRV/Module.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/SaveAndRestore.h"

namespace SPIRV {

/// Operands are made before their users, so no section needs sorting.
class Builder {
public:
  explicit Builder(SPIRVModule &M) : M(M) {}

  SPIRVModule &module() const { return M; }

  /// Adds an instruction outside any function, to the section of its opcode.
  /// Returns its result, if the opcode has one: \p Result, or else a new id.
  Id declare(Op Opcode, Id Type, const Words &Operands, Id Result = 0);
  /// This is like declare, but equal types, constants and strings share one
  /// result.
  Id share(Op Opcode, Id Type, const Words &Operands);

  /// Makes emit append to \p List.
  void setInsertionList(InstList &List) { Insertion = &List; }
  InstList &insertionList() const { return *Insertion; }
  /// This is like declare, but appends to the insertion list.
  Id emit(Op Opcode, Id Type, const Words &Operands, Id Result = 0) {
    return emitMutable(Opcode, Type, Operands, Result).result();
  }
  Inst &emitMutable(Op Opcode, Id Type, const Words &Operands, Id Result = 0);

  /// While a guard lives, emit appends to another list.
  class InsertionGuard {
  public:
    InsertionGuard(Builder &B, InstList &List) : Saved(B.Insertion, &List) {}

  private:
    llvm::SaveAndRestore<InstList *> Saved;
  };

  /// Shows \p Watch each instruction that is made from now on.
  void observe(std::function<void(const Inst &)> Watch) {
    Observer = std::move(Watch);
  }

private:
  struct Contents {
    Op Opcode;
    Id Type;
    llvm::ArrayRef<Word> Operands;
  };
  struct ByContents : llvm::DenseMapInfo<const Inst *> {
    using DenseMapInfo::isEqual;
    static unsigned getHashValue(const Contents &Key);
    static unsigned getHashValue(const Inst *I);
    static bool isEqual(const Contents &Key, const Inst *I);
  };

  Inst *create(Op Opcode, Id Type, const Words &Operands, Id Result);

  SPIRVModule &M;
  llvm::DenseSet<const Inst *, ByContents> Shared;
  InstList *Insertion = nullptr;
  std::function<void(const Inst &)> Observer;
};

} // namespace SPIRV

#endif // SPIRV_BUILDER_H
