//===- ImplicitNeeds.h - Requirements that the grammar cannot see ---------===//

#ifndef SPIRV_IMPLICITNEEDS_H
#define SPIRV_IMPLICITNEEDS_H

#include "SPIRV/Module.h"
#include "SPIRV/Target.h"

namespace SPIRV {

/// An instruction needs these because of its types or its constant operands.
struct ImplicitNeeds {
  explicit ImplicitNeeds(const Target &Allowed) : Allowed(Allowed) {}

  const Target &Allowed;
  llvm::SmallVector<Capability, 2> Capabilities;
  llvm::SmallVector<ExtensionID, 1> Extensions;
  /// This extension is declared if allowed; the module is valid without it.
  std::optional<ExtensionID> Welcome;
  VersionNumber Version = VersionNumber::SPIRV_1_0;

  void add(Capability Needed) { Capabilities.push_back(Needed); }
  /// Adds a capability for a feature that drivers accepted before it had one.
  void addIfAllowed(Capability Wanted) {
    if (Allowed.allows(Wanted))
      add(Wanted);
  }
  void add(ExtensionID Needed) { Extensions.push_back(Needed); }
  void add(VersionNumber Needed) { Version = std::max(Version, Needed); }
};

void findImplicitNeeds(const SPIRVModule &M, const Inst &I,
                       ImplicitNeeds &Needs);

/// Instructions of one shape have the same tokens and implicit needs, so only
/// the first must be looked at.
struct InstShape {
  Op Opcode;
  Id Type;
  /// This is an enumerant, or the type of an operand.
  Word Detail;
  /// This is the set of an extended instruction, or the kind of a decoration.
  Word Family = 0;

  bool operator==(const InstShape &Other) const {
    return Opcode == Other.Opcode && Type == Other.Type &&
           Detail == Other.Detail && Family == Other.Family;
  }
};

/// Only the most frequent instructions have a shape.
std::optional<InstShape> shapeOf(const SPIRVModule &M, const Inst &I);

} // namespace SPIRV

#endif // SPIRV_IMPLICITNEEDS_H
