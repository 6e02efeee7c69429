//===- ShareTypes.cpp - Replaces matrix types with arrays -----------------===//
//
// By now the operations are emulated. Matrices are left in variables, in
// aggregates and in the signatures of functions.
//
//===----------------------------------------------------------------------===//

#include "IR/Editing.h"
#include "Lowering/Matrices/Emulation/Emulation.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace SPIRV {
namespace {

class ShareTypes final : public ValueMapTypeRemapper {
public:
  ShareTypes(const GroupSizes &Sizes, MatrixContext &Context)
      : Sizes(Sizes), Context(Context) {}

  Type *remapType(Type *Ty) override {
    if (!Ty || !Context.holdsMatrix(Ty))
      return Ty;
    if (Type *Known = Made.lookup(Ty))
      return Known;
    Type *New = rebuild(Ty);
    return Made[Ty] = New;
  }

private:
  Type *rebuild(Type *Ty) {
    if (isMatrix(Ty))
      return Sizes.shareOf(MatrixType(Ty));
    SmallVector<Type *> Parts;
    for (Type *Part : Ty->subtypes())
      Parts.push_back(remapType(Part));
    if (Ty->isArrayTy())
      return ArrayType::get(Parts[0], Ty->getArrayNumElements());
    if (Ty->isFunctionTy())
      return FunctionType::get(Parts[0], ArrayRef(Parts).drop_front(),
                               Ty->isFunctionVarArg());
    auto *Struct = cast<StructType>(Ty);
    if (Struct->isLiteral())
      return StructType::get(Ty->getContext(), Parts, Struct->isPacked());
    return StructType::create(Ty->getContext(), Parts, Struct->getName(),
                              Struct->isPacked());
  }

  const GroupSizes &Sizes;
  MatrixContext &Context;
  DenseMap<Type *, Type *> Made;
};

bool mayBePrivate(const Type *Ty) {
  return Ty->isPointerTy() &&
         is_contained({AddressSpace::Private, AddressSpace::Generic},
                      Ty->getPointerAddressSpace());
}

/// Remaps the types that attributes name, and drops the claims on pointers that
/// may rest on the old layout.
AttributeList remapAttributes(AttributeList List, FunctionType &Signature,
                              ShareTypes &Types) {
  LLVMContext &Context = Signature.getContext();
  for (auto [At, Ty] : enumerate(Signature.subtypes())) {
    for (llvm::Attribute Next : List.getAttributes(At))
      if (Next.isTypeAttribute())
        List = List.replaceAttributeTypeAtIndex(
            Context, At, Next.getKindAsEnum(),
            Types.remapType(Next.getValueAsType()));
    if (mayBePrivate(Ty))
      for (StringRef Claim : {"align", "initializes"})
        List = List.removeAttributeAtIndex(
            Context, At, llvm::Attribute::getAttrKindFromName(Claim));
  }
  return List;
}

/// Members have moved, so only the alignment of their types can be relied on.
void weakenAlignment(Instruction &I) {
  if (Value *Pointer = getLoadStorePointerOperand(&I);
      Pointer && mayBePrivate(Pointer->getType())) {
    Align Safe =
        std::min(getLoadStoreAlignment(&I),
                 I.getDataLayout().getABITypeAlign(getLoadStoreType(&I)));
    if (auto *Load = dyn_cast<LoadInst>(&I))
      Load->setAlignment(Safe);
    else
      cast<StoreInst>(I).setAlignment(Safe);
  }
}

/// Drivers split a large value into scalars, but not a copy.
void copyInMemory(StoreInst &Store) {
  auto *Load = dyn_cast<LoadInst>(Store.getValueOperand());
  if (!Load || !Load->hasOneUse() || Load->getNextNode() != &Store)
    return;
  IRBuilder<>(&Store).CreateMemMove(
      Store.getPointerOperand(), Store.getAlign(), Load->getPointerOperand(),
      Load->getAlign(),
      Store.getDataLayout().getTypeStoreSize(Load->getType()));
  Store.eraseFromParent();
  Load->eraseFromParent();
}

} // namespace

void replaceMatrixTypes(Module &M, const GroupSizes &Sizes,
                        MatrixContext &Context) {
  ShareTypes Types(Sizes, Context);
  ValueToValueMapTy Constants;
  ValueMapper Mapper(Constants,
                     RF_NoModuleLevelChanges | RF_IgnoreMissingLocals, &Types);
  SymbolReplacer Symbols;
  for (GlobalVariable &Old : make_early_inc_range(M.globals()))
    if (Context.holdsMatrix(Old.getValueType())) {
      GlobalVariable *New = redeclareVariable(
          Old.getAddressSpace(), Old, Types.remapType(Old.getValueType()));
      if (Old.hasInitializer())
        New->setInitializer(Mapper.mapConstant(*Old.getInitializer()));
      Symbols.add(Old, *New);
    }

  for (Function &F : make_early_inc_range(M)) {
    SmallVector<StoreInst *> Stores;
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      // Before LLVM 22, these give a size.
      if (I.isLifetimeStartOrEnd()) {
        I.eraseFromParent();
        continue;
      }
      if (auto *Store = dyn_cast<StoreInst>(&I);
          Store && Context.mentionsMatrix(I))
        Stores.push_back(Store);
    }
    for (Instruction &I : instructions(F)) {
      Mapper.remapInstruction(I);
      if (auto *Call = dyn_cast<CallBase>(&I))
        Call->setAttributes(remapAttributes(Call->getAttributes(),
                                            *Call->getFunctionType(), Types));
    }
    for (Argument &Parameter : F.args())
      Parameter.mutateType(Types.remapType(Parameter.getType()));
    for (Instruction &I : instructions(F))
      weakenAlignment(I);
    for (StoreInst *Store : Stores)
      copyInMemory(*Store);

    F.setAttributes(
        remapAttributes(F.getAttributes(), *F.getFunctionType(), Types));
    if (Context.holdsMatrix(F.getFunctionType()))
      retype(F, cast<FunctionType>(Types.remapType(F.getFunctionType())),
             Symbols);
  }
  Symbols.replaceAndErase();
}

} // namespace SPIRV
