//===- Oversized.h - More operands than an instruction holds --------------===//

#ifndef SPIRVWRITER_LEGALIZE_OVERSIZED_H
#define SPIRVWRITER_LEGALIZE_OVERSIZED_H

#include "SPIRVWriter/Legalize/Steps.h"

namespace SPIRV {

bool isWidePhi(const llvm::Instruction &I);
void splitWidePhis(llvm::Function &F, StepContext Context);

void splitLongTables(llvm::Module &M);

} // namespace SPIRV

#endif // SPIRVWRITER_LEGALIZE_OVERSIZED_H
