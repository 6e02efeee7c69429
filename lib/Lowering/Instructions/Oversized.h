//===- Oversized.h - More operands than an instruction holds --------------===//

#ifndef LOWERING_INSTRUCTIONS_OVERSIZED_H
#define LOWERING_INSTRUCTIONS_OVERSIZED_H

#include "Lowering/Steps.h"

namespace SPIRV {

bool isWidePhi(const llvm::Instruction &I);
void splitWidePhis(llvm::Function &F, StepContext Context);

void splitLongTables(llvm::Module &M);

} // namespace SPIRV

#endif // LOWERING_INSTRUCTIONS_OVERSIZED_H
