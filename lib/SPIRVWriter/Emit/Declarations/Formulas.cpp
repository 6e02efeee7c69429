//===- Formulas.cpp - Specialization constants that went through a link ---===//

#include "SPIRVWriter/Emit/Declarations/Formulas.h"

#include "IR/Metadata.h"
#include "Mapping/Linking/LinkedIR.h"
#include "SPIRV/Limits.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

using namespace llvm;

namespace SPIRV {

bool isFormula(const MDNode *Node) {
  return Node && Node->getNumOperands() == LinkedIR::FormulaSize &&
         wordAt(Node, LinkedIR::Opcode) &&
         constantAt(Node, LinkedIR::Default) &&
         nodeAt(Node, LinkedIR::Operands) && nodeAt(Node, LinkedIR::Literals);
}

static Id refuse(ModuleWriter &W) {
  return W.error("a constant cannot stay specializable, as its type or one of "
                 "its operands has been rewritten");
}

static Id write(ModuleWriter &W, const MDNode *Formula, unsigned DepthLeft) {
  if (!isFormula(Formula) || !DepthLeft)
    return refuse(W);
  // The key of a formula uses only the first half of the pair.
  std::pair<const Value *, const Value *> Key{
      MetadataAsValue::get(W.Context, const_cast<MDNode *>(Formula)), nullptr};
  if (Id Known = W.SpecConstants.lookup(Key))
    return Known;

  auto Opcode = Op(wordAt(Formula, LinkedIR::Opcode).value_or(0));
  const Constant &Default = *constantAt(Formula, LinkedIR::Default);
  const MDNode *Operands = nodeAt(Formula, LinkedIR::Operands);
  const MDNode *Literals = nodeAt(Formula, LinkedIR::Literals);
  Id Type = W.Types.get(Default.getType());
  SmallVector<Id> Ids;
  for (unsigned At = 0; At < Operands->getNumOperands(); ++At) {
    const Constant *Known = constantAt(Operands, At);
    Ids.push_back(Known ? W.Constants.memberValueOf(*Known)
                        : write(W, nodeAt(Operands, At), DepthLeft - 1));
  }

  Id Result;
  if (Opcode == Op::SpecConstant) {
    const auto *SpecId = constantAt<ConstantInt>(Literals, 0);
    Result = SpecId && isa<ConstantInt, ConstantFP>(Default)
                 ? writeSpecConstant(W, *SpecId, Default, Default.getType())
                 : refuse(W);
  } else if (Opcode == Op::SpecConstantComposite) {
    Result = W.B.share(Opcode, Type, {Ids});
  } else if (findOpcode(Word(Opcode))) {
    Words Arguments{Ids};
    for (unsigned At = 0; At < Literals->getNumOperands(); ++At)
      Arguments.add(wordAt(Literals, At).value_or(0));
    Result = OpSpecConstantOp::create(W.B, Type, Opcode, Arguments);
  } else {
    Result = refuse(W);
  }
  return W.SpecConstants[Key] = Result;
}

Id writeFormula(ModuleWriter &W, const MDNode &Formula, const Type *Wanted) {
  if (Wanted && isFormula(&Formula) &&
      constantAt(&Formula, LinkedIR::Default)->getType() != Wanted)
    return refuse(W);
  return write(W, &Formula, limits::ConstantDepth + 1);
}

void writeListedSpecConstants(ModuleWriter &W) {
  for (const MDNode *Formula : namedNodes(W.M, LinkedIR::SpecConstants))
    writeFormula(W, *Formula);
}

Id writeArrayLength(ModuleWriter &W, uint64_t Length) {
  if (LinkedIR::mayBeSpecLength(Length))
    for (const MDNode *Row : namedNodes(W.M, LinkedIR::SpecLengths))
      if (wordAt(Row, 0) == Length && nodeAt(Row, 1))
        return writeFormula(W, *nodeAt(Row, 1));
  return W.integer(Length, isUInt<31>(Length) ? 32 : 64);
}

} // namespace SPIRV
