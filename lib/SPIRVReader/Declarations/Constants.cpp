//===- Constants.cpp - Constants, and their specialization ----------------===//

#include "SPIRVReader/Declarations/Constants.h"

#include "IR/Constants.h"
#include "IR/LLVMCompat.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/Texels.h"
#include "SPIRV/Limits.h"
#include "SPIRVReader/Code/Composites.h"
#include "SPIRVReader/Code/Instructions.h"
#include "SPIRVReader/Code/PackedLanes.h"
#include "SPIRVReader/Declarations/Linkage.h"
#include "SPIRVReader/Declarations/Types.h"
#include "SPIRVReader/Extensions/Extensions.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Analysis/ConstantFolding.h"

using namespace llvm;

namespace SPIRV {

APInt numberFromWords(unsigned Width, ArrayRef<Word> Literal) {
  if (Literal.size() == 1)
    return APInt(32, Literal[0]).zextOrTrunc(Width);
  APInt Number(32 * Literal.size(), 0);
  for (auto [At, Part] : enumerate(Literal))
    Number.insertBits(Part, 32 * At, 32);
  return Number.zextOrTrunc(Width);
}

/// Returns the value that the options give to a specialization constant.
static std::optional<uint64_t> specializationOf(ReaderState &R, const Inst &I) {
  if (!isScalarSpecConstant(I))
    return std::nullopt;
  std::optional<Word> SpecId =
      R.In.decorationValue(I.result(), Decoration::SpecId);
  uint64_t Bits = 0;
  if (SpecId && R.Opts.getSpecializationConstant(*SpecId, Bits))
    return Bits;
  return std::nullopt;
}

static Expected<Constant *> readBool(ReaderState &R, const OpConstantBool &I,
                                     Type *Ty) {
  if (!Ty->isIntegerTy(1))
    return invalid("the type must be a boolean");
  return R.B.getInt1(specializationOf(R, I).value_or(I.value()) != 0);
}

static Expected<Constant *> readNumber(ReaderState &R, const OpConstant &I,
                                       Type *Ty) {
  if (!Ty->isIntegerTy() && !Ty->isFloatingPointTy())
    return invalid("the type must be an integer or a float");
  unsigned Width = Ty->getScalarSizeInBits();
  if (I.bits().size() != divideCeil(Width, 32))
    return invalid("the literal is not as wide as its type");
  std::optional<uint64_t> Chosen = specializationOf(R, I);
  APInt Bits = Chosen ? APInt(64, *Chosen).zextOrTrunc(Width)
                      : numberFromWords(Width, I.bits());
  if (Ty->isIntegerTy())
    return ConstantInt::get(R.Context, Bits);
  return ConstantFP::get(R.Context, APFloat(Ty->getFltSemantics(), Bits));
}

/// Extents are cached, so this recurses only into new constants.
static TreeExtent extentOf(ReaderState &R, const Constant *C) {
  if (const auto *Data = dyn_cast<ConstantDataSequential>(C))
    return {1, Data->getNumElements()};
  if (isa<ConstantData, GlobalValue>(C))
    return {};
  if (auto Known = R.ConstantExtents.find(C); Known != R.ConstantExtents.end())
    return Known->second;
  TreeExtent Extent;
  for (const Value *Part : C->operand_values())
    Extent.addChild(extentOf(R, cast<Constant>(Part)));
  return R.ConstantExtents[C] = Extent;
}

/// LLVM walks constants as trees, and by recursion.
static bool isWithinLimits(ReaderState &R, const Inst &I, const Constant *C) {
  TreeExtent Extent = extentOf(R, C);
  return Extent.Depth <= limits::ConstantDepth &&
         Extent.Nodes <=
             (isa<ConstantExpr>(C)
                  ? limits::ExpressionNodes
                  : limits::ConstantNodes + I.wordOffset() + I.wordCount());
}

Error checkConstantUses(ReaderState &R) {
  if (none_of(R.ConstantExtents, [](const auto &Entry) {
        return Entry.second.Nodes > limits::ExpressionNodes;
      }))
    return Error::success();
  uint64_t Nodes = 0, Words = 0;
  R.In.forEachInst([&](const Inst &I) { Words += I.wordCount(); });
  auto Count = [&](const User &Holder) {
    for (const Value *Operand : Holder.operands())
      if (isa<ConstantAggregate>(Operand))
        Nodes += extentOf(R, cast<Constant>(Operand)).Nodes;
  };
  for_each(R.Out.globals(), Count);
  for (const Function &F : R.Out)
    for (const BasicBlock &Block : F)
      for_each(Block, Count);
  if (Nodes <= limits::ConstantNodes + limits::ConstantNodesPerWord * Words)
    return Error::success();
  return makeError(ErrorCode::InvalidModule,
                   "large constants are used more often than the limit for "
                   "the module's size");
}

static Expected<Constant *>
readComposite(ReaderState &R, const OpConstantComposite &I, Type *Ty) {
  if (!(Ty->isAggregateType() || Ty->isVectorTy()) ||
      countMembers(Ty) != I.members().size())
    return invalid("the type must be a composite with that many members");
  SmallVector<Constant *> Members;
  for (auto [At, Member] : enumerate(I.members())) {
    if (R.Deferred.contains(Member))
      return deferConstant(R, I);
    Constant *Known = R.findConstant(Member);
    if (!Known || Known->getType() != GetElementPtrInst::getTypeAtIndex(Ty, At))
      return invalid("member " + Twine(At) +
                     " is not a constant of the member's type");
    Members.push_back(Known);
  }
  Constant *Whole = aggregateOf(Ty, Members);
  if (!isWithinLimits(R, I, Whole))
    return invalid("the constant is deeper or larger than the limit");
  return Whole;
}

static bool mayBeConstantOperation(const Token &Operation) {
  auto Opcode = Op(Operation.Value);
  return is_contained({InstClass::Arithmetic, InstClass::Bit,
                       InstClass::Conversion, InstClass::RelationalAndLogical},
                      Operation.Class) ||
         Operation.name().ends_with("AccessChain") ||
         Operation.name().ends_with("AccessChainKHR") ||
         is_contained({Op::VectorShuffle, Op::CompositeExtract,
                       Op::CompositeInsert, Op::PtrEqual, Op::PtrNotEqual,
                       Op::PtrDiff, Op::SizeOf, Op::CooperativeMatrixLengthKHR},
                      Opcode);
}

/// Folding writes out every member, even of a null aggregate, and multiplies
/// and divides wide integers in quadratic time.
static uint64_t foldingCost(const Instruction &I) {
  constexpr unsigned CheapBits = 256;
  uint64_t Limbs = divideCeil(I.getType()->getScalarSizeInBits(), CheapBits);
  uint64_t Cost = Limbs * Limbs *
                  (I.getType()->isVectorTy() ? countMembers(I.getType()) : 1);
  if (const auto *Insert = dyn_cast<InsertValueInst>(&I)) {
    Type *Level = I.getType();
    for (unsigned Index : Insert->indices()) {
      Cost = SaturatingAdd(Cost, countMembers(Level));
      Level = GetElementPtrInst::getTypeAtIndex(Level, Index);
    }
  }
  return Cost;
}

/// Returns null if \p Code does not fold to a constant.
static Expected<Constant *> fold(ReaderState &R, BasicBlock &Code,
                                 Value *Result) {
  SmallDenseMap<Value *, Constant *> Folded;
  auto ConstantFor = [&](Value *V) {
    return isa<Constant>(V) ? cast<Constant>(V) : Folded.lookup(V);
  };
  for (Instruction &I : Code) {
    SmallVector<Constant *> Operands;
    for (Value *Operand : I.operand_values()) {
      // Only instructions are searched for reads of a builtin variable.
      if (R.BuiltinVariables.contains(dyn_cast<GlobalVariable>(Operand)))
        return nullptr;
      Operands.push_back(ConstantFor(Operand));
    }
    if (is_contained(Operands, nullptr) ||
        (isa<CallInst>(I) && !cast<Function>(Operands.back())->isIntrinsic()))
      return nullptr;
    if (Error E = R.charge(foldingCost(I)))
      return E;
    Folded[&I] = ConstantFoldInstOperands(&I, Operands, R.layout());
  }
  return ConstantFor(Result);
}

/// Reads the operation as an instruction, in a function that exists only to
/// be folded. So every operation is written once, for code and for constants.
static Expected<Constant *> readOperation(ReaderState &R,
                                          const OpSpecConstantOp &I) {
  if (!mayBeConstantOperation(tokenOf(I.operation())))
    return invalid(describe(I.operation()) + " cannot make a constant");
  R.Unwrapped.reserveIdsThrough(I.result());
  const Inst &Operation = *R.Unwrapped.create(
      I.operation(), I.type(), I.result(), I.arguments(), I.wordOffset());
  if (any_of(leadingIds(Operation),
             [&](Id Used) { return R.Deferred.contains(Used); }))
    return deferConstant(R, Operation);

  Function *Scratch =
      Function::Create(FunctionType::get(R.B.getVoidTy(), /*isVarArg=*/false),
                       GlobalValue::PrivateLinkage, "", R.Out);
  R.B.SetInsertPoint(BasicBlock::Create(R.Context, "", Scratch));
  R.IsFolding = true;
  auto Remove = compat::onExit([&] {
    R.IsFolding = false;
    R.B.ClearInsertionPoint();
    Scratch->eraseFromParent();
  });
  Expected<Value *> Result = readValue(R, Operation);
  if (!Result)
    return Result.takeError();
  // Only code can reach a lane that has no address of its own.
  if (any_of(Scratch->front(), addressesPackedLane))
    return deferConstant(R, Operation);
  Expected<Constant *> Folded = fold(R, Scratch->front(), *Result);
  if (Folded && !(*Folded && isWithinLimits(R, I, *Folded)))
    return deferConstant(R, Operation);
  return Folded;
}

static Expected<Constant *> readPipeStorage(ReaderState &R, const Inst &I,
                                            Type *Ty) {
  if (Ty != R.B.getPtrTy(AddressSpace::Global))
    return invalid("the type must be OpTypePipeStorage");
  SmallVector<Constant *> Fields;
  for (Word Field : I.operands())
    Fields.push_back(R.B.getInt32(Field));
  SmallVector<Type *> FieldTypes(Fields.size(), R.B.getInt32Ty());
  constexpr StringLiteral Name = "spirv.ConstantPipeStorage";
  StructType *Layout = StructType::getTypeByName(R.Context, Name);
  if (!Layout || Layout->elements() != ArrayRef(FieldTypes))
    Layout = StructType::create(R.Context, FieldTypes, Name);
  auto *Storage = new GlobalVariable(
      R.Out, Layout, /*isConstant=*/false, GlobalValue::InternalLinkage,
      ConstantStruct::get(Layout, Fields), "", nullptr,
      GlobalValue::NotThreadLocal, AddressSpace::Global);
  nameLocalSymbol(*Storage, R.In.nameOf(I.result()));
  return Storage;
}

Expected<Constant *> readConstant(ReaderState &R, const Inst &I, Type *Ty) {
  if (ConstantReader Read = findExtensionConstantReader(R, I))
    return Read(R, I, Ty);
  if (const auto *Number = dyn_cast<OpConstant>(&I))
    return readNumber(R, *Number, Ty);
  if (const auto *Bool = dyn_cast<OpConstantBool>(&I))
    return readBool(R, *Bool, Ty);
  if (const auto *Composite = dyn_cast<OpConstantComposite>(&I))
    return readComposite(R, *Composite, Ty);
  switch (I.opcode()) {
  case Op::Undef:
    return UndefValue::get(Ty);
  case Op::PoisonKHR:
    return PoisonValue::get(Ty);
  case Op::ConstantNull:
    if (Constant *Null = nullOf(Ty))
      return Null;
    return invalid("the type has no null value");
  case Op::ConstantSampler:
    return deferConstant(R, I);
  case Op::ConstantPipeStorage:
    return readPipeStorage(R, I, Ty);
  case Op::SpecConstantOp:
    return readOperation(R, cast<OpSpecConstantOp>(I));
  default:
    return makeError(ErrorCode::UnimplementedOpCode,
                     "the instruction is not supported outside a function");
  }
}

Constant *deferConstant(ReaderState &R, const Inst &Recipe) {
  R.Deferred[Recipe.result()].Recipe = &Recipe;
  return nullptr;
}

Expected<Value *> materializeConstant(ReaderState &R, Id Constant) {
  BasicBlock *Here = R.B.GetInsertBlock();
  if (!Here)
    return invalid("id " + Twine(Constant) + " cannot be computed here");
  auto IsMissing = [&](Id Used) {
    auto Found = R.Deferred.find(Used);
    return Found != R.Deferred.end() && Found->second.MadeIn != Here;
  };
  // Operands are emitted first, so that reading a constant never recurses.
  for (SmallVector<Id> Pending{Constant}; !Pending.empty();) {
    Id Next = Pending.back();
    if (!IsMissing(Next)) {
      Pending.pop_back();
      continue;
    }
    const Inst &Recipe = *R.Deferred[Next].Recipe;
    if (Error E = R.charge(1 + Recipe.operands().size()))
      return E;
    size_t Before = Pending.size();
    copy_if(leadingIds(Recipe), std::back_inserter(Pending), IsMissing);
    if (Pending.size() != Before)
      continue;
    Expected<Value *> Made = readValue(R, Recipe);
    if (!Made)
      return Made;
    R.Deferred[Next] = {&Recipe, Here, *Made};
  }
  return R.Deferred[Constant].Made;
}

Expected<Value *> emitSampler(ReaderState &R, const OpConstantSampler &I) {
  if (R.In.find(I.type())->opcode() != Op::TypeSampler)
    return invalid("the type must be OpTypeSampler");
  // OpenCL C counts filters from one; a filter of -1 stands for its zero.
  Word Bits = Word(I.isNormalized()) |
              I.addressing() << SamplerBits::AddressingShift |
              Word(I.filter() + 1) << SamplerBits::FilterShift;
  return emitLiteralSampler(R, Bits);
}

Value *emitLiteralSampler(ReaderState &R, Word Bits) {
  BuiltinName Initializer;
  Initializer.Name = "__translate_sampler_initializer";
  Initializer.IsMangled = false;
  return R.Builtins.call(R.B, Initializer,
                         getOpaqueType(R.Context, Op::TypeSampler),
                         {R.B.getInt32(Bits)});
}

} // namespace SPIRV
