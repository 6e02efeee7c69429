//===- Instructions.cpp - Dispatches instructions, writes arithmetic ------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/NativeOps.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Emit/Code/Memory.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace SPIRV {

Id FunctionWriter::writeInstruction(const Instruction &I) {
  if (I.isBinaryOp())
    return writeBinary(cast<Operator>(I));
  if (I.isCast())
    return writeCast(cast<Operator>(I));

  switch (I.getOpcode()) {
  case Instruction::Ret:
    return writeReturn(cast<ReturnInst>(I));
  case Instruction::Br:
    return writeBranch(I);
  case Instruction::Switch:
    return writeSwitch(cast<SwitchInst>(I));
  case Instruction::Unreachable:
    if (!isAbort(I.getPrevNode()))
      return B.emit(Op::Unreachable, 0, {});
    writeAbort(*this, *cast<CallInst>(I.getPrevNode()));
    return 0;
  case Instruction::PHI:
    return writePhi(cast<PHINode>(I));
  case Instruction::Call:
    return writeCall(*this, cast<CallInst>(I));

  case Instruction::Alloca:
    return writeAlloca(*this, cast<AllocaInst>(I));
  case Instruction::Load:
    // Read-only memory has no atomics, and nothing there to race with.
    return I.isAtomic() &&
                   !isReadOnly(cast<LoadInst>(I).getPointerAddressSpace())
               ? writeAtomic(*this, I)
               : writeLoad(*this, cast<LoadInst>(I));
  case Instruction::Store:
    return I.isAtomic() ? writeAtomic(*this, I)
                        : writeStore(*this, cast<StoreInst>(I));
  case Instruction::AtomicRMW:
  case Instruction::AtomicCmpXchg:
  case Instruction::Fence:
    return writeAtomic(*this, I);
  case Instruction::GetElementPtr:
    return writeAddress(cast<GEPOperator>(I));

  case Instruction::FNeg: {
    Id Number = valueOf(I.getOperand(0));
    return B.emit(Op::FNegate, typeOf(I), {Number});
  }
  case Instruction::Freeze: {
    Id Frozen = valueOf(I.getOperand(0));
    W.UsesPoison = true;
    return B.emit(Op::FreezeKHR, W.Out.typeOf(Frozen), {Frozen});
  }
  case Instruction::ICmp:
  case Instruction::FCmp:
    return writeCompare(cast<CmpInst>(I));
  case Instruction::Select:
    return writeSelect(cast<SelectInst>(I));
  case Instruction::ExtractElement:
    return writeExtractElement(cast<ExtractElementInst>(I));
  case Instruction::InsertElement:
    return writeInsertElement(cast<InsertElementInst>(I));
  case Instruction::ShuffleVector:
    return writeShuffle(cast<ShuffleVectorInst>(I));
  case Instruction::ExtractValue: {
    Id Whole = valueOf(I.getOperand(0));
    return OpCompositeExtract::create(B, typeOf(I), Whole,
                                      cast<ExtractValueInst>(I).getIndices());
  }
  case Instruction::InsertValue: {
    Id Whole = valueOf(I.getOperand(0));
    Id Member = plainValueOf(I.getOperand(1));
    return OpCompositeInsert::create(B, typeOf(I), Member, Whole,
                                     cast<InsertValueInst>(I).getIndices());
  }
  default:
    return W.error(Twine("SPIR-V has no instruction like ") +
                   I.getOpcodeName());
  }
}

/// \p Made is one of the instructions that \p I became.
void FunctionWriter::noteArithmetic(const Instruction &I, const Inst &Made) {
  // The halves of llvm.fmuladd may be fused with each other.
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  bool IsStrict = !(isa<FPMathOperator>(I) && I.hasAllowContract()) &&
                  !(Call && Call->getIntrinsicID() == Intrinsic::fmuladd);
  switch (Made.opcode()) {
  case Op::FMul:
  case Op::VectorTimesScalar:
  case Op::MatrixTimesScalar:
    Arithmetic |= IsStrict ? FloatArithmetic::MultipliesStrictly : 0U;
    break;
  case Op::FAdd:
  case Op::FSub:
    Arithmetic |=
        FloatArithmetic::Adds | (IsStrict ? FloatArithmetic::AddsStrictly : 0U);
    break;
  case Op::ExtInst:
    // A driver may take mad apart, and fuse its addend's product instead.
    if (cast<OpExtInst>(Made).instruction() == Word(OpenCLStd::Mad))
      Arithmetic |= FloatArithmetic::Adds;
    break;
  default:
    break;
  }
}

Id FunctionWriter::writeCompare(const CmpInst &Compare) {
  CmpInst::Predicate Predicate = Compare.getPredicate();
  if (Predicate == CmpInst::FCMP_TRUE || Predicate == CmpInst::FCMP_FALSE)
    return valueOf(ConstantInt::getBool(Compare.getType(),
                                        Predicate == CmpInst::FCMP_TRUE));
  Type *Compared = Compare.getOperand(0)->getType();
  if (Compared->isPtrOrPtrVectorTy())
    return writePointerCompare(Compare);
  std::optional<Op> Opcode = Compared->isIntOrIntVectorTy(1)
                                 ? opcodeFor(LogicalComparisons, Predicate)
                                 : opcodeFor(Comparisons, Predicate);
  if (!Opcode)
    return W.error("SPIR-V has no order on i1");
  Id Result = typeOf(Compare);
  return B.emit(
      *Opcode, Result,
      {valueOf(Compare.getOperand(0)), valueOf(Compare.getOperand(1))});
}

/// Compares as integers, since OpPtrEqual needs SPIR-V 1.4 and gains nothing.
Id FunctionWriter::writePointerCompare(const CmpInst &Compare) {
  Id Address =
      W.Types.get(W.DL.getIntPtrType(Compare.getOperand(0)->getType()));
  Words Operands;
  for (const Value *Pointer : Compare.operands())
    Operands.add(B.emit(Op::ConvertPtrToU, Address, {valueOf(Pointer)}));
  return B.emit(*opcodeFor(Comparisons, Compare.getPredicate()),
                typeOf(Compare), Operands);
}

Id FunctionWriter::writeSelect(const SelectInst &Select) {
  Id Condition = valueOf(Select.getCondition());
  // Before 1.4, a vector needs a condition for each lane (SPIR-V, OpSelect).
  if (Select.getType()->isVectorTy() &&
      !Select.getCondition()->getType()->isVectorTy())
    Condition = splat(CmpInst::makeCmpResultType(Select.getType()), Condition);
  if (Select.getType()->isAggregateType())
    W.Out.Version = std::max(W.Out.Version, VersionNumber::SPIRV_1_4);

  const Value *True = Select.getTrueValue(), *False = Select.getFalseValue();
  Id Type = W.Out.typeOf(valueOf(isa<ConstantData>(True) ? False : True));
  return B.emit(Op::Select, Type,
                {Condition, valueAs(True, Type), valueAs(False, Type)});
}

/// Returns true if \p Index is a constant past the end of \p Vector.
static bool isOutside(const Value *Index, const Value *Vector) {
  const auto *Known = dyn_cast<ConstantInt>(Index);
  return Known && Known->uge(cast<VectorType>(Vector->getType())
                                 ->getElementCount()
                                 .getKnownMinValue());
}

Id FunctionWriter::writeExtractElement(const ExtractElementInst &Extract) {
  const Value *Index = Extract.getIndexOperand();
  if (isOutside(Index, Extract.getVectorOperand()))
    return OpUndef::create(B, typeOf(Extract));
  Id Vector = valueOf(Extract.getVectorOperand());
  Id Lane = W.Out.scalarTypeOf(W.Out.typeOf(Vector));
  if (const auto *Known = dyn_cast<ConstantInt>(Index))
    return OpCompositeExtract::create(B, Lane, Vector,
                                      Word(Known->getZExtValue()));
  return B.emit(Op::VectorExtractDynamic, Lane, {Vector, valueOf(Index)});
}

Id FunctionWriter::writeInsertElement(const InsertElementInst &Insert) {
  const Value *Index = Insert.getOperand(2);
  if (isOutside(Index, &Insert))
    return OpUndef::create(B, typeOf(Insert));
  Id Vector = valueOf(Insert.getOperand(0));
  Id Type = W.Out.typeOf(Vector);
  Id Lane = valueAs(Insert.getOperand(1), W.Out.scalarTypeOf(Type));
  if (const auto *Known = dyn_cast<ConstantInt>(Index))
    return OpCompositeInsert::create(B, Type, Lane, Vector,
                                     Word(Known->getZExtValue()));
  return B.emit(Op::VectorInsertDynamic, Type, {Vector, Lane, valueOf(Index)});
}

Id FunctionWriter::writeShuffle(const ShuffleVectorInst &Shuffle) {
  Words Lanes;
  for (int Lane : Shuffle.getShuffleMask())
    Lanes.add(Lane < 0 ? OpVectorShuffle::UndefinedLane : Word(Lane));
  Id First = plainValueOf(Shuffle.getOperand(0));
  Id Second = plainValueOf(Shuffle.getOperand(1));
  return OpVectorShuffle::create(B, typeOf(Shuffle), First, Second, Lanes);
}

} // namespace SPIRV
