//===- Calls.cpp - Calls, and instructions that become calls --------------===//

#include "SPIRVReader/Code/Calls.h"

#include "Mapping/OpenCL/Texels.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVReader/Code/NameClashes.h"
#include "SPIRVReader/Declarations/Types.h"
#include "SPIRVReader/Extensions/UntypedPointers.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

CallInst *emitDirectCall(ReaderState &R, Function &Callee,
                         ArrayRef<Value *> Arguments) {
  auto [Attributes, IsNew] = R.CallAttributes.try_emplace(&Callee);
  if (IsNew)
    Attributes->second = Callee.getAttributes().removeFnAttributes(R.Context);
  CallInst *Call = R.B.CreateCall(&Callee, Arguments);
  Call->setCallingConv(Callee.getCallingConv());
  Call->setAttributes(Attributes->second);
  return Call;
}

Expected<Value *> readFunctionCall(ReaderState &R, const OpFunctionCall &I) {
  Function *Callee = R.findFunction(I.callee());
  if (!Callee)
    return invalid("id " + Twine(I.callee()) + " is not a function");
  ArrayRef<Type *> Parameters = Callee->getFunctionType()->params();
  if (Parameters.size() != I.arguments().size())
    return makeError(ErrorCode::InvalidFunctionCall,
                     "the callee takes " + Twine(Parameters.size()) +
                         " arguments, not " + Twine(I.arguments().size()));
  SmallVector<Value *, 8> Arguments;
  for (auto [At, Argument] : enumerate(I.arguments())) {
    Expected<Value *> Known = R.value(Argument);
    if (!Known)
      return Known;
    if ((*Known)->getType() != Parameters[At])
      return makeError(ErrorCode::InvalidFunctionCall,
                       "argument " + Twine(At) +
                           " does not have its parameter's type");
    Arguments.push_back(*Known);
  }
  return emitDirectCall(R, *Callee, Arguments);
}

std::optional<FPRoundingMode> roundingOf(const SPIRVModule &M, const Inst &I) {
  // Most results have no decoration, and this test is inline.
  if (M.annotationsOf(I.result()).empty())
    return std::nullopt;
  if (std::optional<Word> Mode =
          M.decorationValue(I.result(), Decoration::FPRoundingMode))
    return FPRoundingMode(*Mode);
  return std::nullopt;
}

static Expected<Operation> operationOf(ReaderState &R, const Inst &I) {
  if (const auto *Extended = dyn_cast<OpExtInst>(&I)) {
    const auto *Import = R.In.find<OpExtInstImport>(Extended->set());
    if (Import->set() == InstructionSet::OpenCL)
      return Operation(OpenCLStd(Extended->instruction()));
    return makeError(ErrorCode::InvalidBuiltinSetName, "the instruction set " +
                                                           Import->name() +
                                                           " is not supported");
  }
  switch (I.token().Class) {
  case InstClass::ControlFlow:
  case InstClass::Derivative:
  case InstClass::Graph:
  case InstClass::Primitive:
  case InstClass::Tensor:
    return makeError(ErrorCode::UnimplementedOpCode,
                     "the instruction has no meaning in a kernel");
  default:
    if (I.result() && !I.type())
      return makeError(ErrorCode::UnimplementedOpCode,
                       "the instruction is not supported in a function");
    return Operation(I.opcode());
  }
}

static Error addArgument(ReaderState &R, OperationCall &Call, Operand Next) {
  if (Next.Kind == OperandKind::LiteralString)
    return makeError(ErrorCode::UnimplementedOpCode,
                     "the instruction is not supported");
  if (!Next.isId()) {
    for (Word Literal : Next.Value)
      Call.Arguments.emplace_back(R.B.getInt32(Literal));
    return Error::success();
  }
  Id Used = Next.Value.front();
  if (Function *Named =
          R.In.find<OpFunction>(Used) ? R.findFunction(Used) : nullptr) {
    Call.Arguments.emplace_back(
        Named, TypedPointerType::get(Named->getFunctionType(),
                                     Named->getAddressSpace()));
    return Error::success();
  }
  Expected<Value *> Known = R.value(Used);
  if (!Known)
    return Known.takeError();
  if ((*Known)->getType() != R.findType(R.In.typeOf(Used)))
    return invalid("a variable's type has the wrong storage class");
  Call.Arguments.emplace_back(*Known, typedTypeOf(R, R.In.typeOf(Used)));
  return Error::success();
}

/// The writer omits ZeroExtend on image writes, and names the texel instead.
static void restoreTexelSign(ReaderState &R, const Inst &I,
                             OperationCall &Call) {
  constexpr unsigned TexelAt = 2, MaskAt = 3;
  if (I.opcode() != Op::ImageWrite ||
      R.In.nameOf(I.operand(TexelAt)) != UnsignedTexelName)
    return;
  if (Call.Arguments.size() == MaskAt)
    Call.Arguments.emplace_back(R.B.getInt32(ImageOperands::ZeroExtend));
  else
    Call.Arguments[MaskAt] =
        R.B.getInt32(I.operand(MaskAt) | ImageOperands::ZeroExtend);
}

/// For such an instruction, the types alone decide which function it calls.
static bool isPlainMath(ReaderState &R, const Inst &I, const Operation &What,
                        SmallVectorImpl<Value *> &Operands) {
  if (!What.isExtended() ||
      R.In.hasDecoration(I.result(), Decoration::SaturatedConversion) ||
      any_of(What.token().operands(),
             [](OperandSpec Spec) { return Spec.Kind != OperandKind::IdRef; }))
    return false;
  for (Id Argument : cast<OpExtInst>(I).arguments()) {
    Value *Known = R.findValue(Argument);
    if (!Known || Known->getType()->isPtrOrPtrVectorTy())
      return false;
    Operands.push_back(Known);
  }
  return true;
}

static Expected<Value *> emitAsCall(ReaderState &R, const Inst &I,
                                    const Operation &What) {
  Expected<Type *> Result = resultTypeOf(R, I);
  if (!Result)
    return Result.takeError();
  OperationCall Call{What, I.type() ? typedTypeOf(R, I.type()) : *Result, {}};
  if (!What.isExtended())
    Call.What.Rounding = roundingOf(R.In, I);
  Call.What.IsSaturated =
      R.In.hasDecoration(I.result(), Decoration::SaturatedConversion);

  SmallVector<Operand, 8> Operands;
  if (Error E = walkOperands(What.token().operands(),
                             What.isExtended() ? cast<OpExtInst>(I).arguments()
                                               : I.operands(),
                             [&](Operand Next) { Operands.push_back(Next); }))
    return E;
  SmallVector<std::pair<size_t, Id>, 2> Untyped;
  for (Operand Next : Operands) {
    if (Error E = addArgument(R, Call, Next))
      return E;
    if (const auto *Pointer = R.In.findTypeOf<OpTypePointer>(
            Next.isId() ? Next.Value.front() : 0);
        Pointer && !Pointer->pointee())
      Untyped.emplace_back(Call.Arguments.size() - 1, Next.Value.front());
  }
  for (auto [At, Pointer] : Untyped) {
    TypedValue &Argument = Call.Arguments[At];
    if (Type *Pointee = inferPointee(R, Call, Pointer);
        Pointee && TypedPointerType::isValidElementType(Pointee))
      Argument.Ty = TypedPointerType::get(
          Pointee, Argument.V->getType()->getPointerAddressSpace());
  }
  restoreTexelSign(R, I, Call);
  return emitOperation(R, Call);
}

Expected<Value *> readAsCall(ReaderState &R, const Inst &I) {
  Expected<Operation> What = operationOf(R, I);
  if (!What)
    return What.takeError();
  SmallVector<Value *, 4> Operands;
  if (!isPlainMath(R, I, *What, Operands))
    return emitAsCall(R, I, *What);

  WeakVH &Known = R.ExtendedCallees[{What->Number, I.type()}];
  if (auto *Callee = cast_if_present<Function>(Known);
      Callee && equal(Callee->getFunctionType()->params(),
                      map_range(Operands, std::mem_fn(&Value::getType))))
    return BuiltinDeclarations::call(R.B, *Callee, Operands);
  Expected<Value *> Made = emitAsCall(R, I, *What);
  if (auto *Call = Made ? dyn_cast<CallInst>(*Made) : nullptr;
      Call && !isa<IntrinsicInst>(Call) && equal(Call->args(), Operands))
    Known = Call->getCalledFunction();
  return Made;
}

Value *emitOperation(ReaderState &R, const OperationCall &Call) {
  // Builtins rely on folding, as when they map a scope that is constant.
  IRBuilder<> B(R.Context);
  B.SetInsertPoint(R.B.GetInsertBlock(), R.B.GetInsertPoint());
  B.SetCurrentDebugLocation(R.B.getCurrentDebugLocation());
  if (!R.wantsFriendlyIR()) {
    BasicBlock::iterator Next = B.GetInsertPoint();
    Instruction *Before =
        Next == B.GetInsertBlock()->begin() ? nullptr : &*std::prev(Next);
    Function &Last = R.Out.getFunctionList().back();
    Value *Made = R.RaiseBuiltin(B, R.Builtins, Call,
                                 R.Opts.getDesiredBIsRepresentation());
    if (Made && !retractClash(R, Call.What, Before, Last))
      return Made;
  }
  return emitFriendlyCall(B, R.Builtins, Call);
}

void spreadConvergence(ReaderState &R) {
  SmallVector<Function *> Pending;
  for (Function &F : R.Out) {
    // A linker may put any code in the place of a weak function.
    if (F.isInterposable())
      F.setConvergent();
    if (F.isConvergent())
      Pending.push_back(&F);
  }
  while (!Pending.empty()) {
    for (User *Next : Pending.pop_back_val()->users()) {
      auto *Call = dyn_cast<CallInst>(Next);
      if (Call && !Call->getFunction()->isConvergent()) {
        Call->getFunction()->setConvergent();
        Pending.push_back(Call->getFunction());
      }
    }
  }
}

} // namespace SPIRV
