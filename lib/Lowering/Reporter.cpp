//===- Reporter.cpp - Diagnostics that point at LLVM values ---------------===//

#include "Lowering/Reporter.h"

#include "IR/DebugInfo.h"
#include "SPIRV/Limits.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace SPIRV {

/// LLVM prints shared parts as often as they occur, and by recursion.
static bool isQuickToPrint(PointerUnion<const Type *, const Value *> Root) {
  SmallVector<decltype(Root)> Parts{Root};
  for (size_t At = 0; At < Parts.size(); ++At) {
    if (Parts.size() > limits::PrintedParts)
      return false;
    if (const auto *Ty = dyn_cast<const Type *>(Parts[At])) {
      const auto *Struct = dyn_cast<StructType>(Ty);
      if (At == 0 || !Struct || Struct->isLiteral())
        Parts.append(Ty->subtype_begin(), Ty->subtype_end());
      continue;
    }
    const auto *V = cast<const Value *>(Parts[At]);
    Parts.push_back(V->getType());
    if (const auto *GEP = dyn_cast<GEPOperator>(V))
      Parts.push_back(GEP->getSourceElementType());
    else if (const auto *Slot = dyn_cast<AllocaInst>(V))
      Parts.push_back(Slot->getAllocatedType());
    if (isa<ConstantExpr, ConstantAggregate>(V) || (At == 0 && isa<User>(V)))
      for (const Value *Operand : cast<User>(V)->operands())
        Parts.push_back(Operand);
  }
  return true;
}

template <typename Printable>
static std::string printedOr(const Printable &What, StringRef Summary) {
  if (!isQuickToPrint(&What))
    return Summary.str();
  std::string Text;
  raw_string_ostream(Text) << What;
  if (Text.size() > limits::PrintedParts)
    Text.replace(limits::PrintedParts, Text.size(), "...");
  return Text;
}

std::string printed(const Type &Ty) { return printedOr(Ty, "<a large type>"); }

std::string printed(const Value &V) {
  const auto *I = dyn_cast<Instruction>(&V);
  return printedOr(V, I ? I->getOpcodeName() : "<a large constant>");
}

void locate(Diagnostic &Problem, const Value &Where) {
  const Value *Symbol = &Where;
  if (const auto *Parameter = dyn_cast<Argument>(&Where))
    Symbol = Parameter->getParent();
  if (const auto *I = dyn_cast<Instruction>(&Where)) {
    Symbol = I->getFunction();
    Problem.Instruction = StringRef(printed(*I)).ltrim().str();
    if (const DILocation *Place = I->getDebugLoc()) {
      if (const DIFile *File = fileOf(*Place->getScope()))
        Problem.File = File->getFilename().str();
      Problem.Line = Place->getLine();
      Problem.Column = Place->getColumn();
    }
  }
  Problem.Symbol = Symbol->getName().str();
}

void Reporter::error(const Value *Where, Diagnostic Problem) {
  // Printing an instruction numbers its whole function, so do it only once for
  // each message that is kept.
  const auto *I = dyn_cast_if_present<Instruction>(Where);
  if (I)
    Problem.Symbol = I->getFunction()->getName().str();
  if (Where && wouldKeep(Problem))
    locate(Problem, *Where);
  report(std::move(Problem));
}

} // namespace SPIRV
