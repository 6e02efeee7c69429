//===- Formulas.cpp - Keeps specialization constants unevaluated ----------===//

#include "SPIRVReader/Linking/Formulas.h"

#include "Mapping/Calls/FriendlyCalls.h"
#include "Mapping/Linking/LinkedIR.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Limits.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Declarations/Decorations.h"

using namespace llvm;

namespace SPIRV {

static Error cannotKeep(const Twine &What, const Inst &I) {
  return atInst(invalid(What + " depends on a specialization constant, and "
                               "cannot stay specializable in a link"),
                I);
}

/// The decoder has checked the operands.
static SmallVector<Id> idsIn(const SPIRVModule &M, const Inst &I) {
  SmallVector<Id> Ids;
  cantFail(walkOperands(M, I, [&](Operand Next) {
    if (Next.isId())
      Ids.push_back(Next.Value.front());
  }));
  return Ids;
}

static Id pointeeOf(const SPIRVModule &M, Id Value) {
  const auto *Pointer = M.findTypeOf<OpTypePointer>(Value);
  return Pointer ? Pointer->pointee() : 0;
}

bool FormulaReader::usesAny(const SPIRVModule &M, const Inst &I) const {
  return any_of(idsIn(M, I), [&](Id Used) { return Formulas.contains(Used); });
}

Error FormulaReader::classify(const SPIRVModule &M, const Inst &I,
                              const TranslatorOpts &Opts) {
  if (isScalarSpecConstant(I)) {
    std::optional<Word> SpecId =
        M.decorationValue(I.result(), Decoration::SpecId);
    if (uint64_t Bits = 0;
        SpecId && !Opts.getSpecializationConstant(*SpecId, Bits))
      Formulas.try_emplace(I.result());
    return Error::success();
  }
  if (Formulas.empty())
    return Error::success();

  auto IsOpenType = [&](Id Used) { return OpenTypes.contains(Used); };
  if (isa<OpTypeArray, OpTypeStruct>(I)) {
    if (usesAny(M, I) || any_of(I.operands(), IsOpenType))
      OpenTypes.insert(I.result());
  } else if (declaresType(I.opcode()) && usesAny(M, I)) {
    return cannotKeep("the shape of the type", I);
  } else if (isa<OpConstantComposite>(I) && IsOpenType(I.type())) {
    return cannotKeep("the number of the constant's members", I);
  } else if (isa<OpConstantComposite, OpSpecConstantOp>(I)) {
    // LLVM folds an address to an offset in bytes.
    if (usesAny(M, I) || any_of(idsIn(M, I), [&](Id Used) {
          return IsOpenType(Used) || IsOpenType(pointeeOf(M, Used));
        }))
      Formulas.try_emplace(I.result());
  }
  return Error::success();
}

/// Rejects uses where the reader would fix a constant at its default value.
Error FormulaReader::refuseFixedUses(const SPIRVModule &M,
                                     const BitVector &Reached) const {
  auto IsRead = [&](Id Result) { return Reached.empty() || Reached[Result]; };
  for (const Inst *I : M.section(Section::Annotations))
    if (I->opcode() == Op::DecorateId && IsRead(I->operand(0)) &&
        any_of(I->operandsFrom(2), [&](Id Used) {
          return Used < M.bound() && Formulas.contains(Used);
        }))
      return cannotKeep(describe(cast<OpDecorate>(I)->kind()), *I);
  for (const InstList &Code : M.Functions)
    if (!OpenTypes.empty() && IsRead(Code.front()->result()))
      for (const Inst *I : Code)
        if (is_contained({Op::CopyMemory, Op::SizeOf, Op::PtrDiff},
                         I->opcode()) &&
            any_of(idsIn(M, *I), [&](Id Used) {
              return OpenTypes.contains(pointeeOf(M, Used));
            }))
          return cannotKeep("the size of the object", *I);
  return Error::success();
}

/// The layout and the data of a shader are fixed when it is written.
Error FormulaReader::refuseUsesOutsideCode(const SPIRVModule &M,
                                           const BitVector &Reached) const {
  for (Section Where : {Section::ExecutionModes, Section::Globals})
    for (const Inst *I : M.section(Where)) {
      if (!isa<OpExecutionMode, OpTypeArray, OpVariable>(I) || !usesAny(M, *I))
        continue;
      Id Owner = I->result() ? I->result() : I->operand(0);
      if (Reached.empty() || Reached[Owner])
        return atInst(invalid("in a link for Vulkan, only code can use a "
                              "specialization constant"),
                      *I);
    }
  return Error::success();
}

Error FormulaReader::replaceLengths(SPIRVModule &M, uint64_t &SpecLengths) {
  auto Declare = [&](Op Opcode, Id Type, ArrayRef<Word> Operands, Id Result) {
    M.append(Section::Globals, M.create(Opcode, Type, Result, Operands));
    return Result;
  };
  SmallVector<const Inst *> Globals(M.section(Section::Globals));
  M.clear(Section::Globals);
  Id Integer = Declare(Op::TypeInt, 0, {32, 0}, M.reserveId());
  for (const Inst *I : Globals) {
    const auto *Array = dyn_cast<OpTypeArray>(I);
    if (!Array || !Formulas.contains(Array->length())) {
      M.append(Section::Globals, I);
      continue;
    }
    Id &Length = Lengths[Array->length()];
    if (!Length && SpecLengths == LinkedIR::MostSpecLengths)
      return atInst(invalid("more than " + Twine(SpecLengths) +
                            " array lengths are specialization constants"),
                    *I);
    if (!Length)
      Length = Declare(Op::Constant, Integer,
                       Word(LinkedIR::FirstSpecLength + SpecLengths++),
                       M.reserveId());
    Declare(Op::TypeArray, 0, {Array->element(), Length}, Array->result());
  }
  return Error::success();
}

Error FormulaReader::prepare(SPIRVModule &M, BitVector &Reached,
                             const TranslatorOpts &Opts,
                             uint64_t &SpecLengths) {
  auto IsRead = [&](Id Result) { return Reached.empty() || Reached[Result]; };
  for (const Inst *I : M.section(Section::Globals))
    if (I->result() && IsRead(I->result()))
      if (Error E = classify(M, *I, Opts))
        return E;
  if (Formulas.empty())
    return Error::success();
  if (Error E = refuseFixedUses(M, Reached))
    return E;
  IsForShader = Opts.isForVulkan();
  if (IsForShader)
    if (Error E = refuseUsesOutsideCode(M, Reached))
      return E;

  SmallVector<const Inst *> AllModes(M.section(Section::ExecutionModes));
  M.clear(Section::ExecutionModes);
  for (const Inst *I : AllModes)
    if (usesAny(M, *I))
      Modes.push_back(cast<OpExecutionMode>(I));
    else
      M.append(Section::ExecutionModes, I);
  if (OpenTypes.empty())
    return Error::success();
  Error Failure = replaceLengths(M, SpecLengths);
  if (!Reached.empty())
    Reached.resize(M.bound(), true);
  return Failure;
}

static bool holdsAddress(const Constant &C) {
  return !isa<ConstantData>(C) && C.needsRelocation();
}

void FormulaReader::spell(ReaderState &R, const Inst &I, Formula &Made) const {
  Made.Default = R.findConstant(I.result());
  // A formula has no pointee types.
  if (!Made.Default || Made.Default->getType()->isPtrOrPtrVectorTy())
    return;
  // A shader's OpSpecConstantOp has few operations, so its code computes.
  if (IsForShader && !isScalarSpecConstant(I))
    return;
  Op Opcode = Op::SpecConstantComposite;
  SmallVector<Id> Ids = idsIn(R.In, I);
  SmallVector<Metadata *> Operands, Literals;
  const auto *Operation = dyn_cast<OpSpecConstantOp>(&I);
  if (Operation) {
    Opcode = Operation->operation();
    for (Word Literal : Operation->arguments().drop_front(Ids.size()))
      Literals.push_back(R.wordAsMetadata(Literal));
  } else if (isScalarSpecConstant(I)) {
    Opcode = Op::SpecConstant;
    Literals.push_back(R.wordAsMetadata(
        R.In.decorationValue(I.result(), Decoration::SpecId).value_or(0)));
  }
  for (Id Used : Ids) {
    if (const auto *Inner = Formulas.find(Used); Inner != Formulas.end()) {
      Operands.push_back(Inner->second.Node);
      Made.Depth = std::max(Made.Depth, Inner->second.Depth + 1);
      Made.HasAddresses |= Inner->second.HasAddresses;
    } else if (Constant *Known = R.findConstant(Used);
               Known && !(Operation && Known->getType()->isPointerTy())) {
      Operands.push_back(ConstantAsMetadata::get(Known));
      Made.HasAddresses |= holdsAddress(*Known);
    } else {
      return;
    }
  }
  if (!is_contained(Operands, nullptr) && Made.Depth <= limits::ConstantDepth)
    Made.Node = MDNode::get(R.Context, {R.wordAsMetadata(Word(Opcode)),
                                        ConstantAsMetadata::get(Made.Default),
                                        MDNode::get(R.Context, Operands),
                                        MDNode::get(R.Context, Literals)});
}

Expected<MDNode *> FormulaReader::nodeOf(Id Constant, const Inst &User) const {
  if (MDNode *Node = Formulas.find(Constant)->second.Node)
    return Node;
  return cannotKeep("an address, or a long chain of operations,", User);
}

/// Notes the formulas that are used outside code.
Error FormulaReader::attach(ReaderState &R) const {
  for (const auto &[Result, Made] : Formulas)
    if (Made.Node && isScalarSpecConstant(*R.In.find(Result)))
      R.addNamed(LinkedIR::SpecConstants, Made.Node);

  for (auto [Length, StandIn] : Lengths) {
    Expected<MDNode *> Node = nodeOf(Length, *R.In.find(Length));
    if (!Node)
      return Node.takeError();
    R.addNamed(
        LinkedIR::SpecLengths,
        MDNode::get(R.Context,
                    {ConstantAsMetadata::get(R.findInteger(StandIn)), *Node}));
  }

  for (const Inst *I : R.In.section(Section::Globals)) {
    const auto *Source = dyn_cast<OpVariable>(I);
    auto *Variable =
        dyn_cast_if_present<GlobalVariable>(R.findValue(I->result()));
    if (!Source || !Variable || !Formulas.contains(Source->initializer()))
      continue;
    Expected<MDNode *> Node = nodeOf(Source->initializer(), *I);
    if (!Node)
      return Node.takeError();
    Variable->setMetadata(LinkedIR::Formula, *Node);
    // Loads must not fold to the default. The decorations keep the constness.
    Variable->setConstant(false);
  }

  for (const OpExecutionMode *Mode : Modes) {
    Function *Kernel = R.findFunction(Mode->function());
    if (!Kernel)
      return atInst(invalid("the mode's target is not a function"), *Mode);
    SmallVector<Metadata *> Parts{ConstantAsMetadata::get(Kernel)};
    if (Error E = operandsAsMetadata(R, *Mode, 1, Parts))
      return E;
    for (auto [Parameter, Part] : zip(Mode->parameters(), drop_begin(Parts, 2)))
      if (Parameter < R.In.bound() && Formulas.contains(Parameter))
        Part = Formulas.find(Parameter)->second.Node;
    if (is_contained(Parts, nullptr))
      return cannotKeep(describe(Mode->mode()), *Mode);
    R.addNamed("spirv.ExecutionMode", MDNode::get(R.Context, Parts));
  }
  return Error::success();
}

Error FormulaReader::open(ReaderState &R) {
  if (Formulas.empty())
    return Error::success();
  for (auto &[Result, Made] : Formulas)
    spell(R, *R.In.find(Result), Made);
  if (!IsForShader)
    if (Error E = attach(R))
      return E;

  for (auto &[Result, Made] : Formulas) {
    if (!Made.Default)
      continue;
    // A variable that only metadata names would count as unused.
    if (Made.Node && !Made.HasAddresses) {
      Made.Placeholder.reset(new Argument(Made.Default->getType()));
      R.define(Result, Made.Placeholder.get());
      continue;
    }
    const Inst *Recipe = R.In.find(Result);
    if (const auto *Operation = dyn_cast<OpSpecConstantOp>(Recipe))
      Recipe = R.Unwrapped.find(Operation->result());
    if (!Recipe)
      return cannotKeep("the operation", *R.In.find(Result));
    R.forget(Result);
    deferConstant(R, *Recipe);
  }
  return Error::success();
}

void FormulaReader::close(ReaderState &R) {
  BuiltinName Callee;
  Callee.Name = LinkedIR::Formula;
  Callee.Does = Effects::None;
  Callee.IsMangled = false;
  for (auto &[Result, Made] : Formulas) {
    if (Made.Default)
      R.define(Result, Made.Default);
    if (!Made.Placeholder)
      continue;
    DenseMap<Function *, CallInst *> Calls;
    for (Use &U : make_early_inc_range(Made.Placeholder->uses())) {
      Function *F = cast<Instruction>(U.getUser())->getFunction();
      CallInst *&Call = Calls[F];
      IRBuilder<> B(&F->getEntryBlock(), F->getEntryBlock().begin());
      if (!Call && IsForShader) {
        Value *SpecId = B.getInt32(
            R.In.decorationValue(Result, Decoration::SpecId).value_or(0));
        Call = cast<CallInst>(emitFriendlyCall(B, R.Builtins,
                                               {Op::SpecConstant,
                                                Made.Default->getType(),
                                                {SpecId, Made.Default}}));
      } else if (!Call) {
        // The id keeps calls of different formulas from looking alike.
        Call = R.Builtins.call(B, Callee, Made.Default->getType(),
                               {B.getInt32(Result)});
        Call->setMetadata(LinkedIR::Formula, Made.Node);
      }
      U.set(Call);
    }
    // Debug records may still name it.
    Made.Placeholder->replaceAllUsesWith(
        PoisonValue::get(Made.Default->getType()));
    Made.Placeholder.reset();
  }
}

} // namespace SPIRV
