//===- NonSemantic.h - Recognizes non-semantic instructions ---------------===//

#ifndef SPIRV_NONSEMANTIC_H
#define SPIRV_NONSEMANTIC_H

#include "SPIRV/Entries.h"

namespace SPIRV {

/// Returns whether \p I is a line, or belongs to a debug or non-semantic set.
inline bool isNonSemantic(const SPIRVModule &M, const Inst &I) {
  if (const auto *Extended = llvm::dyn_cast<OpExtInst>(&I)) {
    InstructionSet Set = M.find<OpExtInstImport>(Extended->set())->set();
    return Set != InstructionSet::OpenCL && Set != InstructionSet::GLSL &&
           Set != InstructionSet::Other;
  }
  return I.opcode() == Op::Line || I.opcode() == Op::NoLine;
}

} // namespace SPIRV

#endif // SPIRV_NONSEMANTIC_H
