//===- BuiltinNames.h - Families of names, as patterns --------------------===//
//
// A pattern is a name in which these stand for the parts that vary:
//
//   {G}  work_group or sub_group         {n}  a vector's length, or nothing
//   {R}  reduce, scan_inclusive, ...     {T}  a scalar type, such as uchar
//   {r}  _rte, _rtz, _rtp or _rtn        {u}  uc, us, ui or ul
//   {s}  _sat, or nothing                {x}  _explicit, or nothing
//   {a}  atomic or atom                  {*}  all the rest
//   {#}  a power of two                  {b}  a number of bytes, in bits
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_OPENCL_BUILTINNAMES_H
#define MAPPING_OPENCL_BUILTINNAMES_H

#include "SPIRV/Grammar.h"

namespace SPIRV {

struct NameParts {
  Scope Group = Scope::Workgroup;
  GroupOperation Reduction = GroupOperation::Reduce;
  std::optional<FPRoundingMode> Rounding;
  /// These are zero where the name does not give them.
  unsigned Lanes = 0, Width = 0;
  bool IsFloat = false, IsUnsigned = false, IsSaturated = false;
  llvm::StringRef Rest;
  /// This holds each {#} and {b}, in order. They are matched, but never
  /// spelled.
  llvm::SmallVector<Word, 4> Numbers;
};

std::optional<NameParts> matchName(llvm::StringRef Pattern,
                                   llvm::StringRef Name);

/// Writes {x} always, and {a} as atom for 64-bit integers. Returns false if the
/// pattern cannot spell \p Parts.
bool spellName(llvm::StringRef Pattern, const NameParts &Parts,
               llvm::SmallVectorImpl<char> &Name);

} // namespace SPIRV

#endif // MAPPING_OPENCL_BUILTINNAMES_H
