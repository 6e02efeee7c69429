//===- PackedLanes.cpp - Pointers to lanes of less than a byte ------------===//
//
// An access chain may reach one component of a vector of bools. LLVM packs such
// a vector into bits (LangRef, "Vector Type"), whereas a getelementptr counts
// bytes.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Code/PackedLanes.h"

#include "Mapping/AddressSpaces.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

static Error unsupported(const Instruction &At, const Twine &Why) {
  return amend(
      makeError(ErrorCode::InvalidInstruction,
                "LLVM packs vectors of bools and of narrow integers, so " +
                    Why),
      [&](Diagnostic &Problem) {
        Problem.Symbol = At.getFunction()->getName();
      });
}

bool addressesPackedLane(const Instruction &I) {
  const auto *Step = dyn_cast<GetElementPtrInst>(&I);
  if (!Step || Step->getNumIndices() < 2)
    return false;
  SmallVector<Value *, 4> Indices(drop_end(Step->indices()));
  return hasPackedLanes(
      GetElementPtrInst::getIndexedType(Step->getSourceElementType(), Indices));
}

static Error replaceAccesses(GetElementPtrInst &Step) {
  SmallVector<Value *, 4> Indices(Step.indices());
  Value *Lane = Indices.pop_back_val();
  Type *Source = Step.getSourceElementType();
  Type *Vector = GetElementPtrInst::getIndexedType(Source, Indices);

  IRBuilder<> B(&Step);
  Value *Whole = B.CreateGEP(Source, Step.getPointerOperand(), Indices, "",
                             Step.getNoWrapFlags());
  for (User *Next : make_early_inc_range(Step.users())) {
    auto *Load = dyn_cast<LoadInst>(Next);
    auto *Store = dyn_cast<StoreInst>(Next);
    auto *Access = cast<Instruction>(Next);
    if ((!Load && !Store) ||
        getLoadStoreType(Access) != Vector->getScalarType())
      return unsupported(
          Step,
          "a pointer to one component can only be used to load or store it");
    if (Store && Step.getAddressSpace() != AddressSpace::Private)
      return unsupported(Step, "a store to one component in shared memory "
                               "could undo another work-item's");
    B.SetInsertPoint(Access);
    Align Alignment = getLoadStoreAlignment(Access);
    Value *Lanes =
        B.CreateAlignedLoad(Vector, Whole, Alignment, Access->isVolatile());
    if (Load) {
      Load->replaceAllUsesWith(B.CreateExtractElement(Lanes, Lane));
    } else {
      // The other lanes may not be set yet, and share their byte with this one.
      Lanes = B.CreateInsertElement(B.CreateFreeze(Lanes),
                                    Store->getValueOperand(), Lane);
      B.CreateAlignedStore(Lanes, Whole, Alignment, Store->isVolatile());
    }
    Access->eraseFromParent();
  }
  Step.eraseFromParent();
  return Error::success();
}

Error accessPackedLanes(ReaderState &R) {
  if (!R.HasPackedLanes)
    return Error::success();
  SmallVector<GetElementPtrInst *> Steps;
  for (Function &F : R.Out)
    for (Instruction &I : instructions(F))
      if (addressesPackedLane(I))
        Steps.push_back(cast<GetElementPtrInst>(&I));
  for (GetElementPtrInst *Step : Steps)
    if (Error E = replaceAccesses(*Step))
      return E;
  return Error::success();
}

} // namespace SPIRV
