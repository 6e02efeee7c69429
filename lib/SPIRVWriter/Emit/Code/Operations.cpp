//===- Operations.cpp - Writes __spirv_ calls as instructions -------------===//

#include "Mapping/Calls/OperationInst.h"
#include "Mapping/Extensions/ArbitraryPrecision.h"
#include "Mapping/OpenCL/Texels.h"
#include "SPIRV/DecorationTargets.h"
#include "SPIRV/Extensions/VendorInstructions.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Emit/Code/OperationOperands.h"
#include "SPIRVWriter/Emit/Code/Texels.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Returns which operand names a function. In any other, a function stands for
/// its address.
std::optional<unsigned> functionOperandOf(Op Opcode) {
  switch (Opcode) {
  case Op::GetKernelWorkGroupSize:
  case Op::GetKernelPreferredWorkGroupSizeMultiple:
  case Op::GetKernelMaxNumSubgroups:
  case Op::TaskSequenceCreateINTEL:
    return 0;
  case Op::GetKernelNDrangeSubGroupCount:
  case Op::GetKernelNDrangeMaxSubGroupSize:
  case Op::GetKernelLocalSizeForSubgroupCount:
  case Op::CooperativeMatrixPerElementOpNV:
    return 1;
  case Op::CooperativeMatrixReduceNV:
    return 2;
  case Op::EnqueueKernel:
    return 6;
  default:
    return std::nullopt;
  }
}

class OperationWriter {
public:
  OperationWriter(FunctionWriter &F, const CallInst &Call,
                  const ModuleWriter::Declaration &Callee)
      : F(F), W(F.W), Call(Call), Callee(Callee), What(*Callee.Builtin),
        Rules(What.isExtended() ? rulesOf(OpenCLStd(What.Number))
                                : rulesOf(What.Opcode)),
        Result(Call.getType()) {
    if (What.token().HasType && Result->isVoidTy() && !Call.arg_empty())
      if (Type *Returned = Call.getParamStructRetType(0)) {
        Result = unwrapped(Returned);
        First = Next = 1;
      }
    if (isCompareExchange() && Result->isFloatingPointTy())
      Result = Type::getIntNTy(W.Context, Result->getScalarSizeInBits());
  }

  Id write() {
    if (!addOperands(What.token().operands()) || !checkNothingIsLeft())
      return Problem;
    addNontemporal(F, Call, What, Operands);
    addTexelSign(F, Call, What, Result, Operands);
    shareTexel(W, What, Operands);
    fitSemantics(W, lastingOpcode(), Operands);
    if (!First && What.Opcode == Op::CompositeConstruct &&
        listsEachMember(W, Result, Operands))
      return F.construct(resultType(), Operands);
    Id Made = What.isExtended()
                  ? OpExtInst::create(F.B, resultType(), OpenCLStd(What.Number),
                                      Operands)
                  : F.B.emit(lastingOpcode(), resultType(), Operands);
    verify(*F.B.insertionList().back());
    if (What.IsSaturated)
      decorate(Made, Decoration::SaturatedConversion, {});
    if (What.Rounding)
      decorate(Made, Decoration::FPRoundingMode, {*What.Rounding});
    if (First) {
      OpStore::create(F.B, F.access(Call.getArgOperand(0), Result).Pointer,
                      Made);
      return 0;
    }
    if (samplesFewLanes(What, Result))
      return firstLanesOf(F, Made, Result);
    if (Result != Call.getType())
      return F.B.emit(Op::Bitcast, F.typeOf(Call), {Made});
    if (!returnsWideBool())
      return Made;
    // A true lane has all its bits set (OpenCL C, Relational Functions).
    return F.numberFromBool(
        Made, Result,
        Result->isVectorTy() ? Constant::getAllOnesValue(Result) : nullptr);
  }

private:
  bool is(OpenCLStd Instruction) const {
    return What.isExtended() && OpenCLStd(What.Number) == Instruction;
  }

  bool fail(const Twine &Reason) {
    Problem = refuseBuiltin(W, What.token().name(), Reason);
    return false;
  }

  void verify(const Inst &Made) {
    if (Error Failure = verifyOperands(W.Out, Made))
      fail(messageOf(std::move(Failure)));
    else if (Error Failure = verifyVendorInstruction(W.Out, Made))
      W.error(diagnose(ErrorCode::InvalidFunctionCall,
                       messageOf(std::move(Failure))));
  }

  void decorate(Id Made, Decoration Kind, const Words &Parameters) {
    Placement Place =
        Made ? placementOf(W.Out, *W.Out.find(Made), Kind, Parameters)
             : Placement::Invalid;
    if (Place == Placement::Invalid)
      fail("cannot have the decoration " + describe(Kind));
    else if (Place == Placement::Valid)
      OpDecorate::create(F.B, Made, Kind, Parameters);
  }

  /// OpAtomicCompareExchange takes only integers, so floats are cast.
  bool isCompareExchange() const {
    return lastingOpcode() == Op::AtomicCompareExchange;
  }

  /// Replaces two opcodes that later versions drop with their equivalents.
  Op lastingOpcode() const {
    if (What.Opcode == Op::AtomicCompareExchangeWeak)
      return Op::AtomicCompareExchange;
    return What.Opcode == Op::LessOrGreater ? Op::FOrdNotEqual : What.Opcode;
  }

  bool checkNothingIsLeft() {
    if (Next != Call.arg_size())
      return fail("has too many arguments");
    return What.isExtended() || What.token().HasType || Result->isVoidTy() ||
           fail("has no result");
  }

  /// SYCL passes its half and bfloat16 classes as objects in memory.
  Type *unwrapped(Type *Ty) const {
    bool TakesNumbers =
        What.token().Class == InstClass::Group ||
        What.token().Class == InstClass::NonUniform ||
        (What.Opcode == Op::CompositeConstruct && Result->isTargetExtTy());
    return TakesNumbers && Ty->isStructTy() && Ty->getStructNumElements() == 1
               ? Ty->getStructElementType(0)
               : Ty;
  }

  /// Returns null if there is no such operand.
  Type *typeOfOperand(unsigned At) const {
    return First + At < Call.arg_size()
               ? Call.getArgOperand(First + At)->getType()
               : nullptr;
  }

  /// C has no vectors of bool, so front ends use integers for them.
  bool returnsWideBool() const {
    return !Rules.empty() && Rules.front().Kinds == TypeRule::Bool &&
           Result->isIntOrIntVectorTy() && !Result->isIntOrIntVectorTy(1);
  }

  Id resultType() {
    if (!First && samplesFewLanes(What, Result))
      return W.Types.get(
          FixedVectorType::get(Result->getScalarType(), TexelLanes));
    if (returnsWideBool())
      return W.Types.get(CmpInst::makeCmpResultType(Result));
    if (!Result->isPointerTy() || Operands.empty())
      return W.Types.get(Result);
    Id Source = W.Types.pointeeOf(W.Out.typeOf(Operands.front()));
    bool KeepsPointee = Source && What.token().Class == InstClass::Conversion;
    return KeepsPointee ? W.Types.pointerLike(Result, Source)
                        : W.Types.get(Result);
  }

  bool addOperands(ArrayRef<OperandSpec> Specs) {
    for (OperandSpec Spec : Specs) {
      if (Spec.Count != Quantifier::One && Next == Call.arg_size())
        continue;
      do {
        if (!addOperand(Spec.Kind))
          return false;
      } while (Spec.Count == Quantifier::Variadic && Next < Call.arg_size());
    }
    return true;
  }

  bool addOperand(OperandKind Kind) {
    OperandCategory Category = categoryOf(Kind);
    if (Category == OperandCategory::Composite)
      return addOperands(partsOf(Kind));
    if (Next == Call.arg_size())
      return fail("has too few arguments");
    unsigned At = Next++;
    const Value *Argument = Call.getArgOperand(At);
    if (Category == OperandCategory::Id) {
      const TypeRule *Rule = takesNoSlot(Kind)       ? &WordRule
                             : ++Slot < Rules.size() ? &Rules[Slot]
                                                     : nullptr;
      Id Cast = Rule && !Call.isByValArgument(At)
                    ? castForRule(F, *Argument, *Rule, Rules)
                    : 0;
      Operands.add(Cast ? Cast : idOf(*Argument, At));
      return true;
    }
    if (StringRef Text; Kind == OperandKind::LiteralString) {
      bool IsText = Argument->getType()->isPointerTy() &&
                    getConstantStringInfo(Argument, Text);
      Operands.add(Text);
      return IsText ||
             fail("needs a constant string as argument " + Twine(At + 1));
    }
    const auto *Number = dyn_cast<ConstantInt>(Argument);
    if (!Number || !Number->getValue().isIntN(32))
      return fail("needs a constant as argument " + Twine(At + 1));
    Word Literal = Number->getZExtValue();
    Operands.add(Literal);
    if (Category == OperandCategory::ValueEnum) {
      const Token *Enumerant = findToken(Kind, Literal);
      return Enumerant ? addOperands(Enumerant->operands())
                       : fail("has no " + nameOf(Kind) + " " + Twine(Literal));
    }
    // A bit that the grammar lacks is accepted, since the call asks for it.
    for (Word Bits = Literal; Category == OperandCategory::BitEnum && Bits;
         Bits &= Bits - 1)
      if (const Token *Bit = findToken(Kind, Bits & -Bits);
          Bit && !addOperands(Bit->operands()))
        return false;
    return true;
  }

  Id idOf(const Value &Argument, unsigned At) {
    Type *Ty = Argument.getType();
    if (const auto *Invoked = dyn_cast<Function>(Argument.stripPointerCasts());
        Invoked && functionOperandOf(What.Opcode) == At - First) {
      Id Function = W.Functions.get(*Invoked).Function;
      // An enqueued kernel runs separately, and has its own interface.
      if (!W.EntryPoints.contains(*Invoked))
        F.noteUse(Function);
      return Function;
    }
    if (Type *Copied = Call.getParamByValType(At);
        Copied && (unwrapped(Copied) != Copied ||
                   isArbitraryPrecisionOpcode(What.Opcode))) {
      auto [Pointer, Member] = F.access(&Argument, unwrapped(Copied));
      return OpLoad::create(F.B, Member, Pointer);
    }
    if (Ty->isPointerTy()) {
      if (Id Text = is(OpenCLStd::Printf) ? firstCharacterOf(F, Argument) : 0)
        return Text;
      Id Pointee = pointeeAt(At);
      if (!Pointee && What.Opcode == Op::GroupAsyncCopy && At == 1)
        fail("counts in elements, so its mangled name must point to a scalar "
             "or a vector");
      if (!Pointee)
        return F.valueOf(&Argument);
      return needsTypedPointers()
                 ? F.valueAs(&Argument, W.Types.typedPointerLike(Ty, Pointee))
                 : F.pointerAs(&Argument, Pointee);
    }
    if (isCompareExchange() && Ty->isFloatingPointTy() &&
        Ty->getPrimitiveSizeInBits() == Result->getPrimitiveSizeInBits()) {
      Id Bits = F.valueOf(&Argument);
      return F.B.emit(Op::Bitcast, W.Types.get(Result), {Bits});
    }
    // A sampled image must be made in the block that uses it (SPIR-V 2.16.1,
    // Universal Validation Rules).
    if (const auto *Made = dyn_cast<CallInst>(&Argument);
        Made && Made->getParent() != Call.getParent() && Ty->isTargetExtTy() &&
        What.Opcode != Op::SampledImage &&
        W.Out.find(F.valueOf(Made))->opcode() == Op::SampledImage)
      return writeCall(F, *Made);
    if (What.Opcode == Op::CooperativeMatrixLengthKHR)
      return W.Types.get(Ty);
    if (is(OpenCLStd::Nan) && Ty->isFPOrFPVectorTy()) {
      Id Code = W.Types.get(Ty->getWithNewType(
          Type::getIntNTy(W.Context, Ty->getScalarSizeInBits())));
      return F.B.emit(Op::Bitcast, Code, {F.valueOf(&Argument)});
    }
    return F.valueOf(&Argument);
  }

  /// Some instructions count in pointees, which no other operand names. Others,
  /// and all of OpenCL.std, specify the pointee.
  bool needsTypedPointers() const {
    return What.isExtended() ||
           is_contained({Op::CopyMemory, Op::GroupAsyncCopy,
                         Op::GroupWaitEvents, Op::PtrDiff, Op::EnqueueMarker,
                         Op::EnqueueKernel, Op::AtomicFlagClear,
                         Op::AtomicFlagTestAndSet},
                        What.Opcode) ||
           What.token().name().starts_with("CooperativeMatrix");
  }

  /// Returns what argument \p At must point to, or zero if anything will do.
  Id pointeeAt(unsigned At) {
    if (Id Earlier = sharedPointee(At - First))
      return Earlier;
    Type *Pointee =
        specifiedPointee(What, At - First, Result,
                         [&](unsigned Other) { return typeOfOperand(Other); });
    if (!Pointee)
      Pointee = Call.getParamByValType(At);
    if (!Pointee && At < Callee.Parameters.size() && Callee.Parameters[At])
      Pointee = cast<TypedPointerType>(Callee.Parameters[At])->getElementType();
    // Without a type in the name, the count is one of bytes.
    if ((!Pointee || Pointee->isVoidTy()) && is(OpenCLStd::Prefetch))
      Pointee = Type::getInt8Ty(W.Context);
    return Pointee && !Pointee->isVoidTy() ? W.Types.get(Pointee) : 0;
  }

  /// Returns the pointee of a pointer that must match the one before it.
  Id sharedPointee(unsigned At) const {
    bool IsSecond = (At == 1 && is_contained({Op::PtrEqual, Op::PtrNotEqual,
                                              Op::PtrDiff, Op::CopyMemory},
                                             What.Opcode)) ||
                    (At == 2 && What.Opcode == Op::GroupAsyncCopy);
    return IsSecond ? W.Types.pointeeOf(W.Out.typeOf(Operands.back())) : 0;
  }

  FunctionWriter &F;
  ModuleWriter &W;
  const CallInst &Call;
  const ModuleWriter::Declaration &Callee;
  const Operation &What;
  ArrayRef<TypeRule> Rules;
  Type *Result;
  /// These index the argument that is the first operand, and the next to take.
  unsigned First = 0, Next = 0;
  /// This indexes the last of Rules that an operand has used.
  unsigned Slot = 0;
  Words Operands;
  Id Problem = 0;
};

} // namespace

Id writeOperation(FunctionWriter &F, const CallInst &Call,
                  const ModuleWriter::Declaration &Callee) {
  const Operation &What = *Callee.Builtin;
  // A shader's seams have written those that lowering made.
  if (What.IsGLSL)
    return F.W.error(F.W.Allowed.notAvailable(GLSLSetName));
  if (What.isVariable())
    return writeBuiltinVariable(F, Call, BuiltIn(What.Number));
  if (std::optional<Id> Variant = writeVariantCall(F, Call, What.Opcode))
    return *Variant;
  if (!What.isExtended() && What.token().Class == InstClass::ConstantCreation)
    return writeBuiltinConstant(F, Call, What.Opcode);
  if (What.Opcode == Op::AccessChain ||
      What.Opcode == Op::UntypedAccessChainKHR)
    if (std::optional<Id> Component = writeMatrixAddress(F, Call))
      return *Component;
  if (What.isExtended() && OpenCLStd(What.Number) == OpenCLStd::Prefetch &&
      writeUntypedPrefetch(F, Call, Callee.Parameters))
    return 0;
  return OperationWriter(F, Call, Callee).write();
}

} // namespace SPIRV
