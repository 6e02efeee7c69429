//===- Constants.cpp - Constants, each after its operands -----------------===//

#include "SPIRVWriter/Emit/Declarations/Constants.h"

#include "Lowering/Matrices/MatrixIR.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRVWriter/Emit/Declarations/Globals.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace SPIRV {

Words literalOf(const APInt &Bits) {
  Words Literal;
  unsigned Width = Bits.getBitWidth();
  for (unsigned At = 0; At < Width; At += 32)
    Literal.add(Bits.extractBitsAsZExtValue(std::min(32U, Width - At), At));
  return Literal;
}

Id ConstantWriter::compute(Op Opcode, Id Type, const Words &Operands) {
  return OpSpecConstantOp::create(W.B, Type, Opcode, Operands);
}

Id ConstantWriter::valueOf(const Value *V) {
  auto Found = Known.find(V);
  if (Found != Known.end())
    return Found->second
               ? Found->second
               : W.error("the initializers of global variables refer to each "
                         "other in a cycle, which SPIR-V cannot express");
  if (const auto *Data = dyn_cast<ConstantData>(V)) {
    Id Result = translateData(*Data);
    return Known[V] = Result;
  }
  addWithOperands(*cast<Constant>(V));
  return Known[V];
}

/// Returns the operands that must be declared before \p C. A variable's only
/// operand is its initializer.
static ArrayRef<Use> partsOf(const Constant &C) {
  if (isa<ConstantAggregate, ConstantExpr, GlobalVariable>(C))
    return {C.op_begin(), C.op_end()};
  return {};
}

void ConstantWriter::addWithOperands(const Constant &Root) {
  SmallVector<std::pair<const Constant *, ArrayRef<Use>>> Path;
  auto Enter = [&](const Constant *C) {
    if (!isa<ConstantData>(C) && Known.try_emplace(C, 0).second)
      Path.push_back({C, partsOf(*C)});
  };
  Enter(&Root);
  while (!Path.empty()) {
    auto &[C, Unvisited] = Path.back();
    if (!Unvisited.empty()) {
      const Value *Part = Unvisited.front();
      Unvisited = Unvisited.drop_front();
      Enter(cast<Constant>(Part));
      continue;
    }
    Id Result = translate(*C);
    Known[C] = Result;
    for (const Value *Part : partsOf(*C))
      if (Id Used = isa<ConstantData>(Part) ? 0 : Known.lookup(Part))
        W.Uses.add(Result, Used);
    Path.pop_back();
  }
}

Id ConstantWriter::memberValueOf(const Value &Member) {
  Id Result = plainValueOf(&Member);
  if (!isa<GlobalVariable>(Member) || Result != valueOf(&Member))
    return Result;
  // A composite is made of constants, and a variable is not one.
  Id Pointer = W.Types.get(Member.getType());
  Id Byte = W.Types.get(Type::getInt8Ty(W.Context));
  return writeChain(Pointer, Byte, {Result, W.integer(0)},
                    /*IsInBounds=*/false);
}

Id ConstantWriter::translate(const Constant &C) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(&C)) {
    SaveAndRestore<const Value *> Place(W.Current, Variable);
    return writeGlobalVariable(W, *Variable);
  }
  if (const auto *Expression = dyn_cast<ConstantExpr>(&C))
    return translateExpression(*Expression);
  if (isa<ConstantAggregate>(C)) {
    SmallVector<Id> Members;
    for (const Value *Member : C.operands())
      Members.push_back(memberValueOf(*Member));
    return OpConstantComposite::create(W.B, W.Types.get(C.getType()), Members);
  }
  if (const auto *F = dyn_cast<Function>(&C))
    return writeFunctionPointer(W, *F);
  return W.error("SPIR-V has no constant like " + printed(C));
}

Id ConstantWriter::translateExpression(const ConstantExpr &Expression) {
  if (const auto *GEP = dyn_cast<GEPOperator>(&Expression))
    return writeAddress(*GEP);
  if (Expression.isCast())
    return writeCast(cast<Operator>(Expression));
  if (Instruction::isBinaryOp(Expression.getOpcode()))
    return writeBinary(cast<Operator>(Expression));
  return W.error(Twine("SPIR-V has no constant ") + Expression.getOpcodeName());
}

/// These types have no null value (SPIR-V, OpConstantNull).
static bool lacksNull(const Type *Ty) {
  std::optional<Op> Opcode =
      Ty->isTargetExtTy() ? opaqueOpcodeOf(Ty) : std::nullopt;
  return Opcode &&
         is_contained({Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage,
                       Op::TypePipe, Op::TypePipeStorage, Op::TypeNamedBarrier},
                      *Opcode);
}

/// A part that has no null, such as a sampler, is left undefined.
Id ConstantWriter::translateNull(Type *Ty) {
  Id Result = W.Types.get(Ty);
  if (lacksNull(Ty))
    return OpUndef::create(W.B, Result);
  SmallSetVector<Type *, 8> Parts;
  Parts.insert(Ty);
  for (size_t At = 0; At < Parts.size(); ++At)
    if (Parts[At]->isAggregateType())
      Parts.insert(Parts[At]->subtype_begin(), Parts[At]->subtype_end());
  // Mesa refuses a null cooperative matrix, but takes one of zeros.
  if (none_of(Parts, lacksNull) && !(W.Shader && any_of(Parts, isMatrix)))
    return OpConstantNull::create(W.B, Result);

  SmallVector<Id> Members;
  for (Type *Member : Ty->subtypes())
    Members.push_back(valueOf(Constant::getNullValue(Member)));
  if (all_of(Members, [&](Id Member) { return W.Out.find<OpUndef>(Member); }))
    return OpUndef::create(W.B, Result);
  if (Ty->isArrayTy()) {
    if (Ty->getArrayNumElements() > MaxWordCount)
      return W.error("SPIR-V has no null of " + printed(*Ty));
    Members.resize(Ty->getArrayNumElements(), Members.front());
  }
  return OpConstantComposite::create(W.B, Result, Members);
}

Id ConstantWriter::translateData(const ConstantData &Data) {
  Type *Ty = Data.getType();
  Id Result = W.Types.get(Ty);
  if (isa<UndefValue>(Data))
    return OpUndef::create(W.B, Result);
  if (Ty->isIntegerTy(1))
    return OpConstantBool::create(W.B, Result, Data.isOneValue());
  if (Ty->isIntegerTy())
    return OpConstant::create(W.B, Result,
                              literalOf(cast<ConstantInt>(Data).getValue()));
  if (Ty->isFloatingPointTy())
    return OpConstant::create(
        W.B, Result,
        literalOf(cast<ConstantFP>(Data).getValueAPF().bitcastToAPInt()));
  if (Data.isNullValue())
    return translateNull(Ty);

  // The remaining constants are sequences or splats of numbers.
  SmallVector<Id> Members;
  if (const auto *Run = dyn_cast<ConstantDataSequential>(&Data)) {
    Id Element = W.Types.get(Run->getElementType());
    bool IsInteger = Run->getElementType()->isIntegerTy();
    for (uint64_t At = 0, End = Run->getNumElements(); At < End; ++At)
      Members.push_back(OpConstant::create(
          W.B, Element,
          literalOf(IsInteger
                        ? Run->getElementAsAPInt(At)
                        : Run->getElementAsAPFloat(At).bitcastToAPInt())));
  } else if (auto *Vector = dyn_cast<FixedVectorType>(Ty)) {
    Members.assign(Vector->getNumElements(), valueOf(Data.getSplatValue()));
  }
  return OpConstantComposite::create(W.B, Result, Members);
}

} // namespace SPIRV
