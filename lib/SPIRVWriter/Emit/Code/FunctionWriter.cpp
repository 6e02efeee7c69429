//===- FunctionWriter.cpp - Lays out one function, block by block ---------===//

#include "SPIRVWriter/Emit/Code/FunctionWriter.h"

#include "IR/BlockOrder.h"
#include "IR/LLVMCompat.h"
#include "SPIRVWriter/DebugInfo/DebugWriter.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/Declarations/Globals.h"
#include "SPIRVWriter/Emit/ShaderSeams.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/CFG.h"

using namespace llvm;

namespace SPIRV {

InstList FunctionWriter::write(const llvm::Function &F) {
  W.Current = &F;
  Arithmetic = 0;
  // Emptied after a small function, the table would shrink and grow again.
  constexpr unsigned FewValues = 256;
  if (Values.size() > FewValues)
    Values.clear();
  Phis.clear();
  Variables.clear();
  Code.clear();

  InstList Whole;
  B.setInsertionList(Whole);
  for (auto [Parameter, Result] : zip(F.args(), W.Functions.writeHeader(F)))
    Values[&Parameter] = Result;
  FunctionDeclarer::Signature Signature = W.Functions.get(F);
  Function = Signature.Function;
  ReturnType = Signature.Type->returnType();

  std::vector<const BasicBlock *> Order = orderBlocks(F);
  compat::BlockNumbers Numbers(F);
  NumberOf = &Numbers;
  Blocks.assign(Numbers.bound(), {});
  prepareBlocks(Order);
  if (!W.Shader)
    findHintedLoops(F);

  OpLabel::create(B, labelOf(Order.front()));
  B.setInsertionList(Code);
  if (W.Debug)
    W.Debug->beginFunction(F, Function, Values);
  for (const BasicBlock *Block : Order)
    writeBlock(*Block);
  for (auto &[Block, Header] : LoopHeaders)
    Header.Arrays.complete(*this, *Header.Made);
  for (Id Merge : UnreachableMerges) {
    OpLabel::create(B, Merge);
    B.emit(Op::Unreachable, 0, {});
  }
  B.emit(Op::FunctionEnd, 0, {});
  W.EntryPoints.noteArithmetic(Function, Arithmetic);

  Whole.reserve(Whole.size() + Variables.size() + Code.size());
  append_range(Whole, Variables);
  append_range(Whole, Code);
  return Whole;
}

FunctionWriter::BlockInfo &FunctionWriter::infoOf(const BasicBlock *Block) {
  return Blocks[(*NumberOf)(Block)];
}

void FunctionWriter::prepareBlocks(ArrayRef<const BasicBlock *> Order) {
  for (const BasicBlock *Block : Order) {
    Id Label = infoOf(Block).Label = W.Out.reserveId();
    W.name(Label, *Block);
    for (const BasicBlock *Next : successors(Block)) {
      BlockInfo &Successor = infoOf(Next);
      Successor.Predecessors +=
          std::exchange(Successor.CountedFrom, Label) != Label;
    }
  }
  for (const BasicBlock *Block : Order)
    for (const PHINode &Phi : Block->phis())
      for (auto [Incoming, From] : zip(Phi.incoming_values(), Phi.blocks())) {
        SmallVectorImpl<PhiInput> &Outputs = infoOf(From).Outputs;
        if (Outputs.empty() || Outputs.back().Phi != &Phi)
          Outputs.push_back({&Phi, Incoming});
      }
}

void FunctionWriter::writeBlock(const BasicBlock &Block) {
  if (!Block.isEntryBlock())
    OpLabel::create(B, labelOf(&Block));
  for (const Instruction &I : Block) {
    if (W.Debug)
      W.Debug->describe(I);
    if (const auto *Switch = dyn_cast<SwitchInst>(&I))
      findSharedEdges(*Switch);
    if (I.isTerminator())
      writePhiInputs(Block);
    W.Current = &I;
    writeAndDecorate(I);
  }
}

void FunctionWriter::writeAndDecorate(const Instruction &I) {
  Id FirstNew = W.Out.bound();
  size_t FirstEmitted = Code.size();
  Id Result = W.Shader ? writeForShader(I) : writeInstruction(I);
  if (W.HasCooperativeMatrices)
    checkCooperativeMatrices(W, ArrayRef(Code).drop_front(FirstEmitted));
  if (isa<BinaryOperator, CallInst>(I))
    for (const Inst *Made : drop_begin(Code, FirstEmitted))
      noteArithmetic(I, *Made);
  if (I.getType()->isVoidTy())
    return;
  if (!Result)
    Result = W.error("the instruction gives no value in SPIR-V");
  Values[&I] = Result;

  // An instruction that turns into nothing shares the id of another value.
  const Inst *Made = W.Out.find(Result);
  if ((Result < FirstNew && !isa<PHINode>(I)) ||
      Made->token().Class == InstClass::ConstantCreation || isa<OpUndef>(Made))
    return;
  W.name(Result, I);
  if (I.getRawSubclassOptionalData() && !isa<GetElementPtrInst>(I))
    writeFlags(W, I, *Made);
  if (isa<CallInst>(I) || I.hasMetadataOtherThanDebugLoc())
    writeMaxError(W, I, Result);
  if (I.hasMetadataOtherThanDebugLoc())
    writeDecorationList(W, Result, I.getMetadata(W.DecorationsKind));
}

Id FunctionWriter::writeForShader(const Instruction &I) {
  size_t FirstEmitted = Code.size();
  std::optional<Id> Special = W.Shader->writeInstruction(*this, I);
  Id Result = Special ? *Special : writeInstruction(I);
  for (const Inst *Made : drop_begin(Code, FirstEmitted))
    W.Shader->keepPrecision(I, *Made);
  return Result;
}

Id FunctionWriter::valueOf(const Value *V) {
  if (isa<Constant>(V)) {
    Id Result = W.Constants.valueOf(V);
    if (!isa<ConstantData>(V))
      noteUse(Result);
    return Result;
  }
  Id Result = Values.lookup(V);
  return Result ? Result : W.error("SPIR-V has no operand like " + printed(*V));
}

Id FunctionWriter::construct(Id Type, ArrayRef<Id> Members) {
  if (!W.Allowed.heeds(ConsumerRule::InsertMembers))
    return B.emit(Op::CompositeConstruct, Type, {Members});
  Id Whole = OpUndef::create(B, Type);
  for (auto [At, Member] : enumerate(Members))
    Whole = OpCompositeInsert::create(B, Type, Member, Whole, Word(At));
  return Whole;
}

Id FunctionWriter::splat(Type *Ty, Id Scalar) {
  Id Vector = W.Types.get(Ty);
  Id Undefined = OpUndef::create(B, Vector);
  Id First = OpCompositeInsert::create(B, Vector, Scalar, Undefined, Word(0));
  return OpVectorShuffle::create(
      B, Vector, First, Undefined,
      SmallVector<Word, 16>(cast<FixedVectorType>(Ty)->getNumElements(), 0));
}

Id FunctionWriter::createLocal(Id Held) {
  Builder::InsertionGuard AtStart(B, Variables);
  return createVariable(W, StorageClass::Function, Held);
}

} // namespace SPIRV
