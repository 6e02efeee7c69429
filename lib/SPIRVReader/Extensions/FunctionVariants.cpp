//===- FunctionVariants.cpp - Resolves a module for one device ------------===//
//
// The result is encoded and decoded again. That finds whatever still refers to
// a variant that is gone.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Extensions/FunctionVariants.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Decoder.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/EncodeStream.h"
#include "SPIRV/Extensions/FunctionVariants.h"
#include "SPIRVBridge.h"
#include "SPIRVReader/Extensions/VariantConditions.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringSet.h"

#include <fstream>

using namespace llvm;

namespace SPIRV {
namespace {

bool declaresVariants(Op Opcode, ArrayRef<Word> Operands) {
  if (Opcode == Op::Capability)
    return is_contained(
        {Capability::SpecConditionalINTEL, Capability::FunctionVariantsINTEL},
        Capability(Operands.front()));
  return Opcode == Op::Extension &&
         findExtension(stringAt(Operands)) ==
             ExtensionID::SPV_INTEL_function_variants;
}

SmallVector<Id, 2> conditionsOf(const Inst &I) {
  SmallVector<Id, 2> Conditions;
  if (const auto *Declaration = dyn_cast<OpConditionalDeclaration>(&I))
    Conditions.push_back(Declaration->condition());
  else if (const auto *Mark = dyn_cast<ConditionalDecoration>(&I))
    Conditions.push_back(Mark->condition());
  else if (const auto *Copy = dyn_cast<OpConditionalCopy>(&I))
    for (size_t At = 0; At < Copy->size(); ++At)
      Conditions.push_back(Copy->condition(At));
  return Conditions;
}

class Resolver {
public:
  Resolver(const SPIRVModule &M, ScalarValues Known)
      : M(M), Known(std::move(Known)), Settled(M.bound()), Removed(M.bound()),
        EntryPoints(M.bound()), LostEntryPoints(M.bound()) {}

  Expected<std::string> run() {
    if (Error E = forEach(&Resolver::settleConditions))
      return E;
    settleInputs();
    findRemoved();
    Out.writeWords({MagicNumber, Word(M.Version), M.Generator, M.bound(), 0});
    if (Error E = forEach(&Resolver::write))
      return E;
    return Out.take();
  }

private:
  Error forEach(Error (Resolver::*Step)(const Inst &)) {
    Error Failure = Error::success();
    M.forEachInst([&](const Inst &I) {
      if (!Failure)
        if (Error E = (this->*Step)(I))
          Failure = atInst(std::move(E), I);
    });
    return Failure;
  }

  bool holds(Id Condition) const { return Known.lookup(Condition).isOne(); }
  bool isGone(Id Target) const { return !M.find(Target) || Removed[Target]; }

  Error settleConditions(const Inst &I) {
    if (isa<OpDeviceQuery>(I))
      Settled.set(I.result());
    for (Id Condition : conditionsOf(I)) {
      if (!M.findTypeOf<OpTypeBool>(Condition) || !Known.contains(Condition))
        return invalid("a condition must be a boolean constant, computed from "
                       "boolean and integer scalars");
      Settled.set(Condition);
    }
    return Error::success();
  }

  /// A constant that has chosen a variant cannot be specialized again.
  void settleInputs() {
    for (const Inst *I : reverse(M.section(Section::Globals)))
      if (const auto *Computed = dyn_cast<OpSpecConstantOp>(I);
          Computed && Settled[I->result()])
        for (Id Argument : Computed->arguments())
          Settled.set(Argument);
  }

  void findRemoved() {
    for (const Inst *I : M.section(Section::Annotations))
      if (const auto *Mark = dyn_cast<ConditionalDecoration>(I);
          Mark && !holds(Mark->condition()))
        Removed.set(Mark->target());
    for (const InstList &Function : M.Functions)
      if (Removed[Function.front()->result()])
        for (const Inst *I : Function)
          if (I->result())
            Removed.set(I->result());
  }

  /// Returns whether \p I describes a removed id, and so must be removed too.
  bool isOrphan(const Inst &I) const {
    if (const auto *Mode = dyn_cast<OpExecutionMode>(&I))
      return isGone(Mode->function()) || (LostEntryPoints[Mode->function()] &&
                                          !EntryPoints[Mode->function()]);
    if (const auto *Mark = dyn_cast<OpDecorate>(&I);
        Mark && Mark->kind() == Decoration::SpecId && Settled[Mark->target()])
      return true;
    return (isa<OpTypeForwardPointer>(I) ||
            is_contained({Section::Names, Section::Annotations},
                         sectionOf(I.opcode()))) &&
           isGone(I.operand(0));
  }

  Error write(const Inst &I) {
    if (isa<OpFunction>(I))
      InRemovedFunction = Removed[I.result()];
    if (InRemovedFunction) {
      InRemovedFunction = I.opcode() != Op::FunctionEnd;
      return Error::success();
    }
    if (Removed[I.result()] || declaresVariants(I.opcode(), I.operands()) ||
        isa<ConditionalDecoration>(I) || isOrphan(I))
      return Error::success();
    if (Settled[I.result()])
      return writeSettled(I);
    if (const auto *Copy = dyn_cast<OpConditionalCopy>(&I))
      return writeCopy(*Copy);
    if (const auto *Declaration = dyn_cast<OpConditionalDeclaration>(&I))
      return writeDeclaration(*Declaration);
    if (const auto *Kernel = dyn_cast<OpEntryPoint>(&I))
      EntryPoints.set(Kernel->function());
    if (Error E = checkSingleDefinition(I))
      return E;
    return Out.writeInst(I.opcode(), I.type(), I.result(), I.operands());
  }

  Error writeSettled(const Inst &I) {
    const APInt &Value = Known[I.result()];
    uint64_t Bits = Value.getZExtValue();
    if (M.find<OpTypeBool>(I.type()))
      return Out.writeInst(Bits ? Op::ConstantTrue : Op::ConstantFalse,
                           I.type(), I.result(), {});
    Words Literal{Lo_32(Bits)};
    if (Value.getBitWidth() > 32)
      Literal.add(Hi_32(Bits));
    return Out.writeInst(Op::Constant, I.type(), I.result(), Literal);
  }

  Error writeCopy(const OpConditionalCopy &Copy) {
    if (Copy.operands().size() % 2)
      return invalid("the last condition has no value");
    SmallVector<Id, 1> Chosen;
    for (size_t At = 0; At < Copy.size(); ++At)
      if (holds(Copy.condition(At)))
        Chosen.push_back(Copy.value(At));
    if (Chosen.size() != 1)
      return invalid(Twine(Chosen.size()) +
                     " variants suit the device, where exactly one must");
    return Out.writeInst(Op::CopyObject, Copy.type(), Copy.result(), Chosen);
  }

  Error writeDeclaration(const OpConditionalDeclaration &I) {
    bool Holds = holds(I.condition());
    ArrayRef<Word> Operands = I.plainOperands();
    if (I.plainOpcode() == Op::EntryPoint) {
      (Holds ? EntryPoints : LostEntryPoints).set(Operands[1]);
      if (Holds)
        if (Error E = claim(Kernels, stringAt(Operands.drop_front(2))))
          return E;
    }
    return Holds && !declaresVariants(I.plainOpcode(), Operands)
               ? Out.writeInst(I.plainOpcode(), 0, 0, Operands)
               : Error::success();
  }

  Error checkSingleDefinition(const Inst &I) {
    const auto *Linkage = dyn_cast<LinkageDecoration>(&I);
    if (!Linkage || Linkage->linkage() == LinkageType::Import ||
        !M.hasDecoration(Linkage->target(), Decoration::ConditionalINTEL))
      return Error::success();
    return claim(Symbols, Linkage->name());
  }

  static Error claim(StringSet<> &Taken, StringRef Name) {
    if (Taken.insert(Name).second)
      return Error::success();
    return invalid("several variants of '" + Name + "' suit the device");
  }

  const SPIRVModule &M;
  ScalarValues Known;
  /// Each has a bit for every id.
  BitVector Settled, Removed, EntryPoints, LostEntryPoints;
  StringSet<> Kernels, Symbols;
  bool InRemovedFunction = false;
  EncodeStream Out;
};

} // namespace

bool hasVariants(const SPIRVModule &M) {
  // Uses that the reader would ignore count too, even if undeclared.
  for (Section Where : {Section::Capabilities, Section::Extensions,
                        Section::EntryPoints, Section::Annotations})
    for (const Inst *I : M.section(Where))
      if (declaresVariants(I->opcode(), I->operands()) ||
          isa<OpConditionalDeclaration, ConditionalDecoration>(I))
        return true;
  return false;
}

Expected<std::unique_ptr<SPIRVModule>>
resolveVariants(LLVMContext &Context, const SPIRVModule &M,
                const TranslatorOpts &Opts) {
  Expected<ScalarValues> Known = evaluateScalars(Context, M, Opts);
  if (!Known)
    return Known.takeError();
  Expected<std::string> Binary = Resolver(M, std::move(*Known)).run();
  if (!Binary)
    return Binary.takeError();
  Expected<std::unique_ptr<SPIRVModule>> Resolved = decode(*Binary);
  if (!Resolved)
    return invalid("the variants that suit the device make no whole module: " +
                   messageOf(Resolved.takeError()));
  return Resolved;
}

Error saveResolved(const SPIRVModule &M, const TranslatorOpts &Opts) {
  std::string Path = Opts.getFnVarSpvOut();
  if (!Opts.getFnVarSpecEnable() || Path.empty())
    return Error::success();
  Expected<std::string> Binary = encode(M);
  if (!Binary)
    return Binary.takeError();
  std::ofstream File(Path, std::ios::binary);
  if (!(File << *Binary << std::flush))
    return invalid("cannot write '" + Path +
                   "': " + errnoAsErrorCode().message());
  return Error::success();
}

} // namespace SPIRV
