//===- LibraryFailures.cpp - A library's calls that never return ----------===//
//
// These functions report a failed check and end the process, or throw an
// exception that no device can catch. Each call becomes a trap.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/Import.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

/// C and the platforms' ABIs reserve these names.
static constexpr StringLiteral FailureNames[] = {
    "abort",
    "__assert",
    "__assert2",
    "__assert_fail",
    "__assert_func",
    "__assert_perror_fail",
    "__assert_rtn",
    "__assertfail",
    "_wassert",
    "__chk_fail",
    "__stack_chk_fail",
    "__cxa_bad_cast",
    "__cxa_bad_typeid",
    "__cxa_call_terminate",
    "__cxa_call_unexpected",
    "__cxa_deleted_virtual",
    "__cxa_pure_virtual",
    "__cxa_throw_bad_array_new_length",
    "_ZSt9terminatev"};

/// Recognizes the mangled names of the C++ library, and of Rust's core.
static bool isInStandardLibrary(StringRef Name) {
  return Name.starts_with("_ZSt") || Name.starts_with("_ZNSt") ||
         Name.starts_with("_ZNKSt") || Name.starts_with("_ZN9__gnu_cxx") ||
         Name.starts_with("_ZN4core") ||
         (Name.starts_with("_RN") && Name.contains("4core"));
}

static bool isFailure(const Function &F) {
  StringRef Name = F.getName();
  if (F.use_empty() || !F.getReturnType()->isVoidTy())
    return false;
  if (F.isDeclaration() && is_contained(FailureNames, Name))
    return true;
  if (!isInStandardLibrary(Name))
    return false;
  // The headers define some of these, with a throw or a call of abort.
  if (!F.isDeclaration())
    return Name.contains("__throw_") && F.isDiscardableIfUnused() &&
           (F.doesNotReturn() || Name.contains("__throw_bad_"));
  return F.doesNotReturn() || Name.contains("__throw_") ||
         Name.contains("__glibcxx_assert_fail") ||
         Name.contains("__libcpp_verbose_abort");
}

static void createTrap(IRBuilderBase &B) {
  B.CreateIntrinsic(B.getVoidTy(), Intrinsic::trap, {});
}

void trapLibraryFailures(Module &M) {
  SmallVector<Function *> Failures;
  for (Function &F : M)
    if (isFailure(F))
      Failures.push_back(&F);

  SmallVector<Constant *> Abandoned(Failures.begin(), Failures.end());
  // Only the handlers of exceptions called this, and they are gone.
  if (Function *Terminate = M.getFunction("__clang_call_terminate"))
    Abandoned.push_back(Terminate);
  SmallVector<WeakTrackingVH> Computed;
  for (Function *F : Failures) {
    for (CallInst *Call : directCalls(*F)) {
      for (Value *Argument : Call->args())
        if (auto *Message = dyn_cast<Constant>(Argument))
          Abandoned.push_back(Message);
        else if (isa<Instruction>(Argument))
          Computed.emplace_back(Argument);
      IRBuilder<> B(Call);
      createTrap(B);
      Call->eraseFromParent();
    }
    // A table of virtual functions takes the address.
    if (F->isDeclaration() && !F->use_empty()) {
      IRBuilder<> B(BasicBlock::Create(M.getContext(), "", F));
      createTrap(B);
      B.CreateUnreachable();
      F->setLinkage(GlobalValue::InternalLinkage);
      F->setSubprogram(nullptr);
    }
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Computed);
  dropOrphans(M, Abandoned);
}

} // namespace SPIRV
