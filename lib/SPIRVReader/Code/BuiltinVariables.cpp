//===- BuiltinVariables.cpp - Builtin variables, as calls -----------------===//

#include "SPIRVReader/Code/BuiltinVariables.h"

#include "Mapping/Calls/FriendlyNames.h"
#include "SPIRVReader/Code/BuiltinAddresses.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Declarations/Decorations.h"
#include "SPIRVReader/Declarations/Linkage.h"

#include "llvm/Analysis/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

static BuiltIn builtinOf(const SPIRVModule &M, const Inst &Variable) {
  return BuiltIn(*M.decorationValue(Variable.result(), Decoration::BuiltIn));
}

Expected<Constant *> readBuiltinVariable(ReaderState &R, const Inst &I,
                                         Type *Contents) {
  if (!Contents->isIntOrIntVectorTy() && !Contents->isFPOrFPVectorTy())
    return invalid("a builtin variable must be a scalar or a vector");
  Type *Pointer = R.findType(I.type());
  std::string Name = builtinVariableName(describe(builtinOf(R.In, I)));
  GlobalVariable *Namesake = R.Out.getGlobalVariable(Name);
  if (R.BuiltinVariables.contains(Namesake) && Namesake->getType() == Pointer &&
      Namesake->getValueType() == Contents)
    return Namesake;

  auto *Variable = new GlobalVariable(R.Out, Contents, /*isConstant=*/true,
                                      GlobalValue::ExternalLinkage, nullptr, "",
                                      nullptr, GlobalValue::NotThreadLocal,
                                      Pointer->getPointerAddressSpace());
  // An earlier variable of another type keeps the name; this one is numbered.
  if (Namesake)
    Variable->setName(Name);
  else if (Error E = nameSymbol(R, *Variable, Name))
    return E;
  R.BuiltinVariables[Variable] = &I;
  if (Error E = decorateSymbol(R, I.result(), *Variable))
    return E;
  return Variable;
}

namespace {

/// This class follows the address of one variable to the loads that it reaches.
class LoadReplacer {
public:
  LoadReplacer(ReaderState &R, GlobalVariable &Variable, BuiltIn Which)
      : R(R), Variable(Variable), Contents(Variable.getValueType()),
        Which(Which) {}

  void run();
  Value *emitWhole();

private:
  /// The pointer lies Offset bytes from the start of the variable.
  struct Derived {
    Value *Pointer, *Offset;
  };

  /// Returns whether the builtin is a vector, whose function takes a dimension
  /// index.
  bool hasDimensions() const {
    const auto *Vector = dyn_cast<FixedVectorType>(Contents);
    return Vector && Vector->getNumElements() == Dimensions;
  }
  Value *offsetAfter(GetElementPtrInst &Step, Value *Offset);
  Value *emitLane(Value *Lane);
  Value *emitPart(LoadInst &Load, Value *Offset);
  void replaceExtractions(LoadInst &Load);
  void replace(LoadInst &Load, Value *Offset);

  static constexpr unsigned Dimensions = 3;
  ReaderState &R;
  GlobalVariable &Variable;
  Type *Contents;
  BuiltIn Which;
};

Value *LoadReplacer::offsetAfter(GetElementPtrInst &Step, Value *Offset) {
  IRBuilder<> B(&Step);
  Value *Added = emitGEPOffset(&B, R.layout(), &Step);
  return B.CreateAdd(Offset, B.CreateSExtOrTrunc(Added, Offset->getType()));
}

Value *LoadReplacer::emitLane(Value *Lane) {
  return emitOperation(R, {Which, Contents->getScalarType(), {Lane}});
}

Value *LoadReplacer::emitWhole() {
  if (!hasDimensions())
    return emitOperation(R, {Which, Contents, {}});
  Value *Whole = PoisonValue::get(Contents);
  for (unsigned At = 0; At < Dimensions; ++At) {
    Value *Lane = emitLane(R.B.getInt32(At));
    Whole = R.B.CreateInsertElement(Whole, Lane, R.B.getInt32(At));
  }
  return Whole;
}

Value *LoadReplacer::emitPart(LoadInst &Load, Value *Offset) {
  Type *Lane = Contents->getScalarType();
  if (const auto *Known = dyn_cast<ConstantInt>(Offset)) {
    uint64_t Bytes = Known->getZExtValue();
    uint64_t LaneBytes = R.layout().getTypeAllocSize(Lane);
    if (Bytes == 0 && Load.getType() == Contents)
      return emitWhole();
    if (hasDimensions() && Load.getType() == Lane && Bytes % LaneBytes == 0 &&
        Bytes / LaneBytes < Dimensions)
      return emitLane(R.B.getInt32(Bytes / LaneBytes));
  }
  // Any other view of the variable reads from a private copy.
  Value *Whole = emitWhole();
  AllocaInst *Copy = R.createAlloca(Contents);
  R.B.CreateStore(Whole, Copy);
  return R.B.CreateAlignedLoad(Load.getType(), R.B.CreatePtrAdd(Copy, Offset),
                               std::min(Load.getAlign(), Copy->getAlign()));
}

/// Most code loads all dimensions only to take one.
void LoadReplacer::replaceExtractions(LoadInst &Load) {
  for (User *Next : make_early_inc_range(Load.users())) {
    auto *Extract = dyn_cast<ExtractElementInst>(Next);
    if (!Extract)
      continue;
    R.B.SetInsertPoint(Extract);
    Value *Index = IRBuilder<>(Extract).CreateZExtOrTrunc(
        Extract->getIndexOperand(), R.B.getInt32Ty());
    Value *Lane = emitLane(Index);
    Lane->takeName(Extract);
    Extract->replaceAllUsesWith(Lane);
    Extract->eraseFromParent();
  }
}

void LoadReplacer::replace(LoadInst &Load, Value *Offset) {
  bool WasUsed = !Load.use_empty();
  if (hasDimensions() && Load.getType() == Contents &&
      Offset == R.B.getInt64(0))
    replaceExtractions(Load);
  if (!WasUsed || !Load.use_empty()) {
    R.B.SetInsertPoint(&Load);
    Load.replaceAllUsesWith(emitPart(Load, Offset));
  }
  Load.eraseFromParent();
}

void LoadReplacer::run() {
  SmallVector<Derived> Pointers{{&Variable, R.B.getInt64(0)}};
  // An offset may itself be read from the variable, so loads are followed when
  // they are replaced.
  SmallVector<std::pair<LoadInst *, WeakTrackingVH>> Loads;
  for (size_t At = 0; At < Pointers.size(); ++At) {
    auto [Pointer, Offset] = Pointers[At];
    for (User *Next : Pointer->users()) {
      if (auto *Load = dyn_cast<LoadInst>(Next))
        Loads.emplace_back(Load, Offset);
      else if (auto *Step = dyn_cast<GetElementPtrInst>(Next))
        Pointers.push_back({Step, offsetAfter(*Step, Offset)});
      else if (isa<AddrSpaceCastInst>(Next))
        Pointers.push_back({Next, Offset});
    }
  }
  for (auto &[Load, Offset] : reverse(Loads))
    replace(*Load, Offset);
  for (Derived Next : reverse(drop_begin(Pointers)))
    if (Next.Pointer->use_empty())
      cast<Instruction>(Next.Pointer)->eraseFromParent();
}

} // namespace

Error replaceBuiltinVariables(ReaderState &R) {
  if (R.Opts.getBuiltinFormat() == BuiltinFormat::Global)
    return Error::success();
  auto ReplacerOf = [&](GlobalVariable &Variable) {
    return LoadReplacer(R, Variable,
                        builtinOf(R.In, *R.BuiltinVariables.lookup(&Variable)));
  };
  SmallVector<GlobalVariable *> Escaped;
  for (GlobalVariable *Variable : make_first_range(R.BuiltinVariables)) {
    ReplacerOf(*Variable).run();
    Variable->removeDeadConstantUsers();
    if (!Variable->use_empty())
      Escaped.push_back(Variable);
  }
  if (Error E =
          replaceBuiltinAddresses(R, Escaped, [&](GlobalVariable &Variable) {
            return ReplacerOf(Variable).emitWhole();
          }))
    return E;
  for (auto [Variable, I] : R.BuiltinVariables) {
    if (Variable->use_empty()) {
      R.forget(I->result());
      Variable->eraseFromParent();
    } else {
      R.Diagnostics.warn(
          "the address of " + Variable->getName() +
          " leaves the module or Input storage, so it stays a variable");
    }
  }
  R.BuiltinVariables.clear();
  return Error::success();
}

} // namespace SPIRV
