//===- ValueWriter.h - Operations on constants and in functions -----------===//

#ifndef SPIRVWRITER_EMIT_VALUEWRITER_H
#define SPIRVWRITER_EMIT_VALUEWRITER_H

#include "SPIRV/Entries.h"

#include "llvm/IR/Operator.h"

namespace SPIRV {

class ModuleWriter;

/// Translates what may be either an instruction or a constant expression, and
/// keeps typed pointers in agreement.
class ValueWriter {
public:
  /// A pointer has whatever pointee its definition gave it.
  virtual Id valueOf(const llvm::Value *V) = 0;
  /// Emits an instruction, or declares an OpSpecConstantOp.
  virtual Id compute(Op Opcode, Id Type, const Words &Operands) = 0;

  /// Returns \p V as \p Type, which differs from its own at most in the
  /// pointee. Every use that needs a certain pointee goes through here.
  Id valueAs(const llvm::Value *V, Id Type);
  /// Returns \p V with the type that it has inside an aggregate.
  Id plainValueOf(const llvm::Value *V);
  Id retype(Id Value, Id Type);
  Id pointerAs(const llvm::Value *Pointer, Id Pointee);
  /// Copies \p Pointer to a new id, which can have its own decorations.
  Id ownPointer(const llvm::Value *Pointer);

  struct Access {
    Id Pointer, Pointee;
  };
  /// Points \p Pointer at \p Accessed. If that is itself a pointer, any pointee
  /// will do.
  Access access(const llvm::Value *Pointer, llvm::Type *Accessed);

  Id writeBinary(const llvm::Operator &Binary);
  Id writeCast(const llvm::Operator &Cast);
  Id writeAddress(const llvm::GEPOperator &GEP);
  /// Converts \p Condition to type \p Ty. False becomes 0, and true becomes
  /// \p Set, which is 1 by default.
  Id numberFromBool(Id Condition, llvm::Type *Ty,
                    const llvm::Constant *Set = nullptr);

  ModuleWriter &W;

protected:
  explicit ValueWriter(ModuleWriter &W) : W(W) {}
  ~ValueWriter() = default;

  Id writeChain(Id Type, Id Element, const Words &Operands, bool IsInBounds);

private:
  /// Extracts a lane of \p Value. A scalar is returned as it is.
  Id laneOf(Id Value, Word Lane);
  Id writeBoolCast(const llvm::Operator &Cast);
  Id writeSpaceCast(const llvm::Value *Source, llvm::Type *Result);
};

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_VALUEWRITER_H
