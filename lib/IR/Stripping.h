//===- Stripping.h - Removes debug information from a module --------------===//

#ifndef IR_STRIPPING_H
#define IR_STRIPPING_H

namespace llvm {
class Module;
} // namespace llvm

namespace SPIRV {

/// This is like LLVM's StripDebugInfo, but also removes the module flags that
/// name compile units, through which the verifier would still reach it all.
bool stripDebugInfoAndFlags(llvm::Module &M);

} // namespace SPIRV

#endif // IR_STRIPPING_H
