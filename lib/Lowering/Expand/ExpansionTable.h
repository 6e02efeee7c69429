//===- ExpansionTable.h - The calls that become simpler code --------------===//

#ifndef LOWERING_EXPAND_EXPANSIONTABLE_H
#define LOWERING_EXPAND_EXPANSIONTABLE_H

#include "Lowering/Steps.h"
#include "Mapping/OpenCL/BuiltinTable.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/IntrinsicInst.h"

namespace SPIRV {

class Expansion;
struct ExpansionRule;

/// What a row replaces, in the order in which the writer applies the rows.
enum class Stage {
  /// The __spirv_ calls that the target does not allow.
  Operations,
  FloatBuiltins,
  FormatConversions,
  /// Functions of the C library, whose declarations get an internal body.
  Library,
  /// This comes once an address space tells whether memory is private.
  AtomicLibrary,
  /// This comes last, as all the others may call intrinsics.
  Intrinsics,
  /// A shader target has rows of its own, for what its back end lacks.
  Shader
};

enum class Treatment { Translated, Expanded, Dropped, Refused };

/// Builds what a call does, and returns its result, or null if it has none.
/// Before Stage::Library and in Stage::Shader, a call may have any types, and
/// null leaves it to be refused. Any instruction then stands for a void result.
using Expander = llvm::Value *(Expansion &);
/// Whether a row applies to a declaration that it names.
using NeedTest = bool(const llvm::Function &, const ExpansionRule &,
                      StepContext);
/// Whether the emitter, or a later step, takes this call as it is.
using StayTest = bool(const llvm::IntrinsicInst &, const Legality &);

struct ExpansionRule {
  Stage At;
  /// Names, separated by spaces. A final * makes a family. In Stage::Intrinsics
  /// they omit "llvm.", and in Stage::Operations, What takes their place.
  /// Stage::Shader has the grammar's "fma", "llvm.fma", and "@fma" for a plain
  /// function.
  llvm::StringLiteral Names;
  /// Without one, the calls of an intrinsic are erased or refused.
  Expander *Expand;
  /// Without one, the row applies to every declaration that it names.
  NeedTest *IsNeeded = nullptr;
  OperationCode What = Op::Nop;
  /// The types that the row takes, a letter each; see hasShape for an example.
  llvm::StringLiteral Shape = "";

  /// \name For intrinsics
  /// @{
  StayTest *Stays = nullptr;
  Treatment How = Treatment::Expanded;
  /// The text for the manual, and the reason that a refusal gives.
  llvm::StringLiteral Note = "";
  /// @}

  bool names(llvm::StringRef Name) const;
};

llvm::ArrayRef<ExpansionRule> rulesAt(Stage At);

/// Applies \p Rules, which are of one stage. Intrinsics go by expandIntrinsics
/// instead, as most steps make new calls of them.
void expandCalls(llvm::Module &M, llvm::ArrayRef<ExpansionRule> Rules,
                 StepContext Context);
inline void expandCalls(llvm::Module &M, Stage At, StepContext Context) {
  expandCalls(M, rulesAt(At), Context);
}

/// Applies the stages that come before legalization.
void expandForTarget(llvm::Module &M, llvm::ArrayRef<Stage> Stages,
                     const Target &Allowed, const Legality &Legal,
                     Reporter &Report, BoolVectors Bools);

/// The first rule that covers \p Name, which has no type suffixes, or null.
const ExpansionRule *findIntrinsicRule(llvm::StringRef Name);

/// Searches the table once for each intrinsic that a module uses.
class IntrinsicRuleCache {
public:
  /// The rule that rewrites \p Call. Null if the call stays.
  const ExpansionRule *ruleToApply(const llvm::IntrinsicInst &Call,
                                   const Legality &Legal);

private:
  llvm::SmallDenseMap<unsigned, const ExpansionRule *, 16> Known;
};

} // namespace SPIRV

#endif // LOWERING_EXPAND_EXPANSIONTABLE_H
