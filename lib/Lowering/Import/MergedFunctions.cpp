//===- MergedFunctions.cpp - Calls of functions that LLVM has merged ------===//

#include "Lowering/Import/MergedFunctions.h"

#include "Lowering/Import/Import.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static Type *withoutPointers(Type *Ty, const DataLayout &Layout) {
  return Ty->isPtrOrPtrVectorTy() && Ty->getPointerAddressSpace() == 0
             ? Layout.getIntPtrType(Ty)
             : Ty;
}

FunctionType *mergedType(FunctionType *Ty, const DataLayout &Layout) {
  SmallVector<Type *> Parts;
  for (Type *Part : Ty->subtypes()) {
    // Compilers pass only small aggregates, such as pairs, by value.
    if (auto *Struct = dyn_cast<StructType>(Part)) {
      SmallVector<Type *> Members;
      for (Type *Member : Struct->elements())
        Members.push_back(withoutPointers(Member, Layout));
      Part = StructType::get(Ty->getContext(), Members, Struct->isPacked());
    }
    Parts.push_back(withoutPointers(Part, Layout));
  }
  return FunctionType::get(Parts[0], ArrayRef(Parts).drop_front(),
                           Ty->isVarArg());
}

static Value *castMerged(IRBuilderBase &B, Value *V, Type *To) {
  if (V->getType() == To || !To->isStructTy())
    return B.CreateBitOrPointerCast(V, To);
  Value *Struct = PoisonValue::get(To);
  for (auto [Index, Member] : enumerate(To->subtypes()))
    Struct = B.CreateInsertValue(
        Struct,
        B.CreateBitOrPointerCast(B.CreateExtractValue(V, Index), Member),
        Index);
  return Struct;
}

Value *callMerged(IRBuilderBase &B, Function &Callee,
                  ArrayRef<Value *> Arguments, Type *Result) {
  SmallVector<Value *> Cast;
  for (auto [Argument, Parameter] : zip(Arguments, Callee.args()))
    Cast.push_back(castMerged(B, Argument, Parameter.getType()));
  return castMerged(B, createCallOf(B, Callee, Cast), Result);
}

void castCallsOfMergedFunctions(Module &M) {
  const DataLayout &Layout = M.getDataLayout();
  SmallVector<CallInst *> Calls;
  for (Function &F : M) {
    if (F.isDeclaration() || F.isVarArg())
      continue;
    for (Use &U : F.uses())
      if (auto *Call = dyn_cast<CallInst>(U.getUser());
          Call && Call->isCallee(&U) && !Call->getCalledFunction() &&
          mergedType(Call->getFunctionType(), Layout) ==
              mergedType(F.getFunctionType(), Layout))
        Calls.push_back(Call);
  }
  for (CallInst *Call : Calls) {
    IRBuilder<> B(Call);
    replace(*Call,
            callMerged(B, *cast<Function>(Call->getCalledOperand()),
                       SmallVector<Value *>(Call->args()), Call->getType()));
  }
}

} // namespace SPIRV
