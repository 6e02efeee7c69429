//===- GroupSizes.cpp - How many work-items share a matrix ----------------===//

#include "Lowering/Matrices/Emulation/GroupSizes.h"

#include "IR/Editing.h"
#include "IR/Metadata.h"
#include "Mapping/MetadataRules.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

/// No device has a larger group, so a larger number only means "unknown".
constexpr uint64_t LargestGroup = 1 << 16;

/// Returns the product of the numbers that \p Kernel gives for \p Mode, or
/// zero.
static unsigned productOf(const Function &Kernel, ExecutionMode Mode) {
  for (const auto &Rule : ExecutionModeRules) {
    const MDNode *Numbers =
        Rule.InSPIRV == Mode ? Kernel.getMetadata(Rule.Name) : nullptr;
    if (!Numbers || !Numbers->getNumOperands())
      continue;
    uint64_t Product = 1;
    for (unsigned At = 0; At < Numbers->getNumOperands(); ++At)
      Product = SaturatingMultiply<uint64_t>(Product,
                                             wordAt(Numbers, At).value_or(0));
    return Product <= LargestGroup ? Product : 0;
  }
  return 0;
}

unsigned GroupSizes::requiredBy(const Function &Kernel, Scope Group) const {
  unsigned Whole = productOf(Kernel, ExecutionMode::LocalSize);
  if (Group == Scope::Workgroup || Whole == 1)
    return Whole;
  // A shader cannot demand a size of sub-groups, and Intel's CPU runtime
  // ignores the demand where it does not optimize.
  if (IsShader || Kernel.hasOptNone())
    return 0;
  unsigned Part = productOf(Kernel, ExecutionMode::SubgroupSize);
  return Part && Whole % Part == 0 ? Part : 0;
}

/// Returns whether \p I may hand a matrix to code that the module lacks.
static bool exportsMatrix(const Instruction &I, MatrixContext &Context) {
  const auto *Call = dyn_cast<CallInst>(&I);
  const auto *Callee =
      Call ? dyn_cast<Function>(Call->getCalledOperand()) : nullptr;
  if (!Call || (Callee && (!Callee->isDeclaration() || Callee->isIntrinsic() ||
                           Context.Operations.declaredBy(*Callee))))
    return false;
  return Context.mentionsMatrix(I) ||
         any_of(Call->args(), [&](const Value *Argument) {
           const auto *Slot =
               dyn_cast<AllocaInst>(getUnderlyingObject(Argument));
           return Slot && Context.mentionsMatrix(*Slot);
         });
}

GroupSizes::GroupSizes(Module &M, MatrixContext &Context)
    : IsShader(Context.Legal.Env->isForShaders()) {
  SetVector<Function *> Users;
  bool IsOpen = false;
  for (Function &F : M)
    for (Instruction &I : instructions(F)) {
      if (Context.mentionsMatrix(I))
        Users.insert(&F);
      IsOpen |= exportsMatrix(I, Context) && !Context.asMatrixCall(I);
    }
  addCallers(Users);
  bool IsWhole = Context.Legal.WholeProgram || IsShader;
  auto MayBeImported = [&](const GlobalValue &Symbol) {
    return !IsWhole && !Symbol.isDiscardableIfUnused();
  };
  for (const GlobalVariable &Variable : M.globals())
    IsOpen |=
        MayBeImported(Variable) && Context.holdsMatrix(Variable.getValueType());
  for (const Function *F : Users)
    IsOpen |= !isKernel(*F) && (MayBeImported(*F) || F->hasAddressTaken());

  for (auto [Group, Sizes] : {std::pair(Scope::Subgroup, &SubGroups),
                              std::pair(Scope::Workgroup, &WorkGroups)}) {
    for (const Function *F : Users)
      if (isKernel(*F)) {
        unsigned Size = requiredBy(*F, Group);
        Sizes->Least = std::min(Sizes->Least, Size ? Size : 1);
        Sizes->Most = std::max(Sizes->Most, Size ? Size : UINT_MAX);
      }
    // Modules that pass matrices to each other must agree on the shares.
    if (IsOpen || !Sizes->Most)
      *Sizes = {1, UINT_MAX};
  }
  if (IsOpen)
    return;
  for (Function *F : Users)
    if (!isKernel(*F) && F->isDiscardableIfUnused()) {
      F->setLinkage(GlobalValue::InternalLinkage);
      F->setComdat(nullptr);
    }
}

unsigned GroupSizes::sizeIn(const Function &F, Scope Group) const {
  if (isKernel(F) && none_of(F.users(), IsaPred<CallInst>))
    return requiredBy(F, Group);
  const Range &Sizes = rangeOf(Group);
  return Sizes.Least == Sizes.Most ? Sizes.Least : 0;
}

ArrayType *GroupSizes::shareOf(const MatrixType &Matrix) const {
  // A share fills whole words of 64 bits, as LLVM's matrix does, so that the
  // bytes that follow it in a struct stay aligned.
  unsigned InWord = std::max(
      64 / std::max<unsigned>(
               PowerOf2Ceil(Matrix.Component->getScalarSizeInBits()), 8),
      1U);
  return ArrayType::get(
      Matrix.Component,
      alignTo(divideCeil(Matrix.count(), rangeOf(Matrix.Group).Least), InWord));
}

} // namespace SPIRV
