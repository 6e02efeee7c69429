//===- CallForms.h - How each instruction is spelled as a call ------------===//
//
// A call form is a few words, then a signature (Signature.h) in parentheses,
// all optional: "suffix pure (u,K)". The words are:
//
//   pure, reads, writes, convergent   what the call may do
//   suffix      the name ends in _R and the result type
//   usuffix     the same, and that type is unsigned
//   bytes       vectors of bool are passed and returned as vectors of i8
//   generic     a struct is returned through a generic pointer
//
// Core instructions and OpenCL.std have their forms in CallForms.cpp. An
// extension gives one as the "call" of an instruction in its JSON overlay.
// Without a form, operands are signed and there is no suffix. Instructions on
// groups are then convergent, core arithmetic is pure, and the rest may write.
// A struct is always returned through sret.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_CALLS_CALLFORMS_H
#define MAPPING_CALLS_CALLFORMS_H

#include "Mapping/Calls/FriendlyCalls.h"

namespace SPIRV {

struct CallForm {
  llvm::StringRef Signature;
  Effects Does = Effects::Any;
  bool HasSuffix = false, ReturnsUnsigned = false, HasByteBools = false;
  unsigned ResultSpace = 0;

  /// Parses the form \p Text. Returns false if it has an unknown word.
  bool parse(llvm::StringRef Text);
};

CallForm callFormOf(const Operation &What);

} // namespace SPIRV

#endif // MAPPING_CALLS_CALLFORMS_H
