//===- Inlining.cpp - Inlines where that shows what a pointer is ----------===//
//
// An object gets a variable of its own only if no call takes its address, and
// an image must lead back to a kernel's argument. Other calls are left to the
// driver.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Shader.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// A function is inlined into any number of callers up to this size.
constexpr uint64_t SmallFunction = 256;
/// The copies of a larger one may add this many instructions, and so many times
/// its own. Thus the module grows linearly.
constexpr uint64_t FreeGrowth = 16384, GrowthFactor = 16;
constexpr uint64_t LargestFunction = 4'000'000;

bool isResource(Type *Ty) {
  std::optional<Op> Opcode =
      Ty->isTargetExtTy() ? opaqueOpcodeOf(Ty) : std::nullopt;
  return Opcode &&
         is_contained({Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage},
                      *Opcode);
}

/// A shader has no such type, and events are removed only within a function.
bool isEvent(Type *Ty) { return opaqueOpcodeOf(Ty) == Op::TypeEvent; }

bool mayLeadToVariable(Type *Ty) {
  if (Ty->isAggregateType())
    return any_of(Ty->subtypes(), mayLeadToVariable);
  return Ty->isPointerTy() &&
         is_contained({AddressSpace::Private, AddressSpace::Local,
                       AddressSpace::Generic},
                      Ty->getPointerAddressSpace());
}

class Inliner {
public:
  /// \p F comes after its callees.
  bool plan(Function &F, Reporter &Report) {
    bool HasResources = any_of(F.getFunctionType()->subtypes(), isResource);
    uint64_t Own = 0, Size = 0;
    for (Instruction &I : instructions(F)) {
      Plan Callee = Plans.lookup(calleeOf(I));
      HasResources |= Callee.IsRequired || isResource(I.getType());
      ++Own;
      Size += 1 + (Callee.IsInlined ? Callee.Size : 0);
    }
    if (Size > Own + LargestFunction) {
      Report.error(&F, "inlining gives more than " + Twine(LargestFunction) +
                           " instructions");
      return false;
    }
    bool IsCheap =
        Size <= SmallFunction || (F.getNumUses() - !F.use_empty()) * Size <=
                                     FreeGrowth + GrowthFactor * Own;
    bool Helps = any_of(F.getFunctionType()->subtypes(), mayLeadToVariable);
    bool PassesEvents = any_of(F.getFunctionType()->subtypes(), isEvent);
    Plans[&F] = {Size, HasResources,
                 HasResources || PassesEvents || (Helps && IsCheap)};
    return true;
  }

  /// Callees are copied as they were written, so each copy is made only once.
  void run(Function &F) {
    if (!isKernel(F) && Plans.lookup(&F).IsInlined)
      return;
    SmallVector<CallBase *> Pending;
    for (Instruction &I : instructions(F))
      if (Plans.lookup(calleeOf(I)).IsInlined)
        Pending.push_back(cast<CallBase>(&I));
    if (Pending.empty())
      return;
    while (!Pending.empty()) {
      CallBase *Call = Pending.pop_back_val();
      InlineFunctionInfo Info;
      if (Plans.lookup(calleeOf(*Call)).IsInlined &&
          InlineFunction(*Call, Info, /*MergeAttributes=*/false,
                         /*CalleeAAR=*/nullptr, /*InsertLifetime=*/false)
              .isSuccess())
        append_range(Pending, Info.InlinedCallSites);
    }
    simplify(F);
  }

private:
  struct Plan {
    /// This counts the instructions of inlined callees too.
    uint64_t Size = 0;
    bool IsRequired = false, IsInlined = false;
  };

  static Function *calleeOf(Instruction &I) {
    auto *Call = dyn_cast<CallBase>(&I);
    return Call ? Call->getCalledFunction() : nullptr;
  }

  DenseMap<const Function *, Plan> Plans;
};

} // namespace

void inlineForMemory(Module &M, Reporter &Report) {
  SmallVector<Function *> Order = orderCalleesFirst(M, Report);
  Inliner Calls;
  if (!Report.hasErrors() &&
      all_of(Order, [&](Function *F) { return Calls.plan(*F, Report); }))
    for (Function *F : Order)
      Calls.run(*F);
}

} // namespace SPIRV
