//===- Reporter.cpp - Diagnostics that point at LLVM values ---------------===//

#include "Lowering/Reporter.h"

#include "IR/DebugInfo.h"
#include "SPIRV/KernelBodies.h"
#include "SPIRV/Limits.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/GlobalVariable.h"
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

template <typename Node>
static void setLine(Diagnostic &Problem, const Node *Described) {
  if (!Described || !Described->getLine())
    return;
  if (const DIFile *File = fileOf(*Described))
    Problem.File = File->getFilename().str();
  Problem.Line = Described->getLine();
}

/// Returns the place of \p I or, for a variable, that of its declaration.
static const DILocation *placeOf(const Instruction &I) {
  if (isa<AllocaInst>(I))
    for (const DbgVariableRecord *Declaration :
         findDVRDeclares(const_cast<Instruction *>(&I)))
      return Declaration->getDebugLoc();
  return I.getDebugLoc();
}

void locate(Diagnostic &Problem, const Value &Where) {
  const Value *Symbol = &Where;
  const DILocation *Place = nullptr;
  if (const auto *Parameter = dyn_cast<Argument>(&Where))
    Symbol = Parameter->getParent();
  if (const auto *I = dyn_cast<Instruction>(&Where)) {
    Symbol = I->getFunction();
    Problem.Instruction = StringRef(printed(*I)).ltrim().str();
    Place = placeOf(*I);
  }
  if (Place && Place->getLine()) {
    if (const DIFile *File = fileOf(*Place->getScope()))
      Problem.File = File->getFilename().str();
    Problem.Line = Place->getLine();
    Problem.Column = Place->getColumn();
  } else if (const auto *F = dyn_cast<Function>(Symbol)) {
    setLine(Problem, F->getSubprogram());
  } else if (const auto *Variable = dyn_cast<GlobalVariable>(Symbol)) {
    if (const auto *Described = dyn_cast_if_present<DIGlobalVariableExpression>(
            Variable->getMetadata(LLVMContext::MD_dbg)))
      setLine(Problem, Described->getVariable());
  }
  Problem.Symbol = Symbol->getName().str();
  Problem = inUsersTerms(std::move(Problem));
}

void Reporter::error(const Value *Where, Diagnostic Problem) {
  // Printing an instruction numbers its whole function, so do it only once for
  // each message that is kept.
  const auto *I = dyn_cast_if_present<Instruction>(Where);
  if (I)
    Problem.Symbol = I->getFunction()->getName().str();
  Problem = inUsersTerms(std::move(Problem));
  if (Where && wouldKeep(Problem))
    locate(Problem, *Where);
  report(std::move(Problem));
}

} // namespace SPIRV
