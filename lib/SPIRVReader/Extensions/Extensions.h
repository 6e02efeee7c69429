//===- Extensions.h - Where extensions join the reader --------------------===//
//
// An extension that needs more than the generic path gets a file in this
// folder, and a case in Extensions.cpp for each place at which it acts.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVREADER_EXTENSIONS_EXTENSIONS_H
#define SPIRVREADER_EXTENSIONS_EXTENSIONS_H

#include "SPIRVReader/ReaderState.h"

namespace SPIRV {

using TypeReader = llvm::Expected<llvm::Type *> (*)(ReaderState &,
                                                    const Inst &);
/// Reads a typed instruction outside functions; see readConstant.
using ConstantReader = llvm::Expected<llvm::Constant *> (*)(ReaderState &,
                                                            const Inst &,
                                                            llvm::Type *);
/// Reads an instruction in a block; readResolved helps with its operands.
using InstReader = llvm::Expected<llvm::Value *> (*)(ReaderState &,
                                                     const Inst &);
using ModeReader = llvm::Error (*)(ReaderState &, const OpExecutionMode &,
                                   llvm::Function &);

/// Each is asked before the core, and returns null to leave \p I to it.
TypeReader findExtensionTypeReader(const ReaderState &R, const Inst &I);
ConstantReader findExtensionConstantReader(const ReaderState &R, const Inst &I);
InstReader findExtensionInstReader(const ReaderState &R, const Inst &I);
/// This quick test rules out most instructions, which are core ones.
inline bool mayBelongToExtension(const ReaderState &R, const Inst &I) {
  constexpr Word FirstOfExtensions = 4096;
  return Word(I.opcode()) >= FirstOfExtensions || I.opcode() == Op::ExtInst ||
         I.token().Class == InstClass::Conversion || R.HasCooperativeMatrices;
}
ModeReader findExtensionModeReader(const ReaderState &R,
                                   const OpExecutionMode &I);

/// \p Target is a function, a global variable, a parameter or a new
/// instruction.
llvm::Error applyExtensionDecoration(ReaderState &R, const OpDecorate &Decorate,
                                     llvm::Value &Target);

/// \p Made is the load, store or copy that has \p Access.
llvm::Error readExtensionMemoryOperands(ReaderState &R,
                                        const MaskOperand &Access,
                                        llvm::Instruction &Made);

/// Returns whether a declaration is translated only when an instruction uses
/// it.
bool isReadAtItsUses(const Inst &I);

/// Runs when all code and metadata have been read.
llvm::Error finishExtensions(ReaderState &R);

} // namespace SPIRV

#endif // SPIRVREADER_EXTENSIONS_EXTENSIONS_H
