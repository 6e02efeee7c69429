//===- Preamble.h - The memory model and the source language --------------===//

#ifndef SPIRVWRITER_EMIT_DECLARATIONS_PREAMBLE_H
#define SPIRVWRITER_EMIT_DECLARATIONS_PREAMBLE_H

namespace SPIRV {

class ModuleWriter;

void writePreamble(ModuleWriter &W);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_DECLARATIONS_PREAMBLE_H
