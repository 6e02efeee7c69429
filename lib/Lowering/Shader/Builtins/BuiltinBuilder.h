//===- BuiltinBuilder.h - Finds builtins, and builds what replaces them ---===//

#ifndef LOWERING_SHADER_BUILTINS_BUILTINBUILDER_H
#define LOWERING_SHADER_BUILTINS_BUILTINBUILDER_H

#include "Lowering/Steps.h"
#include "Mapping/Calls/FriendlyCalls.h"

#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

/// This serves the steps that keep state between calls, or build functions, and
/// so do not fit a table of expansions.
class BuiltinBuilder : public llvm::IRBuilder<> {
public:
  BuiltinBuilder(llvm::Instruction *Before, StepContext Step)
      : IRBuilder(Before), Step(Step) {}

  template <typename Enum> llvm::Value *word(Enum Enumerant) {
    return getInt32(Word(Enumerant));
  }
  llvm::Value *call(const Operation &What, llvm::Type *Result,
                    llvm::ArrayRef<llvm::Value *> Arguments);
  /// Reads a variable that is one number, as an i32.
  llvm::Value *read(BuiltIn Variable) {
    return call(Variable, getInt32Ty(), {});
  }
  /// Reads one axis of a variable that has three, as an i32.
  llvm::Value *read(BuiltIn Variable, unsigned Axis) {
    return call(Variable, getInt32Ty(), {getInt32(Axis)});
  }
  /// Returns the product of the three axes of \p Size.
  llvm::Value *volumeOf(BuiltIn Size);
  llvm::Value *divideUp(llvm::Value *Count, llvm::Value *Divisor);
  /// \p Storage has the bits of the memory semantics for what is ordered.
  void barrier(Scope Group, Word Storage);

  /// Runs what \p Body builds only if \p Condition holds.
  void onlyIf(llvm::Value *Condition, llvm::function_ref<void()> Body);
  /// Runs what \p Body builds for each index below \p Count, which is not zero.
  void repeat(llvm::Value *Count,
              llvm::function_ref<void(llvm::Value *Index)> Body);
  /// Makes a variable of the function, and stores \p Initial in it.
  llvm::Value *variable(llvm::Value *Initial);

  const StepContext Step;
};

/// Returns the calls of the wanted operations, in the order of the code.
llvm::SmallVector<std::pair<llvm::CallInst *, Operation>, 0>
findCalls(llvm::Module &M, StepContext Context,
          llvm::function_ref<bool(const Operation &)> IsWanted);

/// Returns what parameter \p At points to, or null unless the mangled name of
/// \p F tells a type with a size.
llvm::Type *mangledPointee(const llvm::Function &F, unsigned At);

/// Adds an internal function that returns what \p Body builds.
llvm::Function *defineHelper(
    llvm::Module &M, StepContext Context, const llvm::Twine &Name,
    llvm::Type *Result, llvm::ArrayRef<llvm::Type *> Parameters,
    llvm::function_ref<llvm::Value *(BuiltinBuilder &, llvm::Function &)> Body);

/// Reports that a shader cannot have \p Feature, and returns null.
llvm::Value *refuseFeature(StepContext Context, const llvm::Value &Where,
                           const llvm::Twine &Feature);
/// Reports that \p Call does not fit \p What, and returns null.
llvm::Value *refuseArguments(StepContext Context, const llvm::CallInst &Call,
                             const Operation &What);

/// Returns nothing unless \p Operand is a constant.
template <typename Enum>
std::optional<Enum> enumerantIn(const llvm::Value *Operand) {
  const auto *Known = llvm::dyn_cast<llvm::ConstantInt>(Operand);
  if (!Known || !Known->getValue().isIntN(32))
    return std::nullopt;
  return Enum(Known->getZExtValue());
}

} // namespace SPIRV

#endif // LOWERING_SHADER_BUILTINS_BUILTINBUILDER_H
