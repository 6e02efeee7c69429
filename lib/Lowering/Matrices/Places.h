//===- Places.h - Where pointers lead in objects that hold matrices -------===//
//
// LLVM gives a cooperative matrix the size of a pointer, and the optimizer
// spells offsets and copies in bytes of that size. A real matrix is opaque, and
// an emulated one has another size. This analysis finds the type at each base
// pointer, from which such bytes can be turned back into members and elements.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_MATRICES_PLACES_H
#define LOWERING_MATRICES_PLACES_H

#include "Lowering/Matrices/MatrixIR.h"

#include "llvm/ADT/MapVector.h"

namespace SPIRV {

/// What lies at a pointer.
struct MatrixPlace {
  enum Kind {
    /// The pointer is to a whole variable.
    Variable,
    /// More of the same type lie before and after it.
    Element,
    /// Nothing is known of what lies around it.
    Member
  };

  /// This holds a matrix. It is null if the pointer has several possible types.
  llvm::Type *Ty = nullptr;
  Kind Is = Member;

  bool operator==(const MatrixPlace &Other) const {
    return Ty == Other.Ty && Is == Other.Is;
  }
};

/// A sum of bytes: a constant, and multiples of integers.
struct ByteOffset {
  struct Term {
    llvm::Value *Index;
    int64_t Scale;
  };

  bool isZero() const { return !Constant && Terms.empty(); }
  /// Removes the multiples of \p Size as far as can be told, and returns them
  /// in units of \p Size. The constant that remains is less than \p Size.
  ByteOffset takeMultiplesOf(int64_t Size);

  int64_t Constant = 0;
  llvm::SmallVector<Term, 2> Terms;
};

/// A pointer that getelementptr and addrspacecast derive from a base.
struct DerivedAddress {
  llvm::Value *Base;
  ByteOffset Offset;
  /// Whether the derivation holds for any size of matrices.
  bool IsTyped = true;
  /// If so, this is the type that it ends at, if that is known.
  llvm::Type *Pointee = nullptr;
};

/// Visits each use of a pointer derived from \p Base, other than to derive one.
void forEachAccess(
    llvm::Value &Base, llvm::Type *Pointee, MatrixContext &Context,
    llvm::function_ref<void(llvm::Use &, const DerivedAddress &)> Visit);

/// Returns the base of \p Pointer.
llvm::Value *baseOf(llvm::Value *Pointer);

/// Returns the type that \p Access loads or stores through, or null.
llvm::Type *accessedType(const llvm::Use &Access);

/// Returns whether \p Part is \p Whole, or lies at its start.
bool startsWith(llvm::Type *Whole, llvm::Type *Part);

int64_t sizeOf(llvm::Type *Ty, const llvm::DataLayout &Layout);

/// Moves from \p Where to an inner place until \p Offset is a constant, or with
/// \p ToTheEnd until it is zero. It stops early in a part without matrices.
/// Returns false if the offset leaves what is known.
bool moveInwards(MatrixPlace &Where, ByteOffset &Offset, bool ToTheEnd,
                 const llvm::DataLayout &Layout, MatrixContext &Context);

/// Maps each base that may point into an object with matrices.
llvm::MapVector<llvm::Value *, MatrixPlace> findPlaces(llvm::Module &M,
                                                       MatrixContext &Context);

inline constexpr llvm::StringLiteral UnknownPlace =
    "a byte offset leads to or past a cooperative matrix, in an object whose "
    "type is unknown; inline the function, or compile it without optimization";

} // namespace SPIRV

#endif // LOWERING_MATRICES_PLACES_H
