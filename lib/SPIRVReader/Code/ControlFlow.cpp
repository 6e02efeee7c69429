//===- ControlFlow.cpp - Function bodies and control flow -----------------===//
//
// A block is read only after one of its predecessors. That puts it after all
// its dominators, so that only phis look ahead, and it drops unreachable code.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Code/ControlFlow.h"

#include "SPIRV/NonSemantic.h"
#include "SPIRVReader/Code/Instructions.h"
#include "SPIRVReader/Code/Loops.h"
#include "SPIRVReader/Code/Memory.h"
#include "SPIRVReader/DebugInfo/DebugReader.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Declarations/Functions.h"
#include "SPIRVReader/Extensions/Extensions.h"
#include "SPIRVReader/ShaderHooks.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace SPIRV {
namespace {

class FunctionReader {
public:
  FunctionReader(ReaderState &R, const InstList &Code, Function &F)
      : R(R), Code(Code), F(F) {}

  Error run();

private:
  struct Block {
    /// The code runs from the label to the terminator.
    ArrayRef<const Inst *> Code;
    /// This is null until a branch to the block is read.
    BasicBlock *Start = nullptr;
    Instruction *Terminator = nullptr;
    /// This lists the source of each edge that leads here.
    SmallVector<Block *, 2> Edges;
    /// The current phi takes this value from the block.
    Id Incoming = 0;
  };
  struct PendingPhi {
    const OpPhi *Source;
    PHINode *Phi;
    Block *Parent;
  };

  void findBlocks();
  Block *findBlock(Id Label);
  Expected<BasicBlock *> branchTarget(Id Label);
  Error readBlock(Block &Next);
  Error read(const Inst &I);
  Error readTerminator(const Inst &I);
  Error readConditional(const OpBranchConditional &I);
  Error readSwitch(const OpSwitch &I);
  Error readReturn(const Inst &I);
  Error completePhi(const PendingPhi &Pending);

  ReaderState &R;
  const InstList &Code;
  Function &F;
  SmallVector<Block, 0> Blocks;
  SmallDenseMap<Id, unsigned, 16> Positions;
  /// Frontier is the furthest block that the walk has visited, in the module's
  /// order.
  Block *Current = nullptr, *Frontier = nullptr;
  /// The walk had passed these blocks before a branch reached them.
  SmallVector<Block *> Passed;
  SmallVector<PendingPhi> Phis;
  SmallVector<LoopHint, 2> Hints;
};

void FunctionReader::findBlocks() {
  size_t Start = 0;
  for (size_t At = 0; At < Code.size(); ++At) {
    if (isa<OpLabel>(Code[At])) {
      Start = At;
    } else if (isTerminator(Code[At]->opcode())) {
      Positions[Code[Start]->result()] = Blocks.size();
      Blocks.emplace_back().Code = ArrayRef(Code).slice(Start, At + 1 - Start);
    }
  }
}

FunctionReader::Block *FunctionReader::findBlock(Id Label) {
  auto Found = Positions.find(Label);
  return Found == Positions.end() ? nullptr : &Blocks[Found->second];
}

Expected<BasicBlock *> FunctionReader::branchTarget(Id Label) {
  Block *Target = findBlock(Label);
  if (!Target)
    return invalid("id " + Twine(Label) + " is not a block of this function");
  if (Target == &Blocks.front())
    return invalid("a branch leads to the function's first block");
  if (!Target->Start) {
    Target->Start = BasicBlock::Create(R.Context, R.In.nameOf(Label), &F);
    if (Target < Frontier)
      Passed.push_back(Target);
  }
  Target->Edges.push_back(Current);
  return Target->Start;
}

Error FunctionReader::readConditional(const OpBranchConditional &I) {
  Expected<Value *> Condition = R.value(I.condition());
  if (!Condition)
    return Condition.takeError();
  if (!(*Condition)->getType()->isIntegerTy(1))
    return invalid("the condition must be a boolean");
  Expected<BasicBlock *> True = branchTarget(I.trueTarget());
  if (!True)
    return True.takeError();
  Expected<BasicBlock *> False = branchTarget(I.falseTarget());
  if (!False)
    return False.takeError();
  MDNode *Weights = nullptr;
  if (I.weights().size() == 2)
    Weights = MDBuilder(R.Context).createBranchWeights(I.weights());
  R.B.CreateCondBr(*Condition, *True, *False, Weights);
  return Error::success();
}

Error FunctionReader::readSwitch(const OpSwitch &I) {
  Expected<Value *> Selector = R.value(I.selector());
  if (!Selector)
    return Selector.takeError();
  Expected<BasicBlock *> Default = branchTarget(I.defaultTarget());
  if (!Default)
    return Default.takeError();
  // The decoder has made sure that the selector is an integer.
  unsigned Width = (*Selector)->getType()->getIntegerBitWidth();
  size_t LiteralWords = divideCeil(Width, 32);
  SwitchInst *Switch = R.B.CreateSwitch(*Selector, *Default,
                                        I.cases().size() / (LiteralWords + 1));
  SmallPtrSet<ConstantInt *, 16> Seen;
  for (ArrayRef<Word> Rest = I.cases(); !Rest.empty();
       Rest = Rest.drop_front(LiteralWords + 1)) {
    ConstantInt *Case =
        R.B.getInt(numberFromWords(Width, Rest.take_front(LiteralWords)));
    if (!Seen.insert(Case).second)
      return invalid("two cases have the same value");
    Expected<BasicBlock *> Target = branchTarget(Rest[LiteralWords]);
    if (!Target)
      return Target.takeError();
    Switch->addCase(Case, *Target);
  }
  return Error::success();
}

Error FunctionReader::readReturn(const Inst &I) {
  if (I.opcode() == Op::Return) {
    if (!F.getReturnType()->isVoidTy())
      return invalid("the function must return a value");
    R.B.CreateRetVoid();
    return Error::success();
  }
  Expected<Value *> Result = R.value(I.operand(0));
  if (!Result)
    return Result.takeError();
  if ((*Result)->getType() != F.getReturnType())
    return invalid("the value does not have the function's return type");
  R.B.CreateRet(*Result);
  return Error::success();
}

Error FunctionReader::readTerminator(const Inst &I) {
  switch (I.opcode()) {
  case Op::Branch: {
    Expected<BasicBlock *> Target = branchTarget(cast<OpBranch>(I).target());
    if (Target)
      R.B.CreateBr(*Target);
    return Target.takeError();
  }
  case Op::BranchConditional:
    return readConditional(cast<OpBranchConditional>(I));
  case Op::Switch:
    return readSwitch(cast<OpSwitch>(I));
  case Op::Return:
  case Op::ReturnValue:
    return readReturn(I);
  case Op::Unreachable:
    R.B.CreateUnreachable();
    return Error::success();
  default:
    if (InstReader Read = findExtensionInstReader(R, I))
      return Read(R, I).takeError();
    return makeError(ErrorCode::UnimplementedOpCode,
                     "a kernel cannot end a block in this way");
  }
}

Error FunctionReader::read(const Inst &I) {
  if (const auto *Loop = dyn_cast<OpLoopMerge>(&I)) {
    Hints.push_back({Loop, R.B.GetInsertBlock(), Current->Start});
    return Error::success();
  }
  if (I.opcode() == Op::SelectionMerge || I.opcode() == Op::Nop)
    return Error::success();
  if (isNonSemantic(R.In, I)) {
    DebugReader::read(R, I);
    return Error::success();
  }
  if (Error E = readInstruction(R, I))
    return E;
  if (const auto *Phi = dyn_cast<OpPhi>(&I))
    Phis.push_back({Phi, cast<PHINode>(R.findValue(I.result())), Current});
  return Error::success();
}

Error FunctionReader::readBlock(Block &Next) {
  Current = &Next;
  if (Next.Start != &F.back())
    Next.Start->moveAfter(&F.back());
  R.B.SetInsertPoint(Next.Start);
  for (const Inst *I : Next.Code.drop_front().drop_back())
    if (Error E = read(*I))
      return atSymbol(std::move(E), *I, F);
  if (Error E = readTerminator(*Next.Code.back()))
    return atSymbol(std::move(E), *Next.Code.back(), F);
  Next.Terminator = &R.B.GetInsertBlock()->back();
  if (R.Debug)
    R.Debug->endBlock();
  return Error::success();
}

/// SPIR-V has a pair for each predecessor (OpPhi), and LLVM one for each edge
/// (LangRef, "'phi' Instruction").
Error FunctionReader::completePhi(const PendingPhi &Pending) {
  const auto &[Source, Phi, Parent] = Pending;
  if (Parent->Edges.size() > Source->size())
    if (Error E = R.charge(Parent->Edges.size() - Source->size()))
      return E;
  for (Block *From : Parent->Edges)
    From->Incoming = 0;
  // The loop runs backwards, so that the first of repeated pairs wins.
  for (size_t At = Source->size(); At--;)
    if (Block *From = findBlock(Source->parent(At)))
      From->Incoming = Source->value(At);

  for (Block *From : Parent->Edges) {
    if (!From->Incoming)
      return invalid("there is no value for the predecessor with id " +
                     Twine(From->Code.front()->result()));
    Value *Incoming = R.findValue(From->Incoming);
    if (!Incoming) {
      R.B.SetInsertPoint(From->Terminator);
      if (Error E = R.value(From->Incoming).moveInto(Incoming))
        return E;
    }
    if (Incoming->getType() != Phi->getType())
      return invalid("a value does not have the result's type");
    Phi->addIncoming(Incoming, From->Terminator->getParent());
  }
  return Error::success();
}

Error FunctionReader::run() {
  for (auto [Parameter, Argument] : zip(parametersOf(Code), F.args()))
    R.define(Parameter, &Argument);
  findBlocks();
  R.B.SetInsertPoint(&F.front());
  if (R.Shader)
    if (Error E = R.Shader->beginFunction(Code))
      return atSymbol(std::move(E), *Code.front(), F);
  Blocks.front().Start = R.B.GetInsertBlock();
  F.front().setName(R.In.nameOf(Blocks.front().Code.front()->result()));
  for (Block &Next : Blocks) {
    Frontier = &Next;
    if (Next.Start)
      Passed.push_back(&Next);
    while (!Passed.empty())
      if (Error E = readBlock(*Passed.pop_back_val()))
        return E;
  }
  for (const PendingPhi &Pending : Phis)
    if (Error E = completePhi(Pending))
      return atSymbol(std::move(E), *Pending.Source, F);
  if (Error E = attachLoopHints(R, F, Hints))
    return E;
  if (R.Debug)
    R.Debug->endFunction();
  finishLifetimes(R);
  if (R.Shader)
    if (Error E = R.Shader->endFunction(Code))
      return E;

  // No other function may use these values.
  for (const Inst *I : Code)
    R.forget(I->result());
  R.B.SetCurrentDebugLocation({});
  return Error::success();
}

} // namespace

Error readFunctionBodies(ReaderState &R) {
  DenseSet<Id> Wrappers;
  for (const KernelEntryPoint &Kernel : R.Kernels)
    if (Kernel.Body != Kernel.Entry->function())
      Wrappers.insert(Kernel.Entry->function());
  for (const InstList &Code : R.In.Functions) {
    Id Result = Code.front()->result();
    if (R.isWanted(Result) && hasBody(Code) && !Wrappers.contains(Result))
      if (Error E = FunctionReader(R, Code, *R.findFunction(Result)).run())
        return E;
  }
  return Error::success();
}

} // namespace SPIRV
