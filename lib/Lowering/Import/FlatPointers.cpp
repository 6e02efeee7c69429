//===- FlatPointers.cpp - Address space 0 as any memory -------------------===//
//
// Every pointer into space 0 becomes generic. What really is in space 0, an
// alloca or a function, stays there and is cast.
//
//===----------------------------------------------------------------------===//

#include "IR/LLVMCompat.h"
#include "IR/Types.h"
#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Import/Import.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace SPIRV {

static bool isFlat(const Type *Ty) {
  return Ty->isPointerTy() && Ty->getPointerAddressSpace() == 0;
}

namespace {

class Generalizer final : ValueMapTypeRemapper, ValueMaterializer {
public:
  explicit Generalizer(LLVMContext &Context)
      : Generic(PointerType::get(Context, AddressSpace::Generic)) {}

  void run(Module &M) {
    // Symbols change first, as nothing may be replaced once it is mapped.
    for (GlobalVariable &Variable : M.globals())
      if (isProgramVariable(Variable))
        retypeVariable(Variable);
    for (Function &F : M)
      if (!F.isIntrinsic())
        retypeFunction(F);
    Symbols.replaceAndErase();

    for (GlobalVariable &Variable : M.globals())
      if (Initializers.contains(&Variable))
        Variable.setInitializer(mapped(Initializers[&Variable]));
    for (Function &F : M)
      if (!F.isDeclaration())
        rewriteBody(F);
    for (Function &F : make_early_inc_range(M))
      if (F.isIntrinsic() && F.use_empty())
        F.eraseFromParent();
  }

private:
  Type *remapType(Type *Ty) override {
    if (isFlat(Ty))
      return Generic;
    if (Ty->subtypes().empty() || Ty->isTargetExtTy())
      return Ty;
    if (Type *Known = Types.lookup(Ty))
      return Known;
    SmallVector<Type *> Parts;
    for (Type *Part : Ty->subtypes())
      Parts.push_back(remapType(Part));
    return Types[Ty] =
               ArrayRef(Parts) == Ty->subtypes() ? Ty : withParts(Ty, Parts);
  }

  Constant *mapped(Constant *C) {
    return MapValue(C, Values, Flags, this, this);
  }

  Value *materialize(Value *V) override {
    // The last three must hold a symbol itself, and so are cast as a whole.
    if (isa<GlobalValue, NoCFIValue, DSOLocalEquivalent, BlockAddress>(V) &&
        isFlat(V->getType()))
      return ConstantExpr::getAddrSpaceCast(cast<Constant>(V), Generic);
    auto *Cast = dyn_cast<ConstantExpr>(V);
    if (!Cast || Cast->getOpcode() != Instruction::AddrSpaceCast)
      return nullptr;
    return ConstantExpr::getPointerBitCastOrAddrSpaceCast(
        mapped(Cast->getOperand(0)), remapType(Cast->getType()));
  }

  void retypeVariable(GlobalVariable &Old) {
    unsigned Space = isFlat(Old.getType()) ? unsigned(AddressSpace::Global)
                                           : Old.getAddressSpace();
    GlobalVariable *New =
        redeclareVariable(Space, Old, remapType(Old.getValueType()));
    if (Old.hasInitializer())
      Initializers[New] = Old.getInitializer();
    Symbols.add(Old, *ConstantExpr::getPointerBitCastOrAddrSpaceCast(
                         New, Old.getType()));
  }

  void retypeFunction(Function &F) {
    if (!isKernel(F))
      copyByValueParameters(F);
    SmallVector<Type *> Parameters;
    for (Argument &Parameter : F.args()) {
      // The host passes a kernel its structs in private memory.
      Parameters.push_back(isKernel(F) && Parameter.hasByValAttr()
                               ? Parameter.getType()
                               : remapType(Parameter.getType()));
      for (Attribute Given :
           F.getAttributes().getParamAttrs(Parameter.getArgNo()))
        if (Given.isTypeAttribute())
          Parameter.addAttr(Attribute::get(F.getContext(),
                                           Given.getKindAsEnum(),
                                           remapType(Given.getValueAsType())));
    }
    FunctionType *Ty = FunctionType::get(remapType(F.getReturnType()),
                                         Parameters, F.isVarArg());
    // The users of the parameters get their new types in rewriteBody.
    SmallVector<unsigned> ToCast;
    for (auto [Parameter, NewType] : zip(F.args(), Parameters)) {
      if (isFlat(Parameter.getType()) && NewType != Generic)
        ToCast.push_back(Parameter.getArgNo());
      Parameter.mutateType(NewType);
    }
    Function *New = retype(F, Ty, Symbols);
    if (!New->isDeclaration())
      for (unsigned Index : ToCast)
        castUses(*New->getArg(Index), New->getEntryBlock().begin());
  }

  /// Drivers take byval only on private pointers, so the callee copies instead.
  static void copyByValueParameters(Function &F) {
    for (Argument &Parameter : F.args()) {
      if (!Parameter.hasByValAttr() || !isFlat(Parameter.getType()))
        continue;
      if (!F.isDeclaration()) {
        SmallVector<Use *> Uses(make_pointer_range(Parameter.uses()));
        BasicBlock &Entry = F.getEntryBlock();
        IRBuilder<> B(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
        Value *Copy = copyByValue(B, &Parameter, Parameter.getParamByValType(),
                                  Parameter.getParamAlign());
        for (Use *U : Uses)
          U->set(Copy);
      }
      for (Attribute::AttrKind Kind :
           {Attribute::ByVal, Attribute::Alignment, Attribute::ReadNone,
            Attribute::WriteOnly})
        Parameter.removeAttr(Kind);
      F.removeFnAttr(Attribute::Memory);
    }
  }

  /// Before LLVM 21, remapping casts the callee, which hides the intrinsic.
  static bool marksLifetime(const User &U) {
    const auto *Call = dyn_cast<CallInst>(&U);
    const auto *Callee =
        Call ? dyn_cast<Function>(Call->getCalledOperand()->stripPointerCasts())
             : nullptr;
    return Callee &&
           is_contained({Intrinsic::lifetime_start, Intrinsic::lifetime_end},
                        Callee->getIntrinsicID());
  }

  /// Gives the users of \p Pointer a generic pointer.
  void castUses(Value &Pointer, BasicBlock::iterator Where) {
    auto *Cast = new AddrSpaceCastInst(&Pointer, Generic, "", Where);
    Pointer.replaceUsesWithIf(Cast, [&](Use &U) {
      return U.getUser() != Cast && !marksLifetime(*U.getUser());
    });
  }

  void repairCall(CallInst &Call) {
    for (unsigned Index : seq<unsigned>(Call.arg_size()))
      if (Call.getAttributes().hasParamAttr(Index, Attribute::ByVal) &&
          Call.getArgOperand(Index)->getType() == Generic) {
        Call.removeParamAttr(Index, Attribute::ByVal);
        Call.removeParamAttr(Index, Attribute::Alignment);
        Call.setTailCall(false);
      }
    auto *Callee =
        dyn_cast<Function>(Call.getCalledOperand()->stripPointerCasts());
    if (!Callee)
      return;
    if (Callee->isIntrinsic() &&
        Call.getFunctionType() != Callee->getFunctionType())
      Callee = redeclare(*Callee, Call);
    Call.setCalledOperand(Callee);
    if (Call.getType() != Generic)
      return;
    // The result of to_private really is a private pointer.
    if (auto What = OperationInst::declaredBy(Callee);
        What && What->Opcode == Op::GenericCastToPtrExplicit) {
      Call.mutateFunctionType(FunctionType::get(
          PointerType::getUnqual(Call.getContext()),
          Call.getFunctionType()->params(), /*isVarArg=*/false));
      castUses(Call, std::next(Call.getIterator()));
    }
  }

  /// Returns the overload of \p Callee that takes the arguments of \p Call.
  Function *redeclare(Function &Callee, CallInst &Call) {
    SmallVector<Type *> Overloads;
    Intrinsic::ID ID = Callee.getIntrinsicID();
    if (marksLifetime(Call)) {
      Call.mutateFunctionType(Callee.getFunctionType());
      return &Callee;
    }
    if (ID &&
        Intrinsic::getIntrinsicSignature(ID, Call.getFunctionType(), Overloads))
      return compat::declareIntrinsic(Callee.getParent(), ID, Overloads);
    // Without such an overload, the call is expanded, imported or refused.
    Function *New = retype(Callee, Call.getFunctionType(), Symbols);
    Symbols.replaceAndErase();
    return New;
  }

  void rewriteBody(Function &F) {
    for (Instruction &I : instructions(F)) {
      RemapInstruction(&I, Values, Flags, this, this);
      RemapDbgRecordRange(F.getParent(), I.getDbgRecordRange(), Values, Flags,
                          this, this);
    }
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      if (isa<AllocaInst>(I)) {
        I.mutateType(PointerType::getUnqual(F.getContext()));
        castUses(I, std::next(I.getIterator()));
      } else if (auto *Call = dyn_cast<CallInst>(&I)) {
        repairCall(*Call);
      }
    }
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (isa<AddrSpaceCastInst>(I) &&
          I.getType() == I.getOperand(0)->getType())
        replace(I, I.getOperand(0));
    inferAddressSpaces(F, AddressSpace::Generic);
  }

  static constexpr RemapFlags Flags =
      RemapFlags(unsigned(RF_NoModuleLevelChanges) | RF_IgnoreMissingLocals);

  PointerType *Generic;
  DenseMap<Type *, Type *> Types;
  SymbolReplacer Symbols;
  ValueToValueMapTy Values;
  /// The handles track the initializers as the symbols in them are replaced.
  DenseMap<GlobalVariable *, TrackingVH<Constant>> Initializers;
};

} // namespace

void warnOfFlatImports(const Module &M, Reporter &Report) {
  auto IsGeneric = [](const Type *Ty) {
    return Ty->isPointerTy() &&
           Ty->getPointerAddressSpace() == AddressSpace::Generic;
  };
  for (const Function &F : M)
    if (F.isDeclaration() && !F.hasZeroLiveUses() && !F.isIntrinsic() &&
        !OperationInst::declaredBy(&F) &&
        any_of(F.getFunctionType()->subtypes(), IsGeneric))
      return Report.warn("a kernel takes a plain pointer, so those of the "
                         "import '" +
                             F.getName() +
                             "' are generic too; the module that defines it "
                             "must agree",
                         "--spirv-default-address-space=generic");
}

void lowerFlatPointers(Module &M) { Generalizer(M.getContext()).run(M); }

} // namespace SPIRV
