//===- Numbers.cpp - Applies the rows until none fits ---------------------===//

#include "Lowering/Shader/Math/Numbers.h"

#include "Lowering/Shader/Math/Library/Library.h"
#include "Lowering/Shader/Math/Vulkan/VulkanMath.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Returns whether a call was replaced.
static bool expandOnce(Module &M, ArrayRef<ExpansionRule> Rules,
                       StepContext Context) {
  SmallVector<WeakVH, 0> Calls;
  for (Function &F : M)
    if (F.isDeclaration())
      Calls.append(F.user_begin(), F.user_end());
  expandCalls(M, Rules, Context);
  return is_contained(Calls, nullptr);
}

bool lowerNumbers(Module &M, StepContext Context, const MathLibrary &Library) {
  // The first row that fits counts, so the device's instructions come first.
  SmallVector<ExpansionRule, 0> Rules;
  for (auto *Part : {glslRules, bitRules, fusionRules, libraryRules})
    append_range(Rules, Part());
  append_range(Rules, formulaRules());

  // A formula uses simpler calls, and so does a function of the library.
  for (bool IsFirst = true;; IsFirst = false) {
    bool HasChanged = false;
    for (Function &F : M)
      HasChanged |= lowerOperators(F, Context);
    HasChanged |= expandOnce(M, Rules, Context);
    if (!HasChanged && !Context.Report.hasErrors())
      HasChanged = linkLibrary(M, Library, Context.Report);
    if (Context.Report.hasErrors())
      return false;
    if (!HasChanged)
      return !IsFirst;
  }
}

} // namespace SPIRV
