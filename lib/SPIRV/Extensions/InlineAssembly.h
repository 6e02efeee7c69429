//===- InlineAssembly.h - SPV_INTEL_inline_assembly -----------------------===//

#ifndef SPIRV_EXTENSIONS_INLINEASSEMBLY_H
#define SPIRV_EXTENSIONS_INLINEASSEMBLY_H

#include "SPIRV/Builder.h"

namespace SPIRV {

struct OpAsm : Entry<Op::AsmINTEL> {
  Id signature() const { return operand(0); }
  llvm::StringRef code() const { return stringOperand(2); }
  llvm::StringRef constraints() const {
    return stringOperand(2 + wordsIn(code()));
  }
  /// The result is never shared, as each one may be decorated.
  static Id create(Builder &B, Id Type, Id Signature, llvm::StringRef Triple,
                   llvm::StringRef Code, llvm::StringRef Constraints) {
    Id Target = B.share(Op::AsmTargetINTEL, 0, {Triple});
    return B.declare(Op::AsmINTEL, Type,
                     {Signature, Target, Code, Constraints});
  }
};

struct OpAsmCall : Entry<Op::AsmCallINTEL> {
  Id assembly() const { return operand(0); }
  llvm::ArrayRef<Id> arguments() const { return operandsFrom(1); }
  static Id create(Builder &B, Id Type, Id Assembly,
                   llvm::ArrayRef<Id> Arguments) {
    return B.emit(Op::AsmCallINTEL, Type, {Assembly, Arguments});
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_INLINEASSEMBLY_H
