//===- InstructionRaiser.h - One instruction, and the shapes --------------===//

#ifndef SPIRVREADER_OPENCL_INSTRUCTIONRAISER_H
#define SPIRVREADER_OPENCL_INSTRUCTIONRAISER_H

#include "Mapping/OpenCL/BuiltinTypes.h"

namespace SPIRV {

/// An instruction that is being spelled in OpenCL C.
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
  /// Without its pointee, if it is a pointer.
  llvm::Type *resultType() const;
  llvm::IntegerType *sizeType() const;
  /// Nothing unless the operand is a 32-bit constant.
  std::optional<Word> constant(unsigned Index) const;
  /// Whether \p Count operands from \p First on are 32-bit integers.
  bool areInts(unsigned First, unsigned Count = 1) const;

  /// Calls a builtin that has the instruction's effects.
  llvm::CallInst *call(llvm::StringRef Name, llvm::StringRef Signature,
                       llvm::Type *Result, llvm::ArrayRef<TypedValue> Arguments,
                       bool IsMangled = true);
  /// The same for a row's pattern. Null if it has no words for \p Parts.
  llvm::CallInst *call(const OpenCLBuiltin &Row, const NameParts &Parts,
                       llvm::StringRef Signature, llvm::Type *Result,
                       llvm::ArrayRef<TypedValue> Arguments);

  /// A variable of the function that is being read.
  llvm::AllocaInst *createSlot(llvm::Type *Ty);
  llvm::Value *toGeneric(llvm::Value *Pointer);

  llvm::IRBuilderBase &B;
  BuiltinDeclarations &Declarations;
  const OperationCall &Call;
  const bool HasOpenCL20;
};

/// The call of \p Opcode, an image with a sampler, that \p V is. Null if it is
/// any other value.
llvm::CallInst *asImageWithSampler(llvm::Value *V, Op Opcode);

/// A shape returns the result as SPIR-V types it, or any instruction if there
/// is none. It returns null, having emitted nothing, if the row does not fit.
using ShapeRaising = llvm::Value *(InstructionRaiser &I,
                                   const OpenCLBuiltin &Row);

#define SHAPE(Name) ShapeRaising raise##Name;
#include "Mapping/OpenCL/BuiltinShapes.def"

} // namespace SPIRV

#endif // SPIRVREADER_OPENCL_INSTRUCTIONRAISER_H
