//===- NonSemantic.h - Recognizes non-semantic instructions ---------------===//

#ifndef SPIRVREADER_DECLARATIONS_NONSEMANTIC_H
#define SPIRVREADER_DECLARATIONS_NONSEMANTIC_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

/// Whether \p I is a line, or belongs to a debug or non-semantic set.
inline bool isNonSemantic(const ReaderState &R, const Inst &I) {
  if (const auto *Extended = llvm::dyn_cast<OpExtInst>(&I)) {
    InstructionSet Set = R.In.find<OpExtInstImport>(Extended->set())->set();
    return Set != InstructionSet::OpenCL && Set != InstructionSet::Other;
  }
  return I.opcode() == Op::Line || I.opcode() == Op::NoLine;
}

} // namespace SPIRV

#endif // SPIRVREADER_DECLARATIONS_NONSEMANTIC_H
