//===- GenericPointers.cpp - Doing without generic pointers ---------------===//

#include "Lowering/Device/DeviceLowering.h"
#include "Lowering/Shader/Shader.h"
#include "Mapping/AddressSpaces.h"
#include "SPIRV/Device/Device.h"
#include "SPIRV/Target.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// Inlining adds at most this many instructions to a module.
constexpr uint64_t LargestGrowth = 1 << 20;
/// Each round follows one more pointer that was held in a variable.
constexpr unsigned MostRounds = 8;

class GenericRemover {
public:
  GenericRemover(Module &M, StepContext Context) : M(M), Context(Context) {}

  void run() {
    // Recursion has a check of its own, which gives the better message.
    Reporter Ignored;
    SmallVector<Function *> Order = orderCalleesFirst(M, Ignored);
    if (errorToBool(Ignored.takeErrors()))
      return;
    for (Function *F : Order)
      resolve(*F);
    bool HasKernel = any_of(M, isKernel);
    for (Function *F : reverse(Order)) {
      if (!Unresolved.contains(F))
        continue;
      F->removeDeadConstantUsers();
      // No module for this device could call such an export.
      if (F->use_empty() && !isKernel(*F) &&
          (F->isDiscardableIfUnused() ||
           (HasKernel &&
            (Inlined.contains(F) || holdsGeneric(F->getFunctionType())))))
        F->eraseFromParent();
      else
        refuse(*F);
    }
  }

private:
  bool holdsGeneric(Type *Ty) {
    if (Ty->isPointerTy())
      return Ty->getPointerAddressSpace() == AddressSpace::Generic;
    if (Ty->subtypes().empty())
      return false;
    if (auto Known = Types.find(Ty); Known != Types.end())
      return Known->second;
    bool Holds =
        any_of(Ty->subtypes(), [&](Type *Part) { return holdsGeneric(Part); });
    return Types[Ty] = Holds;
  }

  bool usesGeneric(const Instruction &I) {
    const auto *Variable = dyn_cast<AllocaInst>(&I);
    return holdsGeneric(Variable ? Variable->getAllocatedType()
                                 : I.getType()) ||
           any_of(I.operands(),
                  [&](const Value *V) { return holdsGeneric(V->getType()); });
  }

  bool usesGeneric(const Function &F) {
    return holdsGeneric(F.getFunctionType()) ||
           any_of(instructions(F),
                  [&](const Instruction &I) { return usesGeneric(I); });
  }

  /// Returns whether any callee was inlined.
  bool inlineUnresolved(Function &F) {
    SmallVector<CallInst *> Calls;
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && Unresolved.contains(Call->getCalledFunction()))
        Calls.push_back(Call);
    // The last call goes first, so that splitting a block moves little.
    for (CallInst *Call : reverse(Calls)) {
      Function *Callee = Call->getCalledFunction();
      Growth += Unresolved.lookup(Callee);
      InlineFunctionInfo Info;
      if (Growth <= LargestGrowth && !Callee->isInterposable() &&
          InlineFunction(*Call, Info, /*MergeAttributes=*/false,
                         /*CalleeAAR=*/nullptr, /*InsertLifetime=*/false)
              .isSuccess() &&
          any_of(Callee->getFunctionType()->subtypes(), [](Type *Ty) {
            return Ty->isPointerTy() || Ty->isAggregateType();
          }))
        Inlined.insert(Callee);
    }
    return !Calls.empty();
  }

  /// What a function cannot resolve alone, its callers may.
  void resolve(Function &F) {
    if (!inlineUnresolved(F) && !usesGeneric(F))
      return;
    for (unsigned Round = 0; Round < MostRounds; ++Round) {
      simplify(F);
      bool HasResolved = resolveGenericPointers(F, Context);
      if (!usesGeneric(F))
        return;
      if (!HasResolved && Round)
        break;
    }
    Unresolved[&F] = F.getInstructionCount();
  }

  void refuse(const Function &F) {
    // An access has a better source line than a phi or a variable has.
    const Value *Where = &F;
    for (const Instruction &I : instructions(F))
      if (usesGeneric(I) && (Where == &F || I.mayReadOrWriteMemory())) {
        Where = &I;
        if (I.mayReadOrWriteMemory())
          break;
      }
    Context.Report.error(
        Where, Context.Allowed.device()->refuse(
                   "lacks generic pointers, and the memory that this one "
                   "points to cannot be inferred"));
  }

  Module &M;
  StepContext Context;
  DenseMap<Type *, bool> Types;
  /// These functions still have generic pointers, and this many instructions.
  DenseMap<const Function *, uint64_t> Unresolved;
  /// These have been inlined, and pointers can reach or leave them.
  SmallPtrSet<const Function *, 8> Inlined;
  uint64_t Growth = 0;
};

} // namespace

void removeGenericPointers(Module &M, StepContext Context) {
  GenericRemover(M, Context).run();
}

} // namespace SPIRV
