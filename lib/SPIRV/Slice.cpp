//===- Slice.cpp - A part of a binary that decodes by itself --------------===//

#include "SPIRV/Slice.h"

#include "SPIRV/Decoder.h"
#include "SPIRV/OperandWalker.h"

using namespace llvm;

namespace SPIRV {

Slice::Slice(const BinaryIndex &Index)
    : Index(Index), Reached(Index.bound()),
      Skipped(Index.words().size(), true) {
  for (Place Where : Index.Common)
    add(Where, Index.after(Where));
}

Slice::Place Slice::endOfGlobal(Place Where) const {
  std::optional<Op> Continuation = continuationOf(Index.at(Where).opcode());
  do
    Where = Index.after(Where);
  while (Where < Index.words().size() &&
         Index.at(Where).opcode() == Continuation);
  return Where;
}

void Slice::keepOutline() {
  for (Id Global : Index.Globals)
    keep(Index.definitionOf(Global), endOfGlobal(Index.definitionOf(Global)));
  for (const BinaryIndex::Function &F : Index.Functions) {
    keep(F.Header, F.Body);
    keep(F.End, Index.after(F.End));
  }
  for (const BinaryIndex::Remark &Next : Index.Remarks)
    if (Index.definitionOf(Next.Target))
      keep(Next.At, Index.after(Next.At));
}

/// What is wrong with \p I is left for the decoder to report.
void Slice::reachOperands(UndecodedInst I) {
  const Token *Grammar = findOpcode(Word(I.opcode()));
  if (!Grammar)
    return;
  size_t Leading = Grammar->HasType + Grammar->HasResult;
  for (size_t At = 0; At < Leading; ++At)
    reach(I[At]);
  // The other operands are numbers, and labels of the same function.
  if (I.opcode() == Op::Switch)
    return reach(I[0]);
  // For the literals of these, the Khronos translator writes ids of constants.
  if (is_contained({Op::PredicatedLoadINTEL, Op::PredicatedStoreINTEL},
                   I.opcode())) {
    for (Word Candidate : I.rest())
      reach(Candidate);
    return;
  }

  WalkContext Context;
  if (is_contained({Op::ExtInst, Op::ExtInstWithForwardRefsKHR}, I.opcode()))
    if (Place Import = Index.definitionOf(I[Leading]))
      Context.Set = classifyInstructionSet(stringAt(Index.at(Import).rest(1)));
  consumeError(walkOperands(
      Grammar->operands(), I.rest(Leading),
      [&](Operand Next) {
        if (Next.isId())
          reach(Next.Value.front());
      },
      Context));
}

void Slice::add(Place Begin, Place End) {
  keep(Begin, End);
  for (Place Next = Begin; Next < End; Next = Index.after(Next))
    reachOperands(Index.at(Next));
}

void Slice::addDefinition(Id Result, bool WithBody) {
  Index.forEachRemarkOn(Result,
                        [&](Place Where) { add(Where, Index.after(Where)); });
  if (const BinaryIndex::Function *F = Index.findFunction(Result)) {
    add(F->Header, WithBody ? F->End : F->Body);
    keep(F->End, Index.after(F->End));
    return;
  }
  // A parameter comes with its function, and must not come without.
  Place Where = Index.definitionOf(Result);
  if (Where && Index.at(Where).opcode() != Op::FunctionParameter)
    add(Where, endOfGlobal(Where));
}

void Slice::close(function_ref<void(Id)> Visit) {
  while (!Pending.empty()) {
    Id Next = Pending.pop_back_val();
    addDefinition(Next, /*WithBody=*/true);
    if (Place Where = Index.definitionOf(Next);
        Visit && Where &&
        is_contained({Op::Function, Op::Variable, Op::UntypedVariableKHR},
                     Index.at(Where).opcode()))
      Visit(Next);
  }
}

void Slice::closeOverHeaders(
    function_ref<bool(const BinaryIndex::Function &)> NeedsBody) {
  while (!Pending.empty()) {
    Id Next = Pending.pop_back_val();
    const BinaryIndex::Function *F = Index.findFunction(Next);
    addDefinition(Next, F && NeedsBody(*F));
  }
}

Expected<std::unique_ptr<SPIRVModule>> Slice::decode() const {
  ArrayRef<Word> All = Index.words();
  return SPIRV::decode(
      {reinterpret_cast<const char *>(All.data()), All.size() * sizeof(Word)},
      Skipped);
}

} // namespace SPIRV
