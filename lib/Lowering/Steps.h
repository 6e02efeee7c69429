//===- Steps.h - The steps of lowering ------------------------------------===//
//
// Each step has a file of its own. Lowering.cpp gives their order.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_STEPS_H
#define LOWERING_STEPS_H

#include "IR/Editing.h"
#include "Lowering/Legality.h"
#include "Lowering/Reporter.h"

namespace SPIRV {

class BuiltinDeclarations;
class IntrinsicRuleCache;
class OperationCache;
class Target;

/// The steps share these for the whole of a module.
struct StepContext {
  const Target &Allowed;
  const Legality &Legal;
  Reporter &Report;
  BuiltinDeclarations &Builtins;
  IntrinsicRuleCache &Intrinsics;
  OperationCache &Operations;
  /// Only a shader has this, as it fixes the size of its work-groups.
  llvm::ArrayRef<uint32_t> GroupSize = {};
};

/// \name Steps that find their work in the module's lists of symbols
/// @{
void replaceAliases(llvm::Module &M, StepContext Context);
void removeExceptionHandling(llvm::Module &M);
void refuseThrows(llvm::Module &M, StepContext Context);
void wrapCalledKernels(llvm::Module &M);
void movePrivateGlobals(llvm::Module &M, StepContext Context);
void breakInitializerCycles(llvm::Module &M, StepContext Context);
/// @}

/// \name Steps on one function, each with the test that finds its work
/// @{
bool isHostJump(const llvm::Instruction &I);
void refuseHostJumps(llvm::Function &F, StepContext Context);

bool isIllegalAtomic(const llvm::Instruction &I, const Legality &Legal);
void expandAtomics(llvm::Function &F, StepContext Context);

void expandIntrinsics(llvm::Function &F, StepContext Context);

bool isHugeSwitch(const llvm::Instruction &I);
void splitHugeSwitches(llvm::Function &F, StepContext Context);

bool isIllegalSelect(const llvm::Instruction &I, const Legality &Legal);
void expandAggregateSelects(llvm::Function &F, StepContext Context);

bool isIllegalOnBFloat(const llvm::Instruction &I, const StepContext &Context);
void promoteBFloats(llvm::Function &F, StepContext Context);

void removeFreezes(llvm::Function &F, StepContext Context);

bool usesDynamicStack(const llvm::Instruction &I, const Legality &Legal);
void hoistAllocas(llvm::Function &F, StepContext Context);

bool usesConstantExpression(const llvm::Instruction &I);
void expandConstantExpressions(llvm::Function &F, StepContext Context);
/// @}

/// Accesses memory in the space that it is known to be in, where \p F does so
/// through a cast to \p FlatSpace.
void inferAddressSpaces(llvm::Function &F, unsigned FlatSpace);

} // namespace SPIRV

#endif // LOWERING_STEPS_H
