//===- Adoption.cpp - Moves a slice into its library ----------------------===//

#include "IR/Constants.h"
#include "SPIRVReader/Lazy/LazyReader.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

static void moveBody(Function &From, Function &To) {
  To.setIsMaterializable(false);
  To.stealArgumentListFrom(From);
  To.splice(To.end(), &From);
  To.copyMetadata(&From, /*Offset=*/0);
  if (!From.isConvergent())
    To.setNotConvergent();
}

static void dropContents(GlobalObject &Symbol) {
  if (auto *F = dyn_cast<Function>(&Symbol))
    F->dropAllReferences();
  else
    cast<GlobalVariable>(Symbol).setInitializer(nullptr);
}

static void moveInto(Module &Library, GlobalObject &Symbol) {
  // Whatever others may see has been declared from the start.
  if (!Symbol.isDeclaration() && !Symbol.hasLocalLinkage())
    Symbol.setLinkage(GlobalValue::InternalLinkage);
  Symbol.removeFromParent();
  if (auto *F = dyn_cast<Function>(&Symbol))
    Library.getFunctionList().push_back(F);
  else
    Library.insertGlobalVariable(cast<GlobalVariable>(&Symbol));
}

static bool declareAlike(const GlobalValue &First, const GlobalObject &Second) {
  const auto *F = dyn_cast<Function>(&First);
  return First.getType() == Second.getType() &&
         First.getValueType() == Second.getValueType() &&
         (!F || F->getParamStructRetType(0) ==
                    cast<Function>(Second).getParamStructRetType(0));
}

/// Returns the library's declaration of the builtin \p Wanted, or else moves
/// \p Wanted there. Overloads that share a name are numbered.
GlobalValue *LazyReader::placeDeclaration(GlobalObject &Wanted) {
  auto [Front, Suffix] = Wanted.getName().rsplit('.');
  bool IsNumbered = !Wanted.getName().starts_with("llvm.") && !Suffix.empty() &&
                    all_of(Suffix, isDigit);
  std::string Stem((IsNumbered ? Front : Wanted.getName())), Name = Stem;
  // Past a few numbers, a second declaration costs less than the search.
  constexpr unsigned MostProbes = 32;
  GlobalValue *Holder = Library.getNamedValue(Name);
  for (unsigned Number = 1;
       Holder && !Holder->hasLocalLinkage() && Number <= MostProbes; ++Number) {
    // LLVM's linker leaves a declaration where it has taken a definition.
    if (Holder->isDeclaration() && !LinkedNames.contains(Name) &&
        declareAlike(*Holder, Wanted))
      return Holder;
    Name = Stem + "." + utostr(Number);
    Holder = Library.getNamedValue(Name);
  }
  bool Yields = Holder && Holder->hasLocalLinkage();
  if (Yields)
    Holder->setName("");
  moveInto(Library, Wanted);
  Wanted.setName(Name);
  if (Yields)
    Holder->setName(Name);
  return nullptr;
}

void LazyReader::adopt(Module &Part, const NumberedSymbols &Numbered,
                       const Request &Asked) {
  SymbolReplacer Known;
  SmallPtrSet<const GlobalObject *, 16> IsKnown;
  for (auto [Result, Symbol] : Numbered) {
    // The client may have replaced the uses of a function that it asks for.
    Function *Waiting = Asked.lookup(Result);
    Value *Earlier = Symbols.lookup(Result);
    if (!Earlier)
      Earlier = Waiting;
    if (!Earlier || !IsKnown.insert(Symbol).second)
      continue;
    if (!Waiting)
      Waiting = dyn_cast<Function>(Earlier);
    if (Waiting && Waiting->isMaterializable() &&
        Deferred.lookup(Waiting) == Result)
      moveBody(cast<Function>(*Symbol), *Waiting);
    else
      dropContents(*Symbol);
    Known.add(*Symbol, *cast<Constant>(Earlier));
  }
  // The library has had its lists from the start.
  for (GlobalVariable &List : Part.globals())
    if (List.hasAppendingLinkage())
      List.setInitializer(nullptr);

  SmallVector<GlobalObject *> New;
  for (GlobalObject &Symbol : Part.global_objects()) {
    Symbol.removeDeadConstantUsers();
    if (!IsKnown.contains(&Symbol) && !Symbol.use_empty())
      New.push_back(&Symbol);
  }
  for (GlobalObject *Symbol : New)
    if (!Symbol->isDeclaration())
      moveInto(Library, *Symbol);
    else if (GlobalValue *Earlier = placeDeclaration(*Symbol))
      Known.add(*Symbol, *Earlier);
  for (auto [Result, Symbol] : Numbered)
    if (Symbol->getParent() == &Library)
      Symbols[Result] = Symbol;
  Known.replaceUses();
}

} // namespace SPIRV
