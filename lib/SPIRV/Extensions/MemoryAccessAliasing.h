//===- MemoryAccessAliasing.h - Scopes that do not alias ------------------===//

#ifndef SPIRV_EXTENSIONS_MEMORYACCESSALIASING_H
#define SPIRV_EXTENSIONS_MEMORYACCESSALIASING_H

#include "SPIRV/Builder.h"

namespace SPIRV {

/// Domains and scopes have no contents but their identity.
struct OpAliasDomainDecl : Entry<Op::AliasDomainDeclINTEL> {
  static Id create(Builder &B) {
    return B.declare(Op::AliasDomainDeclINTEL, 0, {});
  }
};

struct OpAliasScopeDecl : Entry<Op::AliasScopeDeclINTEL> {
  Id domain() const { return operand(0); }
  static Id create(Builder &B, Id Domain) {
    return B.declare(Op::AliasScopeDeclINTEL, 0, {Domain});
  }
};

struct OpAliasScopeListDecl : Entry<Op::AliasScopeListDeclINTEL> {
  llvm::ArrayRef<Id> scopes() const { return operands(); }
  static Id create(Builder &B, llvm::ArrayRef<Id> Scopes) {
    return B.share(Op::AliasScopeListDeclINTEL, 0, {Scopes});
  }
};

/// A scope list is an operand of a load or store, and a decoration of a call.
struct AliasRole {
  llvm::StringLiteral Metadata;
  MemoryAccess::Bit Operand;
  Decoration OnCall;
};

inline constexpr AliasRole AliasRoles[] = {
    {"alias.scope", MemoryAccess::AliasScopeINTELMask,
     Decoration::AliasScopeINTEL},
    {"noalias", MemoryAccess::NoAliasINTELMask, Decoration::NoAliasINTEL}};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_MEMORYACCESSALIASING_H
