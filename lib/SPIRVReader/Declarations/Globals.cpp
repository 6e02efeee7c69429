//===- Globals.cpp - What is declared outside functions -------------------===//

#include "SPIRVReader/Declarations/Globals.h"

#include "Mapping/AddressSpaces.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/NonSemantic.h"
#include "SPIRVReader/Code/BuiltinVariables.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Declarations/Decorations.h"
#include "SPIRVReader/Declarations/Linkage.h"
#include "SPIRVReader/Declarations/Types.h"
#include "SPIRVReader/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

static Expected<Constant *> readInitializer(ReaderState &R, Id Initializer,
                                            Type *Contents) {
  if (R.Deferred.contains(Initializer))
    return invalid("the initializer is not a constant that LLVM can hold");
  Constant *Known = R.findConstant(Initializer);
  if (!Known || Known->getType() != Contents)
    return invalid("the initializer is not a constant of the variable's type");
  return Known;
}

/// Gives contents to a variable that is defined here, but has no initializer.
static Error initializeImplicitly(GlobalVariable &Variable) {
  Type *Contents = Variable.getValueType();
  if (!Contents->isSized())
    return invalid("the variable's type has no size");
  Constant *Null = nullOf(Contents);
  if (!Null || Variable.getAddressSpace() == AddressSpace::Local) {
    Variable.setInitializer(UndefValue::get(Contents));
    return Error::success();
  }
  Variable.setInitializer(Null);
  if (Variable.hasExternalLinkage() && !Variable.isConstant())
    Variable.setLinkage(GlobalValue::CommonLinkage);
  return Error::success();
}

/// The host can write to an exported variable before any kernel runs, so its
/// initializer must not be folded, even after a driver has internalized it.
static bool hostMaySet(const GlobalVariable &Variable) {
  return !Variable.isConstant() && !Variable.hasLocalLinkage() &&
         !Variable.isDeclarationForLinker() &&
         Variable.getAddressSpace() != AddressSpace::Local;
}

Id deferredContentsOf(const ReaderState &R, Id Variable) {
  const auto *Source = R.In.find<OpVariable>(Variable);
  if (!Source || Source->storage() != StorageClass::UniformConstant ||
      !R.Deferred.contains(Source->initializer()) ||
      R.In.hasDecoration(Variable, Decoration::LinkageAttributes))
    return 0;
  return Source->initializer();
}

/// With function pointers, producers write these as plain arrays.
static bool isListForLinker(StringRef Name) {
  return is_contained({"llvm.global_ctors", "llvm.global_dtors", "llvm.used",
                       "llvm.compiler.used"},
                      Name);
}

Expected<Constant *> readGlobalVariable(ReaderState &R, const Inst &I,
                                        Type *Contents, Id Initializer) {
  Type *Pointer = R.findType(I.type());
  if (!Contents || !StructType::isValidElementType(Contents) ||
      !Pointer->isPointerTy())
    return invalid("the type must point to a type that values can have");
  if (R.In.hasDecoration(I.result(), Decoration::BuiltIn))
    return readBuiltinVariable(R, I, Contents);

  if (deferredContentsOf(R, I.result()) || R.Records.isGuard(I.result()))
    return nullptr;

  SymbolLinkage Link = SymbolLinkage::of(R, I.result(), Initializer != 0);
  // Modules that were linked together may each have a copy of the import or of
  // the link-once definition.
  if (GlobalValue *Earlier = findLinkedSymbol(R.Out, Link.Name);
      Earlier && (Link.IsImport || Link.isODR()) &&
      Earlier->getType() == Pointer)
    return Earlier;
  auto *Variable = new GlobalVariable(
      R.Out, Contents, R.In.hasDecoration(I.result(), Decoration::Constant),
      Link.Linkage, nullptr, "", nullptr, GlobalValue::NotThreadLocal,
      Pointer->getPointerAddressSpace());
  if (Error E = nameSymbol(R, *Variable, Link.Name))
    return E;
  if (Initializer) {
    Expected<Constant *> Known = readInitializer(R, Initializer, Contents);
    if (!Known)
      return atSymbol(Known.takeError(), I, *Variable);
    Variable->setInitializer(*Known);
  } else if (!Link.IsImport) {
    if (Error E = initializeImplicitly(*Variable))
      return atSymbol(std::move(E), I, *Variable);
  }
  if (isListForLinker(Link.Name) && Initializer && Contents->isArrayTy() &&
      !R.Out.getNamedValue(Link.Name)) {
    Variable->setLinkage(GlobalValue::AppendingLinkage);
    Variable->setName(Link.Name);
  } else if (!R.ForLink) {
    Variable->setExternallyInitialized(hostMaySet(*Variable));
  }
  if (Error E = decorateSymbol(R, I.result(), *Variable))
    return atSymbol(std::move(E), I, *Variable);
  return Variable;
}

template <typename Definition>
static Error record(ReaderState &R, Id Result, Expected<Definition *> Read) {
  if (!Read)
    return Read.takeError();
  if (*Read)
    R.define(Result, *Read);
  return Error::success();
}

Error readGlobal(ReaderState &R, const Inst &I) {
  if (isNonSemantic(R.In, I))
    return Error::success();
  if (const auto *Forward = dyn_cast<OpTypeForwardPointer>(&I))
    return R.isWanted(Forward->pointer())
               ? record(R, Forward->pointer(),
                        pointerInto(R, Forward->storage()))
               : Error::success();
  if ((I.result() && !R.isWanted(I.result())) || isReadAtItsUses(I))
    return Error::success();
  if (declaresType(I.opcode()))
    return record(R, I.result(), readType(R, I));
  if (const auto *Variable = dyn_cast<OpVariable>(&I))
    return record(R, I.result(),
                  readGlobalVariable(R, I, R.findType(Variable->dataType(R.In)),
                                     Variable->initializer()));

  Type *Ty = R.findType(I.type());
  if (!Ty || !Ty->isSized())
    return invalid("the instruction declares no type, constant or variable");
  return record(R, I.result(), readConstant(R, I, Ty));
}

Error readGlobals(ReaderState &R) {
  for (const Inst *I : R.In.section(Section::Globals))
    if (Error E = readGlobal(R, *I))
      return atInst(std::move(E), *I);
  return Error::success();
}

GlobalVariable *createAppendingList(Module &M, StringRef Name,
                                    ArrayRef<Constant *> Rows) {
  ArrayType *Ty = ArrayType::get(Rows.front()->getType(), Rows.size());
  return new GlobalVariable(M, Ty, /*isConstant=*/false,
                            GlobalValue::AppendingLinkage,
                            ConstantArray::get(Ty, Rows), Name, nullptr,
                            GlobalValue::NotThreadLocal, AddressSpace::Private);
}

} // namespace SPIRV
