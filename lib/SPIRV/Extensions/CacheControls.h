//===- CacheControls.h - SPV_INTEL_cache_controls -------------------------===//

#ifndef SPIRV_EXTENSIONS_CACHECONTROLS_H
#define SPIRV_EXTENSIONS_CACHECONTROLS_H

#include "SPIRV/Entries.h"

namespace SPIRV {

/// This says how the loads, or the stores, through one pointer use one cache
/// level.
struct CacheControlDecoration : OpDecorate {
  static bool covers(Decoration Kind) {
    return Kind == Decoration::CacheControlLoadINTEL ||
           Kind == Decoration::CacheControlStoreINTEL;
  }
  static bool classof(const Inst *I) {
    return OpDecorate::classof(I) && covers(Decoration(I->operand(1)));
  }
  Word level() const { return operand(2); }
  Word control() const { return operand(3); }

  /// Does nothing for memory without caches, or for a level that has a control.
  static void create(Builder &B, Id Pointer, Decoration Kind, Word Level,
                     Word Control);
  /// A cache control applies to one id, so a pointer cast needs a copy.
  static void copy(Builder &B, Id From, Id To);
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_CACHECONTROLS_H
