//===- Globals.cpp - Global variables -------------------------------------===//

#include "SPIRVWriter/Emit/Declarations/Globals.h"

#include "Mapping/Extensions/VectorCompute.h"
#include "Mapping/Linking/LinkedIR.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/Declarations/Formulas.h"
#include "SPIRVWriter/Emit/Declarations/Linkage.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Emit/ShaderSeams.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace SPIRV {

/// Lists for the linker and the strings of annotations are no part of the
/// program. If code does use one, it is written then.
static bool isBookkeeping(const GlobalVariable &Variable) {
  return Variable.getName().starts_with("llvm.") ||
         Variable.getSection() == "llvm.metadata";
}

void writeGlobalVariables(ModuleWriter &W) {
  writeListedSpecConstants(W);
  for (const GlobalVariable &Variable : W.M.globals()) {
    bool IsIdle = Variable.use_empty() && Variable.isDeclaration() &&
                  Variable.getAddressSpace() == 0;
    bool IsForDriver = isTableOfStructors(W, Variable) ||
                       Variable.hasAttribute(VCGlobalVariable);
    if ((isBookkeeping(Variable) || IsIdle) && !IsForDriver)
      continue;
    W.Current = &Variable;
    W.Constants.valueOf(&Variable);
  }
}

Id createVariable(ModuleWriter &W, StorageClass Storage, Id Held,
                  Id Initializer) {
  Id Pointer = W.Types.pointerTo(Held, Storage);
  return W.Types.usesUntypedPointers()
             ? OpVariable::createUntyped(W.B, Pointer, Held, Initializer)
             : OpVariable::create(W.B, Pointer, Initializer);
}

/// OpenCL C++ spells the constant as a global with the three numbers in it.
static Id writePipeStorage(ModuleWriter &W, const GlobalVariable &Variable) {
  auto *Struct = dyn_cast<StructType>(Variable.getValueType());
  if (!Struct || Struct->isLiteral() || !Variable.hasInitializer() ||
      Struct->getName() != "spirv.ConstantPipeStorage")
    return 0;
  Words Operands;
  for (unsigned At = 0; At < 3; ++At) {
    const auto *Number = dyn_cast_if_present<ConstantInt>(
        Variable.getInitializer()->getAggregateElement(At));
    if (!Number)
      return 0;
    Operands.add(Number->getLimitedValue());
  }
  return W.B.declare(Op::ConstantPipeStorage,
                     W.B.share(Op::TypePipeStorage, 0, {}), Operands);
}

static bool holdsBool(Type *Whole) {
  SmallSetVector<Type *, 8> Parts;
  Parts.insert(Whole);
  for (size_t At = 0; At < Parts.size(); ++At)
    Parts.insert(Parts[At]->subtype_begin(), Parts[At]->subtype_end());
  return Parts.contains(Type::getInt1Ty(Whole->getContext()));
}

Id writeGlobalVariable(ModuleWriter &W, const GlobalVariable &Variable) {
  if (W.Shader)
    return W.Shader->writeVariable(Variable);
  if (Id Storage = writePipeStorage(W, Variable)) {
    W.name(Storage, Variable);
    writeFPGAAttributes(W, Variable, Storage);
    return Storage;
  }
  StorageClass Storage = W.Types.storageOf(Variable.getAddressSpace());
  bool IsPrivate = Storage == StorageClass::Function &&
                   W.Allowed.allows(Capability::VectorComputeINTEL);
  if ((Storage == StorageClass::Function && !IsPrivate) ||
      Storage == StorageClass::Generic)
    return W.error("a global variable cannot be in address space " +
                   Twine(Variable.getAddressSpace()));
  if (Variable.isThreadLocal())
    return W.error("a device has no thread-local variables");
  if ((Storage == StorageClass::Input || Storage == StorageClass::Output) &&
      holdsBool(Variable.getValueType()))
    return W.error("an input or output variable cannot hold a boolean");

  // An import has no initializer (SPIR-V 2.13, Linkage), so an
  // available_externally variable loses its own.
  Id Initializer = 0;
  if (const MDNode *Formula = Variable.getMetadata(LinkedIR::Formula))
    Initializer = writeFormula(W, *Formula, Variable.getValueType());
  else if (!Variable.isDeclarationForLinker() &&
           !isa<UndefValue>(Variable.getInitializer()))
    Initializer = W.Constants.plainValueOf(Variable.getInitializer());
  if (Initializer && Storage == StorageClass::Input)
    return W.error("an input variable cannot have an initializer");
  const MDNode *Decorations = Variable.getMetadata(W.DecorationsKind);
  declareOperandsOf(W, Decorations);
  Id Held = W.Types.get(Variable.getValueType());
  Id Result = IsPrivate ? createPrivateVariable(W, Held, Initializer)
                        : createVariable(W, Storage, Held, Initializer);
  W.name(Result, Variable);
  writeLinkage(W, Variable, Result);
  if (Variable.isConstant() && !Variable.isExternallyInitialized())
    OpDecorate::create(W.B, Result, Decoration::Constant);
  writeAlignment(W, Result, Variable.getAlign());
  writeDecorationList(W, Result, Decorations);
  writeFPGAAttributes(W, Variable, Result);
  writeVectorCompute(W, Variable, Result);
  return Result;
}

} // namespace SPIRV
