//===- UnusedDeclarations.cpp - Imports that nothing calls ----------------===//
//
// Headers declare much that a device lacks, which is no error if it is unused.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/Import.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Whether \p Root holds only what every device has.
static bool isCoreType(Type *Root, const Environment &Env) {
  SmallVector<Type *> Pending{Root};
  SmallPtrSet<Type *, 8> Seen;
  while (!Pending.empty()) {
    Type *Ty = Pending.pop_back_val();
    if (Ty->isPointerTy() && !Env.storageClassOf(Ty->getPointerAddressSpace()))
      return false;
    if (isa<ScalableVectorType>(Ty) || Ty->isTokenTy() || Ty->isBFloatTy() ||
        (Ty->isFloatingPointTy() && Ty->getScalarSizeInBits() > 64))
      return false;
    for (Type *Part : Ty->subtypes())
      if (Seen.insert(Part).second)
        Pending.push_back(Part);
  }
  return !Root->isFunctionTy() || !Root->isFunctionVarArg();
}

void dropUnusableDeclarations(Module &M, const Environment &Env) {
  for (GlobalObject &Symbol : make_early_inc_range(M.global_objects()))
    if (Symbol.use_empty() && Symbol.isDeclaration() &&
        (Symbol.isThreadLocal() || !isCoreType(Symbol.getValueType(), Env)))
      Symbol.eraseFromParent();
}

} // namespace SPIRV
