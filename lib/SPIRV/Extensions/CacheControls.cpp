//===- CacheControls.cpp - SPV_INTEL_cache_controls -----------------------===//

#include "SPIRV/Extensions/CacheControls.h"

using namespace llvm;

namespace SPIRV {

static bool isCached(StorageClass Storage, Decoration Kind) {
  if (Storage == StorageClass::UniformConstant)
    return Kind == Decoration::CacheControlLoadINTEL;
  return is_contained({StorageClass::Function, StorageClass::CrossWorkgroup,
                       StorageClass::Generic},
                      Storage);
}

void CacheControlDecoration::create(Builder &B, Id Pointer, Decoration Kind,
                                    Word Level, Word Control) {
  const auto *Type = B.module().findTypeOf<OpTypePointer>(Pointer);
  if (!Type || !isCached(Type->storage(), Kind))
    return;
  for (const Inst *I : B.module().annotationsOf(Pointer))
    if (const auto *Old = dyn_cast<CacheControlDecoration>(I);
        Old && Old->kind() == Kind && Old->level() == Level)
      return;
  OpDecorate::create(B, Pointer, Kind, {Level, Control});
}

void CacheControlDecoration::copy(Builder &B, Id From, Id To) {
  // A new decoration may move the lists of all ids.
  for (const Inst *I : to_vector(B.module().annotationsOf(From)))
    if (const auto *Old = dyn_cast<CacheControlDecoration>(I))
      create(B, To, Old->kind(), Old->level(), Old->control());
}

} // namespace SPIRV
