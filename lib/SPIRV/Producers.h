//===- Producers.h - Identifies the tool that wrote a module --------------===//

#ifndef SPIRV_PRODUCERS_H
#define SPIRV_PRODUCERS_H

#include "SPIRV/Module.h"

namespace SPIRV {

inline bool isFromKhronosTranslator(const SPIRVModule &M) {
  return M.Generator >> 16 == 6;
}

} // namespace SPIRV

#endif // SPIRV_PRODUCERS_H
