//===- ComputeToLLVM.cpp - Control flow, and the whole kernel -------------===//
//
// Subroutines share their caller's registers and cannot recurse, so each call
// gets a copy of the body.
//
//===----------------------------------------------------------------------===//

#include "DirectX/Compute/ComputeToLLVM.h"

#include "DirectX/Compute/Machine.h"
#include "Mapping/Calls/FriendlyNames.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

#include <set>

using namespace llvm;
using namespace SPIRV::DXBC;

namespace SPIRV::Compute {
namespace {

/// The first two are Direct3D's. The last counts each copy of a subroutine.
constexpr size_t MaxCallDepth = 32, MaxNesting = 64, MaxInstructions = 100000;

/// An if, a loop or a switch that has not ended.
struct Construct {
  const DXBC::Instruction *Start;
  BasicBlock *End;
  /// The else block, the loop's header, or the default case, until it is
  /// placed.
  BasicBlock *Other;
  SwitchInst *Switch = nullptr;
  std::set<uint32_t> Cases = {};
};

/// What all copies of all routines share.
struct Routines {
  Machine &M;
  const Program &Shader;
  /// The index of each label's first instruction.
  std::map<uint64_t, size_t> Labels = {};
  SmallVector<size_t> CallStack = {};
  size_t Lowered = 0;
};

/// Lowers the main program, or one copy of a subroutine.
class RoutineLowering {
public:
  explicit RoutineLowering(Routines &All)
      : All(All), M(All.M), B(M.B), Return(M.newBlock("return")) {}

  Error run(size_t First) {
    All.CallStack.push_back(First);
    for (const DXBC::Instruction &I :
         drop_begin(All.Shader.Instructions, First)) {
      if (I.code() == Opcode::Label)
        break;
      if (++All.Lowered > MaxInstructions)
        M.fail("with its subroutines inlined, the shader has more than " +
               Twine(MaxInstructions) + " instructions");
      else if (I.code() != Opcode::Call && I.code() != Opcode::Callc)
        lower(I);
      else if (Error E = lowerCall(I))
        return E;
      if (Error E = M.check(All.Shader, I))
        return E;
    }
    if (!Open.empty())
      return refusal(All.Shader.describe(*Open.back().Start) +
                     ": it never ends");
    All.CallStack.pop_back();
    fallInto(Return);
    return Error::success();
  }

private:
  void fallInto(BasicBlock *Next) {
    B.CreateBr(Next);
    resumeAt(Next);
  }

  void resumeAt(BasicBlock *Next) {
    Next->moveAfter(B.GetInsertBlock());
    B.SetInsertPoint(Next);
  }

  /// True for an instruction that has no condition.
  Value *condition(const DXBC::Instruction &I) {
    if (!I.Info->VariantMask)
      return B.getTrue();
    Value *Word = M.read(*I.operands()[0], 0);
    return I.Info->testsNonZero() ? B.CreateIsNotNull(Word)
                                  : B.CreateIsNull(Word);
  }

  void jump(const DXBC::Instruction &I, BasicBlock *To) {
    Value *IsTaken = condition(I);
    BasicBlock *Next = M.newBlock("");
    B.CreateCondBr(IsTaken, To, Next);
    resumeAt(Next);
  }

  Error lowerCall(const DXBC::Instruction &I) {
    const Index &Label = I.operands().back()->Indices[0];
    auto Found = All.Labels.find(Label.Offset.value_or(0));
    if (!Label.isPlain() || Found == All.Labels.end())
      M.fail("there is no such label");
    else if (is_contained(All.CallStack, Found->second))
      M.fail("a subroutine cannot be recursive");
    else if (All.CallStack.size() > MaxCallDepth)
      M.fail("calls nest more than " + Twine(MaxCallDepth) + " deep");
    Value *IsCalled = condition(I);
    if (Error E = M.check(All.Shader, I))
      return E;
    BasicBlock *Body = M.newBlock("call"), *After = M.newBlock("");
    B.CreateCondBr(IsCalled, Body, After);
    resumeAt(Body);
    if (Error E = RoutineLowering(All).run(Found->second))
      return E;
    fallInto(After);
    return Error::success();
  }

  void open(const DXBC::Instruction &I) {
    if (Open.size() == MaxNesting)
      return M.fail("blocks nest more than " + Twine(MaxNesting) + " deep");
    Open.push_back(
        {&I, M.newBlock("end" + I.Info->Name.split('_').first),
         M.newBlock(I.code() == Opcode::Loop ? "loop" : "otherwise")});
    Construct &New = Open.back();
    if (I.code() == Opcode::Loop)
      return fallInto(New.Other);
    BasicBlock *Body = M.newBlock("then");
    if (I.code() == Opcode::If)
      B.CreateCondBr(condition(I), Body, New.Other);
    else
      New.Switch = B.CreateSwitch(M.read(*I.operands()[0], 0), New.Other);
    resumeAt(Body);
  }

  /// The innermost construct, if \p Kind starts it.
  Construct *current(Opcode Kind) {
    if (!Open.empty() && Open.back().Start->code() == Kind)
      return &Open.back();
    M.fail("it does not belong to the innermost block");
    return nullptr;
  }

  /// Starts the else block, or the default case, into which a case may fall.
  void startOther(Construct &In) {
    if (!In.Other)
      return M.fail("the block has one already");
    B.CreateBr(In.Switch ? In.Other : In.End);
    resumeAt(std::exchange(In.Other, nullptr));
  }

  void startCase(Construct &In, uint32_t Selector) {
    if (!In.Cases.insert(Selector).second)
      return M.fail("the switch has this case already");
    fallInto(M.newBlock("case"));
    In.Switch->addCase(B.getInt32(Selector), B.GetInsertBlock());
  }

  void close(Opcode Kind) {
    Construct *In = current(Kind);
    if (!In)
      return;
    if (Kind != Opcode::Loop && In->Other)
      startOther(*In);
    B.CreateBr(Kind == Opcode::Loop ? In->Other : In->End);
    resumeAt(In->End);
    Open.pop_back();
  }

  void leave(const DXBC::Instruction &I, bool IsBreak) {
    for (const Construct &Outer : reverse(Open))
      if (Outer.Start->code() == Opcode::Loop || (IsBreak && Outer.Switch))
        return jump(I, IsBreak ? Outer.End : Outer.Other);
    M.fail("it is in no loop");
  }

  void lower(const DXBC::Instruction &I) {
    switch (I.code()) {
    case Opcode::If:
    case Opcode::Loop:
    case Opcode::Switch:
      return open(I);
    case Opcode::Else:
    case Opcode::Default:
      if (Construct *In =
              current(I.code() == Opcode::Else ? Opcode::If : Opcode::Switch))
        startOther(*In);
      return;
    case Opcode::Case:
      if (Construct *In = current(Opcode::Switch))
        startCase(*In, I.operands()[0]->Literal[0]);
      return;
    case Opcode::Endif:
      return close(Opcode::If);
    case Opcode::Endloop:
      return close(Opcode::Loop);
    case Opcode::Endswitch:
      return close(Opcode::Switch);
    case Opcode::Break:
    case Opcode::Breakc:
      return leave(I, /*IsBreak=*/true);
    case Opcode::Continue:
    case Opcode::Continuec:
      return leave(I, /*IsBreak=*/false);
    case Opcode::Ret:
    case Opcode::Retc:
      return jump(I, Return);
    case Opcode::Nop:
    case Opcode::DebugBreak:
      return;
    default:
      if (!isDeclaration(I) && !lowerArithmetic(M, I) &&
          !lowerMemoryAccess(M, I))
        M.fail("it is not supported in a kernel");
    }
  }

  Routines &All;
  Machine &M;
  IRBuilder<> &B;
  BasicBlock *Return;
  SmallVector<Construct> Open;
};

Error requireComputeStage(const Program &Shader) {
  if (!Shader.Model)
    return refusal("the program has no stage and version");
  if (Shader.Model->Kind == Stage::Compute_shader)
    return Error::success();
  // What belongs to the stage alone says most.
  auto Telling = find_if(Shader.Instructions, [](const DXBC::Instruction &I) {
    return I.Info->Name.starts_with("dcl_input") ||
           I.Info->Name.starts_with("dcl_output");
  });
  if (Telling == Shader.Instructions.end())
    Telling = Shader.Instructions.begin();
  return refusal(
      (Shader.Instructions.empty() ? "" : Shader.describe(*Telling) + ": ") +
      "this is a " + caseName(stageCases(), uint32_t(Shader.Model->Kind)) +
      ", and only a compute_shader becomes a kernel");
}

Error findLabels(Routines &All) {
  for (auto [Number, I] : enumerate(All.Shader.Instructions)) {
    if (I.code() != Opcode::Label)
      continue;
    const Index &Label = I.operands()[0]->Indices[0];
    if (!Label.isPlain() ||
        !All.Labels.emplace(*Label.Offset, Number + 1).second)
      return refusal(All.Shader.describe(I) + ": it needs a number of its own");
  }
  return Error::success();
}

void promoteTemps(Machine &M) {
  removeUnreachableBlocks(*M.Kernel);
  erase(M.Temps, nullptr);
  DominatorTree Dominators(*M.Kernel);
  PromoteMemToReg(M.Temps, Dominators);
}

} // namespace

Expected<std::unique_ptr<Module>>
lowerToLLVM(const Program &Shader, LLVMContext &Context, StringRef KernelName) {
  if (Error E = requireComputeStage(Shader))
    return E;
  if (KernelName.empty() || KernelName.starts_with("llvm.") ||
      isReservedName(KernelName) || KernelName.contains('\0'))
    return refusal("a kernel cannot be called '" + KernelName + "'");
  auto Result = std::make_unique<Module>(KernelName, Context);
  Result->setTargetTriple(Triple("spir64-unknown-unknown"));
  Result->setDataLayout("e-i64:64-G1");

  Machine M(Context);
  Routines All{M, Shader};
  if (Error E = declareKernel(M, Shader, *Result, KernelName))
    return E;
  if (Error E = findLabels(All))
    return E;
  if (Error E = RoutineLowering(All).run(0))
    return E;
  M.B.CreateRetVoid();
  promoteTemps(M);
  return Result;
}

} // namespace SPIRV::Compute
