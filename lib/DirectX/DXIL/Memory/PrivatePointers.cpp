//===- PrivatePointers.cpp - Takes pointers out of private structs --------===//

#include "DirectX/DXIL/Memory/PrivatePointers.h"

#include "DirectX/DXIL/Memory/Reach.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV::DXIL {

/// The optimizer erases the type that bounds an index. This is whether \p R
/// starts in an array without pointers, which C does not let it leave.
static bool staysInPlainArray(const Reach &R, Type *Ty,
                              const DataLayout &Layout) {
  // Bytes are the exception, and a store of them could change a pointer.
  if (!R.Stride || !R.Ty || holdsPointer(R.Ty) ||
      (R.Writes && R.Ty->isIntegerTy(8)) || R.Fixed < 0)
    return false;
  APInt Offset(64, R.Fixed);
  while (!Ty->isArrayTy() || holdsPointer(Ty))
    if (!Layout.getGEPIndexForOffset(Ty, Offset))
      return false;
  return true;
}

static void separate(AllocaInst &Whole) {
  const DataLayout &Layout = Whole.getDataLayout();
  SmallVector<Reach> Reaches = findReaches(&Whole, Layout);
  MapVector<std::pair<int64_t, Type *>, SmallVector<Use *>> Places;
  for (const Reach &R : Reaches)
    if (!R.Stride && R.Ty && R.Ty->isPointerTy())
      Places[{R.Fixed, R.Ty}].push_back(R.Pointer);
  for (auto &[Place, Uses] : Places) {
    int64_t Begin = Place.first;
    Type *Ty = Place.second;
    int64_t End = Begin + int64_t(Layout.getTypeStoreSize(Ty));
    if (any_of(Reaches, [&](const Reach &R) {
          return (R.Stride || R.Fixed != Begin || R.Ty != Ty) &&
                 R.mayTouch(Begin, End) &&
                 !staysInPlainArray(R, Whole.getAllocatedType(), Layout);
        }))
      continue;
    auto *Own = new AllocaInst(Ty, Whole.getAddressSpace(), "",
                               Whole.getFunction()->front().begin());
    for (Use *U : Uses) {
      U->set(Own);
      setLoadStoreAlignment(U->getUser(), Own->getAlign());
    }
  }
}

void separatePrivatePointers(Function &Entry) {
  SmallVector<AllocaInst *> Variables;
  for (Instruction &I : instructions(Entry))
    if (auto *Variable = dyn_cast<AllocaInst>(&I))
      Variables.push_back(Variable);
  for (AllocaInst *Variable : Variables)
    separate(*Variable);
}

} // namespace SPIRV::DXIL
