//===- Initializers.cpp - Gives variables their evaluated contents --------===//

#include "IR/Editing.h"
#include "Lowering/Import/BuiltinVariables.h"
#include "Lowering/Program/Evaluator.h"

using namespace llvm;

namespace SPIRV {

SmallVector<GlobalVariable *>
variablesReachingCycles(const Initializers &Changes) {
  auto PartsOf = [&](Constant *Whole) -> SmallVector<Value *> {
    auto *Variable = dyn_cast<GlobalVariable>(Whole);
    if (Constant *Changed = Changes.lookup(Variable))
      return {Changed};
    if (isa<Function>(Whole))
      return {};
    return to_vector(Whole->operand_values());
  };
  // A depth-first search meets an unfinished constant only on a cycle.
  enum State { Unfinished, Acyclic, ReachesCycle };
  DenseMap<Value *, State> States;
  struct Visit {
    Constant *Whole;
    SmallVector<Value *> Parts;
    State Found = Acyclic;
  };
  SmallVector<Visit> Path{{nullptr, {}}};
  append_range(Path[0].Parts, make_first_range(Changes));
  SetVector<GlobalVariable *> Reaching;
  while (Path.size() > 1 || !Path[0].Parts.empty()) {
    if (Path.back().Parts.empty()) {
      Visit Done = Path.pop_back_val();
      States[Done.Whole] = Done.Found;
      if (Done.Found == Acyclic)
        continue;
      Path.back().Found = ReachesCycle;
      if (auto *Variable = dyn_cast<GlobalVariable>(Done.Whole))
        Reaching.insert(Variable);
      continue;
    }
    auto *Part = dyn_cast<Constant>(Path.back().Parts.pop_back_val());
    if (!Part || isa<ConstantData>(Part))
      continue;
    if (auto [Entry, IsNew] = States.try_emplace(Part, Unfinished); IsNew)
      Path.push_back({Part, PartsOf(Part)});
    else if (Entry->second != Acyclic)
      Path.back().Found = ReachesCycle;
  }
  for (size_t Next = 0; Next < Reaching.size(); ++Next)
    forEachHolder(*Reaching[Next], [&](User &Holder) {
      if (auto *Variable = dyn_cast<GlobalVariable>(&Holder);
          Variable && isProgramVariable(*Variable))
        Reaching.insert(Variable);
    });
  return SmallVector<GlobalVariable *>(Reaching.getArrayRef());
}

void setInitializers(const Initializers &Changes) {
  SymbolReplacer Retyped;
  for (auto [Variable, Contents] : Changes) {
    GlobalVariable *Target = Variable;
    if (Contents->getType() != Variable->getValueType()) {
      Target = redeclareVariable(Variable->getAddressSpace(), *Variable,
                                 Contents->getType());
      Target->setAlignment(
          Variable->getPointerAlignment(Variable->getDataLayout()));
      Retyped.add(*Variable, *Target);
    }
    Target->setInitializer(Contents);
  }
  Retyped.replaceAndErase();
}

} // namespace SPIRV
