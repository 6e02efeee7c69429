//===- Editing.h - Changes to IR that several steps make ------------------===//

#ifndef IR_EDITING_H
#define IR_EDITING_H

#include "IR/Constants.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instructions.h"

namespace llvm {
class IRBuilderBase;
} // namespace llvm

namespace SPIRV {

/// \name Instructions
/// @{

/// Returns the wanted instructions, the last first. A step that splits a block
/// at each of them then moves every instruction only once.
llvm::SmallVector<llvm::Instruction *>
findBackwards(llvm::Function &F,
              llvm::function_ref<bool(const llvm::Instruction &)> IsWanted);

/// Erases \p I. Its users get \p Result, or poison if that is null.
void replace(llvm::Instruction &I, llvm::Value *Result);

/// Erases \p Call. \p Result gets its uses, its name, and its metadata if that
/// is a call too.
void replaceCall(llvm::CallInst &Call, llvm::Value *Result);

/// Adds an alloca at the top of the entry block.
llvm::AllocaInst *createLocal(llvm::Function &F, llvm::Type *Ty,
                              llvm::Align Alignment, const llvm::Twine &Name);

/// Makes the copy that byval implies, and returns a pointer of the same type.
llvm::Value *copyByValue(llvm::IRBuilderBase &B, llvm::Value *Pointer,
                         llvm::Type *Ty, llvm::MaybeAlign Alignment);

/// @}
/// \name Constants and variables
/// @{

/// Visits the instructions and globals that use \p Root, through any constants.
void forEachHolder(llvm::Constant &Root,
                   llvm::function_ref<void(llvm::User &)> Visit);

/// Makes a variable in \p Space that takes the name of \p Variable and has all
/// its properties but the initializer.
llvm::GlobalVariable *redeclareVariable(unsigned Space,
                                        llvm::GlobalVariable &Variable,
                                        llvm::Type *Ty);

/// @}
/// \name Functions and calls
/// @{

inline bool isKernel(const llvm::Function &F) {
  return F.getCallingConv() == llvm::CallingConv::SPIR_KERNEL;
}

/// Returns the calls of \p F that agree with its type.
llvm::SmallVector<llvm::CallInst *> directCalls(llvm::Function &F);

/// Adds every function that can reach one of \p Functions, and returns the
/// calls on the way.
llvm::SmallVector<llvm::CallInst *>
addCallers(llvm::SetVector<llvm::Function *> &Functions);

/// Declares a function that takes the name and properties of \p F.
llvm::Function *redeclareFunction(llvm::Function &F, llvm::FunctionType *Ty);

/// Makes the function of type \p Ty that \p Symbols is to replace \p F with.
/// Its parameters start like those of \p F. Calls are left for the caller to
/// correct.
llvm::Function *retype(llvm::Function &F, llvm::FunctionType *Ty,
                       SymbolReplacer &Symbols);

/// Moves the body of \p F, with its debug information, to a new internal
/// function that has the same parameters and then \p Extra.
llvm::Function *detachBody(llvm::Function &F, const llvm::Twine &Name,
                           llvm::ArrayRef<llvm::Type *> Extra = {});

/// Ends \p F, which has at most an open entry block, with a call of \p Callee
/// on its own arguments and then \p Extra.
void forwardTo(llvm::Function &F, llvm::Function &Callee,
               llvm::ArrayRef<llvm::Value *> Extra = {});

/// Makes a call with the convention and the parameter attributes of \p Callee.
llvm::CallInst *createCallOf(llvm::IRBuilderBase &B, llvm::Function &Callee,
                             llvm::ArrayRef<llvm::Value *> Arguments);

/// Emits a return of \p Result, which may be a call that returns void.
void returnResult(llvm::IRBuilderBase &B, llvm::Value *Result);

llvm::CallInst *redirectCall(llvm::CallInst &Call, llvm::Function &Callee,
                             llvm::ArrayRef<llvm::Value *> Arguments);

/// @}

} // namespace SPIRV

#endif // IR_EDITING_H
