//===- Symbols.cpp - Resolves symbols among the inputs of a link ----------===//

#include "Interfaces/Link/Symbols.h"

#include "Mapping/Calls/OperationInst.h"
#include "Mapping/OpenCL/UserFunctions.h"
#include "SPIRV/ReadableName.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace SPIRV {

static bool isLinked(const GlobalValue &Symbol) {
  return !Symbol.hasLocalLinkage() && Symbol.hasName() &&
         !Symbol.getName().starts_with("llvm.");
}

static StringRef inSource(StringRef Name) {
  if (Name.starts_with("_Z"))
    Name.consume_back(UserFunctionSuffix);
  return Name;
}

bool SymbolTable::defines(StringRef Name) const {
  return Symbols.contains(inSource(Name));
}

Expected<SymbolTable> SymbolTable::of(LinkUnits Units) {
  SymbolTable Table;
  DiagnosticSink Errors;
  auto Define = [&](const LinkUnit &Unit, StringRef Name,
                    bool IsStrong) -> Symbol & {
    Symbol &Known = Table.Symbols[inSource(Name)];
    if (IsStrong && !Known.Strong)
      Known.Strong = &Unit;
    else if (IsStrong && Known.Strong != &Unit && !Errors.isFull())
      Errors.report(Unit.problem("'" + readableName(inSource(Name)) +
                                 "' is defined twice: here, and in " +
                                 Known.Strong->Name));
    return Known;
  };
  for (LinkUnit &Unit : Units) {
    if (Unit.Binary) {
      for (auto [Name, Result, IsStrong] : Unit.Binary->definitions())
        if (!Name.starts_with("llvm."))
          Define(Unit, Name, IsStrong).Unreached.emplace_back(&Unit, Result);
      continue;
    }
    for (const GlobalValue &Next : Unit.IR->global_values())
      if (isLinked(Next) && !Next.isDeclarationForLinker())
        Define(Unit, Next.getName(),
               !Next.isWeakForLinker() && !Next.hasComdat());
  }
  if (Error E = Errors.takeErrors())
    return E;
  return Table;
}

Error SymbolTable::selectReached(LinkUnits Units) {
  // Which of several definitions counts is for LLVM's linker to say.
  SmallVector<std::pair<LinkUnit *, Id>> Pending;
  auto Need = [&](StringRef Name) {
    if (auto Found = Symbols.find(inSource(Name)); Found != Symbols.end())
      append_range(Pending, std::exchange(Found->second.Unreached, {}));
  };
  for (LinkUnit &Unit : Units) {
    if (!Unit.Binary) {
      for (const GlobalValue &Next : Unit.IR->global_values())
        if (isLinked(Next) && !(Next.isDeclaration() && Next.use_empty()))
          Need(Next.getName());
    } else if (Error E = Unit.Binary->reachRoots(Need)) {
      return Unit.locate(std::move(E));
    }
  }
  while (!Pending.empty()) {
    auto [Unit, Definition] = Pending.pop_back_val();
    if (Error E = Unit->Binary->reach(Definition, Need))
      return Unit->locate(std::move(E));
  }
  return Error::success();
}

void separateBuiltins(LinkUnits Units, const SymbolTable &Table) {
  StringMap<const FunctionType *> Declared;
  for (const LinkUnit &Unit : Units)
    if (!Unit.Binary)
      for (const Function &F : *Unit.IR)
        Declared.try_emplace(F.getName(), F.getFunctionType());

  for (auto [At, Unit] : enumerate(Units)) {
    if (!Unit.Binary)
      continue;
    for (Function &F : *Unit.IR) {
      if (!F.isDeclaration() || F.isIntrinsic())
        continue;
      bool IsDefined = Table.defines(F.getName());
      if (Unit.Binary->imports(F.getName()) &&
          (IsDefined || !OperationInst::declaredBy(&F)))
        continue;
      const FunctionType *Ty = F.getFunctionType();
      if (IsDefined ||
          Declared.try_emplace(F.getName(), Ty).first->second != Ty)
        F.setName(F.getName() + ".of" + Twine(At));
    }
  }
}

void bindUserFunctions(LinkUnits Units) {
  StringMap<bool> IsDefined;
  for (const LinkUnit &Unit : Units)
    for (const Function &F : *Unit.IR)
      if (isLinked(F) && inSource(F.getName()) != F.getName())
        IsDefined[inSource(F.getName())] = false;
  if (IsDefined.empty())
    return;
  for (const LinkUnit &Unit : Units)
    for (const Function &F : *Unit.IR)
      if (auto Found = IsDefined.find(inSource(F.getName()));
          Found != IsDefined.end() && isLinked(F) && !F.isDeclaration())
        Found->second = true;
  for (LinkUnit &Unit : Units)
    for (Function &F : *Unit.IR)
      if (isLinked(F) && IsDefined.lookup(F.getName()))
        F.setName(F.getName() + UserFunctionSuffix);
}

/// Returns whether the types differ at most in the names of their structs.
static bool areAlike(Type *First, Type *Second) {
  SmallSetVector<std::pair<Type *, Type *>, 8> Pairs;
  Pairs.insert({First, Second});
  for (size_t At = 0; At < Pairs.size(); ++At) {
    auto [Left, Right] = Pairs[At];
    if (Left == Right)
      continue;
    if (Left->getTypeID() != Right->getTypeID() ||
        Left->getNumContainedTypes() != Right->getNumContainedTypes())
      return false;
    bool HasSameShape = false;
    if (const auto *Struct = dyn_cast<StructType>(Left))
      HasSameShape = Struct->isPacked() == cast<StructType>(Right)->isPacked();
    else if (Left->isArrayTy())
      HasSameShape =
          Left->getArrayNumElements() == Right->getArrayNumElements();
    else if (Left->isFunctionTy())
      HasSameShape = Left->isFunctionVarArg() == Right->isFunctionVarArg();
    if (!HasSameShape)
      return false;
    for (auto [Part, Other] : zip(Left->subtypes(), Right->subtypes()))
      Pairs.insert({Part, Other});
  }
  return true;
}

static bool agree(const GlobalValue &First, const GlobalValue &Second) {
  if (First.getValueType()->isFunctionTy() ||
      Second.getValueType()->isFunctionTy())
    return areAlike(First.getValueType(), Second.getValueType());
  return First.getAddressSpace() == Second.getAddressSpace();
}

static std::string describeKind(const GlobalValue &Symbol) {
  if (!Symbol.getValueType()->isFunctionTy())
    return ("a variable in address space " + Twine(Symbol.getAddressSpace()))
        .str();
  std::string Text = "a function of type ";
  raw_string_ostream OS(Text);
  Symbol.getValueType()->print(OS, /*IsForDebug=*/false, /*NoDetails=*/true);
  return Text;
}

Error checkSymbolTypes(LinkUnits Units) {
  DiagnosticSink Errors;
  StringMap<std::pair<const GlobalValue *, const LinkUnit *>> Known;
  // Binaries go first. Between two modules in IR, LLVM's own rules hold.
  for (bool OfBinaries : {true, false}) {
    for (const LinkUnit &Unit : Units) {
      if (bool(Unit.Binary) != OfBinaries)
        continue;
      for (const GlobalValue &Next : Unit.IR->global_values()) {
        if (!isLinked(Next) || (Next.isDeclaration() && Next.use_empty()))
          continue;
        auto [Other, Holder] =
            OfBinaries
                ? Known.try_emplace(Next.getName(), &Next, &Unit).first->second
                : Known.lookup(Next.getName());
        if (Other && !agree(Next, *Other) && !Errors.isFull())
          Errors.report(Unit.problem("'" + readableName(Next.getName()) +
                                     "' is " + describeKind(Next) +
                                     " here, and " + describeKind(*Other) +
                                     " in " + Holder->Name));
      }
    }
  }
  return Errors.takeErrors();
}

} // namespace SPIRV
