//===- RecentTypes.h - Remembers a few types, at little cost --------------===//

#ifndef IR_RECENTTYPES_H
#define IR_RECENTTYPES_H

#include <array>
#include <cstdint>

namespace llvm {
class Type;
} // namespace llvm

namespace SPIRV {

/// Holds the types that have passed a test, for scans that ask about each
/// operand of a module. A type may be forgotten when another is added.
class RecentTypes {
public:
  bool contains(const llvm::Type *Ty) const { return Slots[slotOf(Ty)] == Ty; }
  /// Adds \p Ty if it \p Passes, and returns that.
  bool addIf(const llvm::Type *Ty, bool Passes) {
    if (Passes)
      Slots[slotOf(Ty)] = Ty;
    return Passes;
  }

private:
  static constexpr unsigned Bits = 7;

  static uint32_t slotOf(const llvm::Type *Ty) {
    return uint32_t(reinterpret_cast<uintptr_t>(Ty)) * 0x9E3779B1 >>
           (32 - Bits);
  }

  std::array<const llvm::Type *, 1 << Bits> Slots{};
};

} // namespace SPIRV

#endif // IR_RECENTTYPES_H
