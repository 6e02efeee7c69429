//===- HostValues.h - What the host gives a shader, and is told -----------===//
//
// NonSemantic.ClspvReflection describes the interface, so its instructions name
// the values here.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_SHADER_INTERFACE_HOSTVALUES_H
#define LOWERING_SHADER_INTERFACE_HOSTVALUES_H

#include "SPIRV/Grammar.h"

#include "llvm/IR/IRBuilder.h"

namespace SPIRV {

class BuiltinDeclarations;

/// A variable with this metadata stands for a value that the host gives. It has
/// the reflection instruction's number, and operands as described below.
inline constexpr llvm::StringLiteral HostValueKind = "spirv.host";

/// Returns a value that every kernel of the module may be given, in any
/// function. That is a global pointer for the kinds that name one, an i32 for
/// SpecConstantWorkDim, and otherwise a vector of three i32. \p Detail is the
/// operand that follows the offset and the size, if the instruction has one.
llvm::Value *readHostValue(llvm::IRBuilderBase &B, ReflectionOp Kind,
                           llvm::Metadata *Detail = nullptr);
/// Returns an i32 push constant that describes an argument of the kernel in
/// which \p B inserts.
llvm::Value *readArgumentProperty(llvm::IRBuilderBase &B, ReflectionOp Kind,
                                  unsigned Ordinal);

llvm::Value *readSpecConstant(llvm::IRBuilderBase &B,
                              BuiltinDeclarations &Builtins, Word SpecId,
                              Word Default);

/// Makes an uninitialized variable in one of ShaderSpace.
llvm::GlobalVariable *createShaderVariable(llvm::Module &M, llvm::Type *Ty,
                                           unsigned Space,
                                           const llvm::Twine &Name);
/// Gives \p Variable its descriptor set and binding.
void bindResource(llvm::GlobalVariable &Variable, Word Set, Word Binding);

/// This is an operand of a reflection instruction.
class Reflected {
public:
  Reflected(uint64_t Number) : Number(Number) {}
  Reflected(llvm::Metadata *Other) : Other(Other) {}
  Reflected(llvm::Function &Kernel)
      : Other(llvm::ConstantAsMetadata::get(&Kernel)) {}
  llvm::Metadata *get(llvm::LLVMContext &Context) const;

private:
  Word Number = 0;
  llvm::Metadata *Other = nullptr;
};

/// Adds an instruction to ShaderIR::Reflection.
void reflect(llvm::Module &M, ReflectionOp Kind,
             llvm::ArrayRef<Reflected> Operands);
/// The same for an argument. Its kernel and ordinal come before \p Operands,
/// and its name and type after them.
void reflectArgument(llvm::Argument &Parameter, ReflectionOp Kind,
                     llvm::ArrayRef<Reflected> Operands);

/// Returns the descriptor set of arguments, which follows that of the literal
/// samplers. An argument's binding is its ordinal.
Word argumentSetOf(const llvm::Module &M);

} // namespace SPIRV

#endif // LOWERING_SHADER_INTERFACE_HOSTVALUES_H
