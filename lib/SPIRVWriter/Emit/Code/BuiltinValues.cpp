//===- BuiltinValues.cpp - Calls that name a variable or a constant -------===//

#include "Lowering/Import/BuiltinVariables.h"
#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Emit/Declarations/Globals.h"

using namespace llvm;

namespace SPIRV {

Id refuseBuiltin(ModuleWriter &W, const Twine &Builtin, const Twine &Reason) {
  return W.error(diagnose(ErrorCode::InvalidFunctionCall,
                          "the builtin " + Builtin + " " + Reason));
}

Id writeBuiltinVariable(FunctionWriter &F, const CallInst &Call,
                        BuiltIn Variable) {
  ModuleWriter &W = F.W;
  StringRef Name = tokenOf(Variable).name();
  Type *Wanted = Call.getType();
  const Value *Lane = Call.arg_size() == 1 ? Call.getArgOperand(0) : nullptr;
  auto IsInteger = [](const Type *Ty) {
    return Ty->isIntegerTy() && !Ty->isIntegerTy(1);
  };
  if (!Wanted->isIntOrIntVectorTy() || Call.arg_size() > 1 ||
      (Lane && !(IsInteger(Lane->getType()) && IsInteger(Wanted))))
    return refuseBuiltin(W, Name,
                         "must return integers, and take at most a lane");

  Type *Whole = Lane ? FixedVectorType::get(Wanted, 3) : Wanted;
  if (!W.Shader)
    Whole = builtinVariableType(W.M, Variable, Whole);
  if (Wanted->isIntOrIntVectorTy(1) && !Whole->isIntOrIntVectorTy(1))
    return refuseBuiltin(W, Name, "must return integers, not booleans");
  Id Held = W.Types.get(Whole);
  Id &Declared = W.BuiltinVariables[Word(Variable)];
  if (!Declared) {
    Declared = createVariable(W, StorageClass::Input, Held);
    std::string Symbol = builtinVariableName(Name);
    W.name(Declared, Symbol);
    OpDecorate::create(W.B, Declared, Decoration::BuiltIn, {Variable});
    if (!W.Shader) {
      OpDecorate::create(W.B, Declared, Decoration::Constant);
      LinkageDecoration::create(W.B, Declared, Symbol, LinkageType::Import);
    }
  }
  Type *Read = Lane ? Whole->getScalarType() : Whole;
  if (W.Out.find<OpVariable>(Declared)->dataType(W.Out) != Held ||
      Read->getWithNewType(Wanted->getScalarType()) != Wanted)
    return refuseBuiltin(W, Name, "is read with a type that it does not have");
  F.noteUse(Declared);

  Id Value = OpLoad::create(F.B, Held, Declared);
  Id ReadType = W.Types.get(Read);
  const auto *Known = dyn_cast_if_present<ConstantInt>(Lane);
  if (Known && Known->getValue().ult(3))
    Value = OpCompositeExtract::create(F.B, ReadType, Value,
                                       Word(Known->getZExtValue()));
  else if (Lane)
    Value =
        F.B.emit(Op::VectorExtractDynamic, ReadType, {Value, F.valueOf(Lane)});
  return Read == Wanted ? Value
                        : F.B.emit(Op::UConvert, F.typeOf(Call), {Value});
}

Id writeSpecConstant(ModuleWriter &W, const ConstantInt &SpecId,
                     const Constant &Default, Type *Ty) {
  if (!SpecId.getValue().isIntN(32))
    return refuseBuiltin(W, "SpecConstant", "needs an id that fits in 32 bits");
  Id Type = W.Types.get(Ty);
  Id &Result = W.SpecConstants[{&SpecId, &Default}];
  if (Result && W.Out.typeOf(Result) == Type)
    return Result;
  if (Ty->isIntegerTy(1)) {
    Result =
        OpConstantBool::createSpecializable(W.B, Type, !Default.isNullValue());
  } else {
    const auto *Float = dyn_cast<ConstantFP>(&Default);
    Result = OpConstant::createSpecializable(
        W.B, Type,
        literalOf(Float ? Float->getValueAPF().bitcastToAPInt()
                        : Default.getUniqueInteger()));
  }
  OpDecorate::create(W.B, Result, Decoration::SpecId,
                     {SpecId.getLimitedValue()});
  return Result;
}

/// The arguments are the SpecId and the default.
static Id writeSpecConstant(FunctionWriter &F, const CallInst &Call) {
  ModuleWriter &W = F.W;
  Type *Ty = Call.getType();
  const auto *SpecId = Call.arg_size() == 2
                           ? dyn_cast<ConstantInt>(Call.getArgOperand(0))
                           : nullptr;
  const auto *Default =
      SpecId ? dyn_cast<Constant>(Call.getArgOperand(1)) : nullptr;
  if (!isa_and_present<ConstantInt, ConstantFP>(Default) || Ty->isVectorTy() ||
      (Default->getType() != Ty && !Ty->isIntegerTy(1)))
    return refuseBuiltin(W, "SpecConstant",
                         "needs a constant id and scalar default");

  return writeSpecConstant(W, *SpecId, *Default, Ty);
}

static Id writeSpecComposite(FunctionWriter &F, const CallInst &Call) {
  ModuleWriter &W = F.W;
  Type *Returned = Call.arg_empty() ? nullptr : Call.getParamStructRetType(0);
  Type *Ty = Returned ? Returned : Call.getType();
  // Any value of the type tells how many members it has, and of what types.
  const Constant *Shape = Ty->isAggregateType() || isa<FixedVectorType>(Ty)
                              ? PoisonValue::get(Ty)
                              : nullptr;
  SmallVector<Id> Members;
  for (const Value *Member : drop_begin(Call.args(), Returned != nullptr)) {
    const Constant *Slot =
        Shape ? Shape->getAggregateElement(Members.size()) : nullptr;
    Members.push_back(isa<Constant>(Member) ? W.Constants.plainValueOf(Member)
                                            : F.valueOf(Member));
    const Inst &Definition = *W.Out.find(Members.back());
    if (!Slot || Slot->getType() != Member->getType() ||
        !(Definition.token().Class == InstClass::ConstantCreation ||
          isa<OpUndef>(Definition)))
      Shape = nullptr;
  }
  if (!Shape || Shape->getAggregateElement(Members.size()))
    return refuseBuiltin(W, "SpecConstantComposite",
                         "needs a constant for each member");

  Id Result = W.B.share(Op::SpecConstantComposite, W.Types.get(Ty), {Members});
  if (Returned)
    OpStore::create(F.B, F.access(Call.getArgOperand(0), Ty).Pointer, Result);
  return Result;
}

Id writeBuiltinConstant(FunctionWriter &F, const CallInst &Call, Op Opcode) {
  if (Opcode == Op::SpecConstant)
    return writeSpecConstant(F, Call);
  if (Opcode == Op::SpecConstantComposite)
    return writeSpecComposite(F, Call);
  // A constant cooperative matrix holds one value throughout.
  if (Opcode == Op::ConstantComposite && Call.arg_size() == 1 &&
      opaqueOpcodeOf(Call.getType()) == Op::TypeCooperativeMatrixKHR) {
    const Value *Component = Call.getArgOperand(0);
    Id Matrix = F.typeOf(Call);
    if (isa<ConstantData>(Component) &&
        is_contained(cast<TargetExtType>(Call.getType())->type_params(),
                     Component->getType()))
      return OpConstantComposite::create(F.W.B, Matrix,
                                         F.W.Constants.plainValueOf(Component));
  }

  Words Literals;
  for (const Value *Argument : Call.args())
    if (const auto *Number = dyn_cast<ConstantInt>(Argument);
        Number && Number->getValue().isIntN(32))
      Literals.add(Number->getLimitedValue());
  const Token &Grammar = tokenOf(Opcode);
  if (Opcode != Op::ConstantSampler || Literals.size() != Call.arg_size() ||
      errorToBool(walkOperands(Grammar.operands(), Literals, [](Operand) {})))
    return refuseBuiltin(F.W, Grammar.name(),
                         "cannot be made from these arguments");
  return F.W.B.share(Opcode, F.typeOf(Call), Literals);
}

} // namespace SPIRV
