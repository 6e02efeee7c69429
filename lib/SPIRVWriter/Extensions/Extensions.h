//===- Extensions.h - Where the core calls extensions ---------------------===//
//
// An extension with behaviour has a file in this folder, and its functions
// here.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVWRITER_EXTENSIONS_EXTENSIONS_H
#define SPIRVWRITER_EXTENSIONS_EXTENSIONS_H

#include "SPIRV/Entries.h"

namespace llvm {
class AllocaInst;
class CallInst;
class Function;
class GlobalVariable;
class Instruction;
class Module;
class TargetExtType;
class Type;
} // namespace llvm

namespace SPIRV {

class FunctionWriter;
class ModuleWriter;
class Reporter;
class Target;
struct FormatConversion;

// SPV_INTEL_function_pointers
Id writeFunctionPointer(ModuleWriter &W, const llvm::Function &F);
Id writeIndirectCall(FunctionWriter &F, const llvm::CallInst &Call);
void writeIndirectReference(ModuleWriter &W, const llvm::Function &F,
                            Id Result);
/// Returns true for a list of constructors or destructors in device memory. A
/// runtime calls those itself, so the list is written as a variable.
bool isTableOfStructors(const ModuleWriter &W,
                        const llvm::GlobalVariable &List);

// SPV_INTEL_function_variants
/// Returns nothing unless \p Opcode belongs to the extension.
std::optional<Id> writeVariantCall(FunctionWriter &F,
                                   const llvm::CallInst &Call, Op Opcode);

// SPV_EXT_float8, SPV_EXT_ocp_microscaling_types, SPV_INTEL_float4,
// SPV_INTEL_fp_conversions and SPV_INTEL_int4
Id writeFormatConversion(FunctionWriter &F, const llvm::CallInst &Call,
                         const FormatConversion &Does);

// SPV_INTEL_fp_max_error
void writeMaxError(ModuleWriter &W, const llvm::Instruction &I, Id Result);

// SPV_INTEL_inline_assembly
Id writeAssemblyCall(FunctionWriter &F, const llvm::CallInst &Call);

// SPV_INTEL_masked_gather_scatter
Id writeMaskedAccess(FunctionWriter &F, const llvm::CallInst &Call);

// SPV_INTEL_memory_access_aliasing
/// A scope that llvm.experimental.noalias.scope.decl declares in a loop, or in
/// a callee, holds for one iteration or call only (LangRef). SPIR-V cannot
/// express that, so such a function loses its scopes.
void dropTransientAliasScopes(llvm::Module &M, const Target &Allowed);
void addAliasOperands(ModuleWriter &W, const llvm::Instruction &I,
                      MaskOperand &Access);
void writeAliasDecorations(ModuleWriter &W, const llvm::Instruction &Call,
                           Id Result);

// SPV_INTEL_variable_length_array
Id writeVariableLengthArray(FunctionWriter &F, const llvm::AllocaInst &Slot);
/// Writes llvm.stacksave or llvm.stackrestore.
Id writeStackMark(FunctionWriter &F, const llvm::CallInst &Call);

// SPV_KHR_abort
/// Returns true if \p I, which may be null, and the unreachable after it become
/// one OpAbortKHR.
bool isAbort(const llvm::Instruction *I);
void writeAbort(FunctionWriter &F, const llvm::CallInst &Call);

// SPV_INTEL_fpga_cluster_attributes
void writeClusterAttributes(ModuleWriter &W, const llvm::Function &F,
                            Id Result);

// SPV_KHR_non_semantic_info
/// This must run after all functions and variables are written.
void writeAuxData(ModuleWriter &W);

// SPV_INTEL_cache_controls
/// A cache control decorates a pointer and not an access, so each operand that
/// has one gets a pointer of its own.
void isolateCachedPointers(llvm::Module &M, const Target &Allowed,
                           Reporter &Report);

// The FPGA extensions for attributes, and SPV_INTEL_runtime_aligned
void writeFPGAAttributes(ModuleWriter &W, const llvm::GlobalVariable &Variable,
                         Id Result);
void writeFPGAAttributes(ModuleWriter &W, const llvm::Function &F, Id Result,
                         llvm::ArrayRef<Id> Parameters);
void writeKernelInterface(ModuleWriter &W, const llvm::Function &Kernel,
                          Id Result);

// SPV_INTEL_maximum_registers
void writeRegisterLimit(ModuleWriter &W, const llvm::Function &Kernel,
                        Id Result);

// SPV_INTEL_vector_compute
/// Returns true if \p M has explicit SIMD code.
bool isVectorCompute(const llvm::Module &M);
/// Creates the variable for a global in address space 0.
Id createPrivateVariable(ModuleWriter &W, Id Held, Id Initializer);
void writeVectorCompute(ModuleWriter &W, const llvm::GlobalVariable &Variable,
                        Id Result);
void writeVectorCompute(ModuleWriter &W, const llvm::Function &F, Id Result,
                        llvm::ArrayRef<Id> Parameters);

// SPV_KHR_float_controls2
bool choosesFloatControls2(const llvm::Module &M, const Target &Allowed);
/// Gives \p Made the fast-math flags of \p I.
void writeFloatControls2(ModuleWriter &W, const llvm::Instruction &I,
                         const Inst &Made);
/// Turns the modes that forbid fast math into defaults that allow none.
void replaceDeprecatedModes(ModuleWriter &W);

// SPV_KHR_untyped_pointers
/// Counts in bytes, so that the pointer needs no cast to a typed one. Returns
/// false where \p Parameters, from the mangled name, give no pointee.
bool writeUntypedPrefetch(FunctionWriter &F, const llvm::CallInst &Call,
                          llvm::ArrayRef<llvm::Type *> Parameters);

// SPV_KHR_cooperative_matrix
Id writeCooperativeMatrixType(ModuleWriter &W, const llvm::TargetExtType &Ty);
/// Writes the address of a component. Returns nothing unless \p Call, an access
/// chain, leads into a matrix.
std::optional<Id> writeMatrixAddress(FunctionWriter &F,
                                     const llvm::CallInst &Call);
void checkCooperativeMatrices(ModuleWriter &W,
                              llvm::ArrayRef<const Inst *> Written);

} // namespace SPIRV

#endif // SPIRVWRITER_EXTENSIONS_EXTENSIONS_H
