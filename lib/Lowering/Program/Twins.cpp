//===- Twins.cpp - Kernels that repeat an exported function ---------------===//
//
// Clang puts a kernel's body in a function that other kernels can call, and
// inlines that into the kernel. The function is exported, so it stays, and
// optimized modules hold all their kernels twice. It is marked for inlining, so
// a driver that is given a call restores the copy.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Program/Twins.h"

#include "IR/Editing.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// Compares two bodies in step, along their branches. A driver sees the same
/// code in both, if not the same hints or the same order of blocks.
class BodyComparison {
public:
  bool areSame(const Function &Kernel, const Function &Twin);

private:
  bool areSame(const BasicBlock &Left, const BasicBlock &Right);
  bool areSame(const Instruction &Left, const Instruction &Right);
  bool correspond(const Value *Left, const Value *Right);

  /// A value that is used before its definition is entered at its use.
  DenseMap<const Value *, const Value *> InTwin;
  bool FreezesMayDiffer = false;
  SmallPtrSet<const Value *, 16> MatchedBlocks;
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> Pending;
};

} // namespace

/// Inlining makes new nodes of the same hints for each loop.
static bool haveSameProperties(const MDNode &Left, const MDNode &Right) {
  auto PropertiesOf = [](const MDNode &Loop) {
    return make_filter_range(Loop.operands(), [&](const Metadata *Part) {
      return Part != &Loop && !isa_and_present<DILocation>(Part);
    });
  };
  return equal(PropertiesOf(Left), PropertiesOf(Right));
}

static bool haveSameMetadata(const Instruction &Left,
                             const Instruction &Right) {
  if (!Left.hasMetadataOtherThanDebugLoc() &&
      !Right.hasMetadataOtherThanDebugLoc())
    return true;
  SmallVector<std::pair<unsigned, MDNode *>, 4> Lists[2];
  Left.getAllMetadataOtherThanDebugLoc(Lists[0]);
  Right.getAllMetadataOtherThanDebugLoc(Lists[1]);
  // Inlining copies scopes, and makes more of noalias parameters. It gives
  // assignments new identities too.
  for (auto &List : Lists)
    erase_if(List, [](const auto &Entry) {
      return is_contained({LLVMContext::MD_alias_scope, LLVMContext::MD_noalias,
                           LLVMContext::MD_DIAssignID},
                          Entry.first);
    });
  return std::equal(
      Lists[0].begin(), Lists[0].end(), Lists[1].begin(), Lists[1].end(),
      [](const auto &First, const auto &Second) {
        return First == Second ||
               (First.first == LLVMContext::MD_loop &&
                Second.first == LLVMContext::MD_loop &&
                haveSameProperties(*First.second, *Second.second));
      });
}

/// Since LLVM 22, the values of the cases are no operands.
static bool haveSameCases(const SwitchInst &Left, const SwitchInst &Right) {
  return all_of(Left.cases(), [&](const auto &Case) {
    return Case.getCaseValue() ==
           (Right.case_begin() + Case.getCaseIndex())->getCaseValue();
  });
}

static bool doSameOperation(const Instruction &Left, const Instruction &Right) {
  if (Left.isSameOperationAs(&Right))
    return !isa<SwitchInst>(Left) ||
           haveSameCases(cast<SwitchInst>(Left), cast<SwitchInst>(Right));
  // Inlining hands the hints of parameters on to calls. Only the attributes of
  // the callee's own parameters are written.
  const auto *First = dyn_cast<CallInst>(&Left);
  const auto *Second = dyn_cast<CallInst>(&Right);
  return First && Second && First->getCalledFunction() &&
         Second->getCalledFunction() && !isa<IntrinsicInst>(First) &&
         !First->hasOperandBundles() && !Second->hasOperandBundles() &&
         First->arg_size() == Second->arg_size() &&
         First->getAttributes().getFnAttrs() ==
             Second->getAttributes().getFnAttrs() &&
         First->getAttributes().getRetAttrs() ==
             Second->getAttributes().getRetAttrs();
}

bool BodyComparison::correspond(const Value *Left, const Value *Right) {
  if (const auto *Parameter = dyn_cast<Argument>(Left))
    return isa<Argument>(Right) &&
           cast<Argument>(Right)->getArgNo() == Parameter->getArgNo();
  if (!isa<Instruction, BasicBlock>(Left))
    return Left == Right;
  auto [Known, IsNew] = InTwin.try_emplace(Left, Right);
  if (!IsNew || !isa<BasicBlock>(Left))
    return Known->second == Right;
  Pending.emplace_back(cast<BasicBlock>(Left), cast<BasicBlock>(Right));
  return MatchedBlocks.insert(Right).second;
}

bool BodyComparison::areSame(const Instruction &Left,
                             const Instruction &Right) {
  if ((isa<FreezeInst>(Left) && FreezesMayDiffer) ||
      !doSameOperation(Left, Right) ||
      Left.getRawSubclassOptionalData() != Right.getRawSubclassOptionalData() ||
      !haveSameMetadata(Left, Right) ||
      (!Left.use_empty() && !correspond(&Left, &Right)))
    return false;
  for (auto [First, Second] : zip(Left.operands(), Right.operands()))
    if (!correspond(First, Second))
      return false;
  if (const auto *Phi = dyn_cast<PHINode>(&Left))
    for (auto [First, Second] :
         zip(Phi->blocks(), cast<PHINode>(Right).blocks()))
      if (!correspond(First, Second))
        return false;
  return true;
}

bool BodyComparison::areSame(const BasicBlock &Left, const BasicBlock &Right) {
  auto CodeOf = [](const BasicBlock &Block) {
    return make_filter_range(Block, [](const Instruction &I) {
      return !isa<NoAliasScopeDeclInst>(I);
    });
  };
  auto First = CodeOf(Left), Second = CodeOf(Right);
  return std::equal(First.begin(), First.end(), Second.begin(), Second.end(),
                    [&](const Instruction &One, const Instruction &Other) {
                      return areSame(One, Other);
                    });
}

/// Only a kernel knows that its host has defined its parameters, and the
/// buffers that it only reads. The twin would pay for a freeze of those.
static bool isDefinedOnlyByHost(const Argument &Parameter) {
  Type *Ty = Parameter.getType();
  if (Ty->isPointerTy() &&
      (Parameter.onlyReadsMemory() ||
       Ty->getPointerAddressSpace() == AddressSpace::Constant))
    return true;
  return !Ty->isTargetExtTy() && !Parameter.hasAttribute(Attribute::NoUndef);
}

bool BodyComparison::areSame(const Function &Kernel, const Function &Twin) {
  FreezesMayDiffer = any_of(Kernel.args(), isDefinedOnlyByHost);
  InTwin.clear();
  MatchedBlocks.clear();
  Pending.clear();
  bool AreSame = correspond(&Kernel.front(), &Twin.front());
  while (AreSame && !Pending.empty()) {
    auto [Left, Right] = Pending.pop_back_val();
    AreSame = areSame(*Left, *Right);
  }
  return AreSame;
}

/// Returns whether a driver will inline \p Twin, and it promises and asks no
/// more than \p Kernel.
static bool canStandIn(const Function &Twin, const Function &Kernel) {
  if (Twin.isDeclaration() || !Twin.hasExternalLinkage() ||
      Twin.getCallingConv() != CallingConv::SPIR_FUNC ||
      Twin.getFunctionType() != Kernel.getFunctionType() || Twin.isVarArg() ||
      !Twin.hasFnAttribute(Attribute::AlwaysInline))
    return false;
  AttributeList OfTwin = Twin.getAttributes(), Own = Kernel.getAttributes();
  for (Attribute Next : OfTwin.getFnAttrs())
    if (!Next.hasAttribute(Attribute::AlwaysInline) &&
        !is_contained(Own.getFnAttrs(), Next))
      return false;
  return OfTwin.getRetAttrs() == Own.getRetAttrs() &&
         all_of(seq<unsigned>(Twin.arg_size()), [&](unsigned At) {
           return OfTwin.getParamAttrs(At) == Own.getParamAttrs(At);
         });
}

/// A call would not shorten a small kernel by much, as it casts its pointers.
static bool isWorthReplacing(const Function &Kernel) {
  constexpr unsigned FewestInstructions = 24;
  return hasNItemsOrMore(instructions(Kernel), FewestInstructions) &&
         none_of(Kernel, std::mem_fn(&BasicBlock::hasAddressTaken));
}

static void replaceBody(Function &Kernel, Function &Twin) {
  for (BasicBlock &Block : Kernel)
    Block.dropAllReferences();
  Kernel.erase(Kernel.begin(), Kernel.end());
  forwardTo(Kernel, Twin);
  if (DISubprogram *Scope = Kernel.getSubprogram())
    for (Instruction &I : Kernel.front())
      I.setDebugLoc(
          DILocation::get(Kernel.getContext(), Scope->getLine(), 0, Scope));
}

void callTwins(Module &M) {
  BodyComparison Bodies;
  for (Function &Twin : M) {
    StringRef Name = Twin.getName();
    Function *Kernel =
        Name.consume_front(TwinPrefix) ? M.getFunction(Name) : nullptr;
    if (Kernel && isKernel(*Kernel) && isWorthReplacing(*Kernel) &&
        canStandIn(Twin, *Kernel) && Bodies.areSame(*Kernel, Twin))
      replaceBody(*Kernel, Twin);
  }
}

} // namespace SPIRV
