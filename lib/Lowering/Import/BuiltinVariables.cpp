//===- BuiltinVariables.cpp - Loads of builtin globals, as calls ----------===//

#include "Lowering/Import/BuiltinVariables.h"

#include "Mapping/Calls/FriendlyCalls.h"
#include "Mapping/Calls/FriendlyNames.h"

#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace SPIRV {

Type *builtinVariableType(const Module &M, BuiltIn Variable, Type *Declared) {
  static constexpr BuiltIn PerDimension[] = {
      BuiltIn::NumWorkgroups,      BuiltIn::WorkgroupSize,
      BuiltIn::WorkgroupId,        BuiltIn::LocalInvocationId,
      BuiltIn::GlobalInvocationId, BuiltIn::GlobalSize,
      BuiltIn::GlobalOffset,       BuiltIn::EnqueuedWorkgroupSize};
  if (!is_contained(PerDimension, Variable))
    return Declared;
  unsigned Bits = Triple(M.getTargetTriple()).isArch32Bit() ? 32 : 64;
  return FixedVectorType::get(Type::getIntNTy(M.getContext(), Bits), 3);
}

namespace {

class VariableLowering {
public:
  VariableLowering(GlobalVariable &Global, BuiltIn Variable,
                   BuiltinDeclarations &Declarations, Reporter &Report)
      : Global(Global), DL(Global.getDataLayout()), Variable(Variable),
        Declarations(Declarations), Report(Report), B(Global.getContext()) {
    Whole = Global.getValueType();
    if (!Whole->isIntOrIntVectorTy())
      Whole = builtinVariableType(*Global.getParent(), Variable, Whole);
  }

  void run() {
    convertUsersOfConstantsToInstructions({&Global});
    Pending.push_back({&Global, {B.getTrue(), B.getInt32(0)}});
    while (!Pending.empty()) {
      auto [Pointer, Where] = Pending.pop_back_val();
      for (Use *Next : to_vector(make_pointer_range(Pointer->uses())))
        if (isa<Instruction>(Next->getUser()))
          follow(*Next, Where);
    }
    for (Instruction *I : reverse(Replaced))
      if (I->use_empty())
        I->eraseFromParent();
    if (Global.use_empty())
      Global.eraseFromParent();
  }

private:
  /// This describes a pointer that may point into the variable.
  struct Place {
    /// This is a run-time value if the pointer comes from a phi or a select, as
    /// when an optimizer has merged two loads.
    Value *IsInVariable;
    Value *Offset;

    bool isCertain() const { return isa<Constant>(IsInVariable); }
  };

  void follow(Use &Pointer, Place Where) {
    Instruction &I = *cast<Instruction>(Pointer.getUser());
    B.SetInsertPoint(&I);
    if (isa<PHINode, SelectInst>(I))
      return merge(Pointer, Where);
    Replaced.push_back(&I);
    if (isa<AddrSpaceCastInst, BitCastInst>(I)) {
      Pending.push_back({&I, Where});
    } else if (isa<GetElementPtrInst>(I) && I.getType()->isPointerTy()) {
      Value *Step =
          B.CreateSExtOrTrunc(emitGEPOffset(&B, DL, &I), B.getInt32Ty());
      Pending.push_back(
          {&I, {Where.IsInVariable, B.CreateAdd(Where.Offset, Step)}});
    } else if (isa<LoadInst>(I) && Whole->isIntOrIntVectorTy() &&
               (I.getType()->isIntOrIntVectorTy() ||
                I.getType()->isFPOrFPVectorTy()) &&
               !I.getType()->isScalableTy()) {
      replaceLoad(I, Where);
    } else {
      Replaced.pop_back();
      Report.error(&I, "the builtin variable " + Global.getName() +
                           " can only be loaded, as numbers");
    }
  }

  /// Makes the same choice between places as the user makes between pointers.
  void merge(Use &Pointer, Place Where) {
    auto *Choice = cast<Instruction>(Pointer.getUser());
    auto Imitate = [&](Constant *Elsewhere) {
      Instruction *Copy = B.Insert(Choice->clone());
      Copy->mutateType(Elsewhere->getType());
      for (Use &Input : drop_begin(Copy->operands(), isa<SelectInst>(Copy)))
        Input.set(Elsewhere);
      return Copy;
    };
    auto [Entry, IsNew] = Choices.try_emplace(Choice);
    Place &Chosen = Entry->second;
    if (IsNew) {
      Chosen = {Imitate(B.getFalse()), Imitate(B.getInt32(0))};
      Pending.push_back({Choice, Chosen});
    }
    unsigned At = Pointer.getOperandNo();
    cast<User>(Chosen.IsInVariable)->setOperand(At, Where.IsInVariable);
    cast<User>(Chosen.Offset)->setOperand(At, Where.Offset);
    if (Where.isCertain())
      Pointer.set(PoisonValue::get(Pointer->getType()));
  }

  void replaceLoad(Instruction &Load, Place Where) {
    Value *Read = readAt(Load.getType(), Where.Offset);
    if (Where.isCertain()) {
      Read->takeName(&Load);
      return Load.replaceAllUsesWith(Read);
    }
    BasicBlock *Head = Load.getParent();
    Instruction *Elsewhere = SplitBlockAndInsertIfThen(
        B.CreateNot(Where.IsInVariable), Load.getIterator(), false);
    B.SetInsertPoint(&Load);
    PHINode *Result = B.CreatePHI(Load.getType(), 2);
    Load.replaceAllUsesWith(Result);
    Load.moveBefore(*Elsewhere->getParent(), Elsewhere->getIterator());
    Result->addIncoming(Read, Head);
    Result->addIncoming(&Load, Load.getParent());
  }

  Value *readAt(Type *Wanted, Value *Offset) {
    Value *All = emitFriendlyCall(B, Declarations, {Variable, Whole, {}});
    auto *Known = dyn_cast<ConstantInt>(Offset);
    if (Known && Known->isZero() && Wanted == Whole)
      return All;

    if (auto *Vector = dyn_cast<FixedVectorType>(Whole)) {
      unsigned LaneBytes = DL.getTypeAllocSize(Vector->getElementType());
      if (Wanted == Vector->getElementType() &&
          (!Known || Known->getZExtValue() % LaneBytes == 0))
        return B.CreateExtractElement(
            All, B.CreateUDiv(Offset, B.getInt32(LaneBytes)));
      // Clang loads three lanes as four.
      auto *Lanes = dyn_cast<FixedVectorType>(Wanted);
      if (Known && Known->isZero() && Lanes &&
          Lanes->getElementType() == Vector->getElementType()) {
        SmallVector<int> Mask(Lanes->getNumElements(), PoisonMaskElem);
        for (unsigned At = 0; At < Mask.size(); ++At)
          if (At < Vector->getNumElements())
            Mask[At] = int(At);
        return B.CreateShuffleVector(All, Mask);
      }
    }

    Type *AllBits = B.getIntNTy(DL.getTypeSizeInBits(Whole));
    Value *Shift = B.CreateZExtOrTrunc(B.CreateShl(Offset, 3), AllBits);
    Value *Bits = B.CreateLShr(B.CreateBitCast(All, AllBits), Shift);
    return B.CreateBitCast(
        B.CreateZExtOrTrunc(Bits, B.getIntNTy(DL.getTypeSizeInBits(Wanted))),
        Wanted);
  }

  GlobalVariable &Global;
  const DataLayout &DL;
  BuiltIn Variable;
  Type *Whole;
  BuiltinDeclarations &Declarations;
  Reporter &Report;
  IRBuilder<> B;
  SmallVector<std::pair<Value *, Place>> Pending;
  DenseMap<Instruction *, Place> Choices;
  SmallVector<Instruction *> Replaced;
};

} // namespace

void lowerBuiltinVariables(Module &M, Reporter &Report) {
  BuiltinDeclarations Declarations(M);
  for (GlobalVariable &Global : make_early_inc_range(M.globals())) {
    if (!Global.getName().contains(BuiltinVariablePrefix))
      continue;
    std::optional<FriendlyName> Name = parseFriendlyName(Global.getName());
    if (Name && Name->What.isVariable())
      VariableLowering(Global, BuiltIn(Name->What.Number), Declarations, Report)
          .run();
  }
}

bool isProgramVariable(const GlobalVariable &Variable) {
  return !Variable.getName().starts_with("llvm.") &&
         !Variable.getName().contains(BuiltinVariablePrefix) &&
         Variable.getSection() != "llvm.metadata";
}

} // namespace SPIRV
