//===- InstructionRaiser.h - Helpers for emitting OpenCL C calls ----------===//

#ifndef SPIRVREADER_OPENCL_INSTRUCTIONRAISER_H
#define SPIRVREADER_OPENCL_INSTRUCTIONRAISER_H

#include "Mapping/OpenCL/BuiltinTypes.h"

namespace SPIRV {

/// This class translates one instruction to OpenCL C builtins.
class InstructionRaiser {
public:
  InstructionRaiser(llvm::IRBuilderBase &B, BuiltinDeclarations &Declarations,
                    const OperationCall &Call, bool HasOpenCL20)
      : B(B), Declarations(Declarations), Call(Call), HasOpenCL20(HasOpenCL20) {
  }

  Op opcode() const { return Call.What.Opcode; }
  unsigned size() const { return Call.Arguments.size(); }
  llvm::Value *operator[](unsigned Index) const {
    return Call.Arguments[Index].V;
  }
  /// Returns the result's type, which is opaque if it is a pointer.
  llvm::Type *resultType() const;
  llvm::IntegerType *sizeType() const;
  /// Returns nothing unless the operand is a 32-bit constant.
  std::optional<Word> constant(unsigned Index) const;
  /// Returns whether \p Count operands from \p First on are 32-bit integers.
  bool areInts(unsigned First, unsigned Count = 1) const;

  /// Calls a builtin that has the instruction's effects.
  llvm::CallInst *call(llvm::StringRef Name, llvm::StringRef Signature,
                       llvm::Type *Result, llvm::ArrayRef<TypedValue> Arguments,
                       bool IsMangled = true);
  /// Calls the builtin of \p Row. Returns null if it has no name for \p Parts.
  llvm::CallInst *call(const OpenCLBuiltin &Row, const NameParts &Parts,
                       llvm::StringRef Signature, llvm::Type *Result,
                       llvm::ArrayRef<TypedValue> Arguments);

  /// Allocates a variable in the function that is being read.
  llvm::AllocaInst *createSlot(llvm::Type *Ty);
  llvm::Value *toGeneric(llvm::Value *Pointer);

  llvm::IRBuilderBase &B;
  BuiltinDeclarations &Declarations;
  const OperationCall &Call;
  const bool HasOpenCL20;
};

/// Returns \p V if it is a call of \p Opcode, which pairs an image with a
/// sampler, and otherwise null.
llvm::CallInst *asImageWithSampler(llvm::Value *V, Op Opcode);

/// Handles one shape of builtin. Returns the result in its SPIR-V type, or any
/// instruction for void. If \p Row does not fit, emits nothing and gives null.
using ShapeRaising = llvm::Value *(InstructionRaiser &I,
                                   const OpenCLBuiltin &Row);

#define SHAPE(Name) ShapeRaising raise##Name;
#include "Mapping/OpenCL/BuiltinShapes.def"

} // namespace SPIRV

#endif // SPIRVREADER_OPENCL_INSTRUCTIONRAISER_H
