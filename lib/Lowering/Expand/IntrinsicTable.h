//===- IntrinsicTable.h - What becomes of each intrinsic ------------------===//

#ifndef LOWERING_EXPAND_INTRINSICTABLE_H
#define LOWERING_EXPAND_INTRINSICTABLE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class IntrinsicInst;
class Value;
} // namespace llvm

namespace SPIRV {

class Expansion;
struct Legality;

enum class Treatment { Translated, Expanded, Dropped, Refused };

/// Whether the emitter, or a later step, takes this call as it is.
using StayTest = bool(const llvm::IntrinsicInst &, const Legality &);
/// Builds what a call does, and returns its result, or null if it has none.
using Expander = llvm::Value *(Expansion &);

struct IntrinsicRule {
  Treatment How;
  /// Names without "llvm.", separated by spaces. A final * makes a family.
  llvm::StringLiteral Names;
  /// The manual shows this text, and an error gives it as the reason.
  llvm::StringLiteral Note;
  /// Rewrites the calls that are not kept. If null, they are erased or refused.
  Expander *Expand = nullptr;
  StayTest *Stays = nullptr;
};

llvm::ArrayRef<IntrinsicRule> intrinsicRules();

/// The first rule that covers \p Name, which has no type suffixes, or null.
const IntrinsicRule *findIntrinsicRule(llvm::StringRef Name);

/// Searches the table once for each intrinsic that a module uses.
class IntrinsicRuleCache {
public:
  /// The rule that rewrites \p Call. Null if the call stays.
  const IntrinsicRule *ruleToApply(const llvm::IntrinsicInst &Call,
                                   const Legality &Legal);

private:
  llvm::SmallDenseMap<unsigned, const IntrinsicRule *, 16> Known;
};

} // namespace SPIRV

#endif // LOWERING_EXPAND_INTRINSICTABLE_H
