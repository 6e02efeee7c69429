//===- ClspvReflection.h - The NonSemantic.ClspvReflection set ------------===//

#ifndef SPIRV_EXTENSIONS_CLSPVREFLECTION_H
#define SPIRV_EXTENSIONS_CLSPVREFLECTION_H

#include "SPIRV/Entries.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Error.h"

namespace SPIRV {

/// This tells a host something about a shader's interface. Its operands are ids
/// of constants, strings and earlier instructions, and are asked for by role.
struct OpReflection : OpExtInst {
  /// The letters spell the rows of a table.
  enum Role : char {
    /// These are instructions: an OpFunction, a Kernel, an ArgumentInfo, and
    /// anything at all.
    Function = 'f',
    Kernel = 'k',
    Info = 'i',
    Variable = 'v',
    /// These are strings. Text is a type, a format or a kernel's attributes,
    /// and Data is bytes in hexadecimal.
    Name = 'n',
    Text = 't',
    Data = 'h',
    /// The rest are 32-bit constants.
    Ordinal = 'O',
    Set = 'D',
    Binding = 'B',
    Offset = 'A',
    Size = 'S',
    SpecId = 'I',
    ElementSize = 'E',
    BufferSize = 'Z',
    Mask = 'M',
    ArgumentCount = 'C',
    Flags = 'F',
    Extent = 'X',
    Qualifier = 'Q',
    PrintfId = 'P',
    /// This is the offset of the object that a relocated pointer points to.
    Pointee = 'T'
  };
  static constexpr Word MayUsePrintf = 1;

  /// Returns the module's instructions of this set, in order. Each is known to
  /// the grammar, and has the operands that its roles demand.
  static llvm::Expected<std::vector<const OpReflection *>>
  allIn(const SPIRVModule &M);

  ReflectionOp kind() const { return ReflectionOp(instruction()); }

  /// These return zero, nothing or the empty string for an absent operand.
  Id idOf(Role Wanted) const;
  std::optional<Word> number(const SPIRVModule &M, Role Wanted) const;
  llvm::SmallVector<Word, 3> numbers(const SPIRVModule &M, Role Wanted) const;
  llvm::StringRef text(const SPIRVModule &M, Role Wanted) const;
  /// Returns the instruction in the role Kernel or Info, or null.
  const OpReflection *related(const SPIRVModule &M, Role Wanted) const {
    return static_cast<const OpReflection *>(M.find(idOf(Wanted)));
  }

private:
  /// Only the module knows the set of an instruction, so isa cannot.
  static bool classof(const Inst *) = delete;
  Role roleAt(size_t At) const;
  static bool suits(const SPIRVModule &M, Role Expected, Id Operand,
                    const llvm::DenseSet<Id> &Earlier);
  llvm::Error verify(const SPIRVModule &M,
                     const llvm::DenseSet<Id> &Earlier) const;
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_CLSPVREFLECTION_H
