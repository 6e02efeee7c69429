//===- ReaderState.cpp - Checked look-ups of ids --------------------------===//

#include "SPIRVReader/ReaderState.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Limits.h"
#include "SPIRVBridge.h"
#include "SPIRVReader/DebugInfo/DebugReader.h"
#include "SPIRVReader/Declarations/Constants.h"

using namespace llvm;

namespace SPIRV {

static size_t approximateWords(const SPIRVModule &M) {
  if (!M.Functions.empty())
    return M.Functions.back().back()->wordOffset();
  ArrayRef<const Inst *> Globals = M.section(Section::Globals);
  return Globals.empty() ? 0 : Globals.back()->wordOffset();
}

ReaderState::ReaderState(const SPIRVModule &In, Module &Out,
                         const TranslatorOpts &Opts, const Environment &Env,
                         const WarningHandler &Warn)
    : In(In), Out(Out), Context(Out.getContext()), Opts(Opts), Env(Env),
      Diagnostics(Warn), B(Context), Builtins(Out), Slots(In.bound()),
      Allowance(limits::ExpansionSteps +
                limits::ExpansionStepsPerWord * approximateWords(In)) {
  for (const Inst *I : In.section(Section::Extensions))
    if (const auto *Extension = dyn_cast<OpExtension>(I))
      if (std::optional<ExtensionID> Known = findExtension(Extension->name()))
        Declared.set(size_t(*Known));
}

ReaderState::~ReaderState() = default;

Type *ReaderState::findPointee(Id PointerType) const {
  const auto *Pointer = In.find<OpTypePointer>(PointerType);
  return Pointer ? findType(Pointer->pointee()) : nullptr;
}

Expected<Type *> ReaderState::type(Id Type) const {
  if (llvm::Type *Known = findType(Type))
    return Known;
  return invalid("id " + Twine(Type) + " is not a type");
}

Expected<Value *> ReaderState::absentValue(Id Value) {
  if (Value < Slots.size() && Deferred.contains(Value))
    return materializeConstant(*this, Value);
  return invalid("id " + Twine(Value) +
                 " is not a value that is available here");
}

Expected<Word> ReaderState::word(Id Constant) const {
  ConstantInt *Number = findInteger(Constant);
  if (!Number || !Number->getValue().isIntN(32))
    return invalid("id " + Twine(Constant) +
                   " is not an integer constant that fits in 32 bits");
  return Word(Number->getZExtValue());
}

Error ReaderState::charge(uint64_t Steps) {
  if (Steps > Allowance)
    return invalid("the module expands to more code than the limit for its "
                   "size");
  Allowance -= Steps;
  return Error::success();
}

AllocaInst *ReaderState::createAlloca(Type *Ty) {
  BasicBlock &Entry = B.GetInsertBlock()->getParent()->getEntryBlock();
  return IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Ty);
}

MDNode *ReaderState::wordsAsNode(ArrayRef<Word> Numbers) {
  SmallVector<Metadata *> Parts;
  for (Word Number : Numbers)
    Parts.push_back(wordAsMetadata(Number));
  return MDNode::get(Context, Parts);
}

Error atSymbol(Error Failure, const Inst &I, const Value &Symbol) {
  return amend(atInst(std::move(Failure), I),
               [&](Diagnostic &Problem) { Problem.Symbol = Symbol.getName(); });
}

} // namespace SPIRV
