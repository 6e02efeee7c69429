//===- MemoryAccessAliasing.cpp - Writing alias scopes --------------------===//

#include "SPIRV/Extensions/MemoryAccessAliasing.h"

#include "IR/Metadata.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

void dropTransientAliasScopes(Module &M, const Target &Allowed) {
  Function *Declare = M.getFunction("llvm.experimental.noalias.scope.decl");
  if (!Declare || !Allowed.allows(Op::AliasScopeDeclINTEL))
    return;
  SmallPtrSet<Function *, 8> Done;
  for (User *Call : Declare->users()) {
    BasicBlock &Block = *cast<Instruction>(Call)->getParent();
    Function &F = *Block.getParent();
    bool RunsOnce =
        Block.isEntryBlock() && F.getCallingConv() == CallingConv::SPIR_KERNEL;
    if (RunsOnce || !Done.insert(&F).second)
      continue;
    for (Instruction &I : instructions(F)) {
      I.setMetadata(LLVMContext::MD_alias_scope, nullptr);
      I.setMetadata(LLVMContext::MD_noalias, nullptr);
    }
  }
}

/// Returns zero if there is no list.
static Id writeScopeList(ModuleWriter &W, const MDNode *List) {
  if (!List || List->getNumOperands() == 0)
    return 0;
  SmallVector<Id> Scopes;
  for (unsigned At = 0; At < List->getNumOperands(); ++At) {
    const MDNode *Scope = nodeAt(List, At);
    Id &Domain = W.AliasDomains[nodeAt(Scope, 1)];
    if (!Domain)
      Domain = OpAliasDomainDecl::create(W.B);
    Id &Declared = W.AliasScopes[Scope];
    if (!Declared)
      Declared = OpAliasScopeDecl::create(W.B, Domain);
    Scopes.push_back(Declared);
  }
  return OpAliasScopeListDecl::create(W.B, Scopes);
}

void addAliasOperands(ModuleWriter &W, const Instruction &I,
                      MaskOperand &Access) {
  if (W.Allowed.allows(ExtensionID::SPV_INTEL_memory_access_aliasing))
    for (const AliasRole &Role : AliasRoles)
      if (Id List = writeScopeList(W, I.getMetadata(Role.Metadata)))
        Access.set(Role.Operand, List);
}

void writeAliasDecorations(ModuleWriter &W, const Instruction &Call,
                           Id Result) {
  if (W.Allowed.allows(ExtensionID::SPV_INTEL_memory_access_aliasing) &&
      W.Allowed.allows(Op::DecorateId))
    for (const AliasRole &Role : AliasRoles)
      if (Id List = writeScopeList(W, Call.getMetadata(Role.Metadata)))
        OpDecorate::create(W.B, Result, Role.OnCall, {List});
}

} // namespace SPIRV
