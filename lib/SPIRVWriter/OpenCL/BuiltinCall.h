//===- BuiltinCall.h - Rewrites one call of an OpenCL C builtin -----------===//

#ifndef SPIRVWRITER_OPENCL_BUILTINCALL_H
#define SPIRVWRITER_OPENCL_BUILTINCALL_H

#include "Lowering/Reporter.h"
#include "Mapping/OpenCL/BuiltinTypes.h"
#include "SPIRV/Target.h"

namespace SPIRV {

/// What is known of a declaration that is a builtin.
struct KnownBuiltin {
  Overload Types;
  NameParts Name;
  /// Whether the gentype is unsigned, if the row depends on that. For a
  /// conversion, this is the sign of its operand.
  bool IsUnsigned = false;
  /// The pointee of a DataPointer, which only the mangled name tells.
  llvm::Type *Data = nullptr;

  const OpenCLBuiltin &row() const { return Types.row(); }
  Operation operation() const { return Types.code(IsUnsigned).operation(); }
};

/// A call that is being replaced. Its builder inserts before it.
class CallRewriter {
public:
  CallRewriter(llvm::CallInst &Call, BuiltinDeclarations &Declarations,
               const Target &Allowed, Reporter &Report);

  unsigned size() const { return Call.arg_size(); }
  llvm::Value *operator[](unsigned Index) const {
    return Call.getArgOperand(Index);
  }
  llvm::Type *resultType() const { return Call.getType(); }
  llvm::IntegerType *sizeType() const;

  template <typename Enum> llvm::Value *word(Enum Value) {
    return B.getInt32(Word(Value));
  }
  llvm::Value *emit(const Operation &What, llvm::Type *Result,
                    llvm::ArrayRef<TypedValue> Operands);
  /// Reports an error, and returns null.
  llvm::Value *fail(const llvm::Twine &Message);

  llvm::CallInst &Call;
  llvm::IRBuilder<> B;
  BuiltinDeclarations &Declarations;
  const Target &Allowed;

private:
  Reporter &Report;
};

/// A shape returns what stands for the call: its value, or any instruction if
/// it has none. It returns null, having emitted nothing, to leave the call.
using ShapeLowering = llvm::Value *(CallRewriter &Call,
                                    const KnownBuiltin &Builtin);

#define SHAPE(Name) ShapeLowering lower##Name;
#include "Mapping/OpenCL/BuiltinShapes.def"

/// The __spirv_ function that can take the place of \p F in every call, if the
/// arguments are the operands as they stand.
llvm::Function *declareOperation(const llvm::Function &F,
                                 const KnownBuiltin &Builtin,
                                 BuiltinDeclarations &Declarations);

/// Clears the function pointer in each block literal. SPIR-V names a block's
/// function in the instruction, and clang calls it directly.
void removeBlockInvokePointers(llvm::Module &M);

} // namespace SPIRV

#endif // SPIRVWRITER_OPENCL_BUILTINCALL_H
