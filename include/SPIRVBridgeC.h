//===- SPIRVBridgeC.h - The C interface -----------------------------------===//
//
// In the style of llvm-c: a function that returns LLVMBool returns 0 on
// success. One that gives a message returns the exit status that llvm-spirv has
// for the error. Calls on different LLVMContexts may run at the same time.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVBRIDGEC_H
#define SPIRVBRIDGEC_H

#include "SPIRVBridgeBytes.h"

#include "llvm-c/ExternC.h"
#include "llvm-c/Types.h"

#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)
LLVM_C_EXTERN_C_BEGIN

/// Wherever options are read, null stands for the defaults.
typedef struct SPIRVBridgeOpaqueOptions *SPIRVBridgeOptionsRef;

/// How the reader spells builtins.
typedef enum {
  SPIRVBridgeBuiltinsOpenCL12,
  SPIRVBridgeBuiltinsOpenCL20,
  SPIRVBridgeBuiltinsFriendlyIR
} SPIRVBridgeBuiltins;

/// The interface that is to run a module.
typedef enum {
  SPIRVBridgeTargetOpenCL,
  SPIRVBridgeTargetVulkan12,
  SPIRVBridgeTargetVulkan13,
  SPIRVBridgeTargetVulkan14
} SPIRVBridgeTarget;

/// \p Message lasts until the handler returns.
typedef void (*SPIRVBridgeWarningHandler)(const char *Message, void *UserData);

typedef void (*SPIRVBridgeDiagnosticHandler)(
    const SPIRVBridgeDiagnostic *Diagnostic, void *UserData);

/// Options that allow SPIR-V up to \p Major.\p Minor and no extension. Null if
/// there is no such version. The defaults are those for 1.6.
SPIRVBridgeOptionsRef SPIRVBridgeCreateOptions(unsigned Major, unsigned Minor);
void SPIRVBridgeDisposeOptions(SPIRVBridgeOptionsRef Options);

/// Adds options of llvm-spirv, written as for SPIRVBridgeTranslate. A mode such
/// as -r only brings its defaults. After a failure, \p Options are unchanged,
/// and the caller passes \p *Message to LLVMDisposeMessage.
LLVMBool SPIRVBridgeSetFlags(SPIRVBridgeOptionsRef Options, const char *Flags,
                             char **Message);

/// Allows or forbids an extension. One that was forbidden stays so. Fails if
/// the name is unknown.
LLVMBool SPIRVBridgeAllowExtension(SPIRVBridgeOptionsRef Options,
                                   const char *Name, LLVMBool Allow);
/// Overrides earlier refusals.
void SPIRVBridgeAllowAllExtensions(SPIRVBridgeOptionsRef Options);

/// Writing: unknown intrinsics with this prefix become imports too.
void SPIRVBridgeAllowIntrinsics(SPIRVBridgeOptionsRef Options,
                                const char *Prefix);

/// Writing: address space 0 is any memory, as in C, Rust and Julia.
void SPIRVBridgeSetFlatPointers(SPIRVBridgeOptionsRef Options, LLVMBool Enable);
/// Writing: no other module is linked in later.
void SPIRVBridgeSetWholeProgram(SPIRVBridgeOptionsRef Options, LLVMBool Enable);

/// Writing: for Vulkan, the kernels of a whole program become compute shaders.
/// Fails if there is no such target.
LLVMBool SPIRVBridgeSetTarget(SPIRVBridgeOptionsRef Options,
                              SPIRVBridgeTarget Target);
/// Writing for Vulkan: the file of libclc's SPIR-V build.
void SPIRVBridgeSetMathLibrary(SPIRVBridgeOptionsRef Options, const char *Path);

/// Reading: only the functions that are named so, and what they reach.
void SPIRVBridgeAddFunctionToRead(SPIRVBridgeOptionsRef Options,
                                  const char *Name);
void SPIRVBridgeSetBuiltins(SPIRVBridgeOptionsRef Options,
                            SPIRVBridgeBuiltins Spelling);
/// Reading: the bit pattern of a specialization constant.
void SPIRVBridgeSetSpecConstant(SPIRVBridgeOptionsRef Options, uint32_t SpecId,
                                uint64_t Bits);
/// Without one, warnings go to the diagnostic handler of the LLVMContext.
void SPIRVBridgeSetWarningHandler(SPIRVBridgeOptionsRef Options,
                                  SPIRVBridgeWarningHandler Handler,
                                  void *UserData);
/// \p Handler gets each error and remark in parts, and each warning unless that
/// has a handler of its own. They last until it returns.
void SPIRVBridgeSetDiagnosticHandler(SPIRVBridgeOptionsRef Options,
                                     SPIRVBridgeDiagnosticHandler Handler,
                                     void *UserData);

/// Verifies \p M and writes it as SPIR-V, leaving it as it is. The caller
/// passes \p *Binary to LLVMDisposeMemoryBuffer or, after a failure,
/// \p *Message to LLVMDisposeMessage. The other is set to null. \p Message
/// may be null.
LLVMBool SPIRVBridgeWrite(LLVMModuleRef M, SPIRVBridgeOptionsRef Options,
                          LLVMMemoryBufferRef *Binary, char **Message);

/// Reads \p Size bytes, which may be any. The caller passes \p *M to
/// LLVMDisposeModule. \p Message is as above.
LLVMBool SPIRVBridgeRead(LLVMContextRef Context, const void *Bytes, size_t Size,
                         SPIRVBridgeOptionsRef Options, LLVMModuleRef *M,
                         char **Message);

/// Opens SPIR-V as LLVMGetBitcodeModuleInContext2 opens bitcode: a function is
/// read when it is linked or materialized. This takes \p Binary, even if it
/// fails. The warning handler must stay valid as long as the module.
LLVMBool SPIRVBridgeReadLazily(LLVMContextRef Context,
                               LLVMMemoryBufferRef Binary,
                               SPIRVBridgeOptionsRef Options, LLVMModuleRef *M,
                               char **Message);
/// Reads the body of \p Function, if it is still to be read, and of all that it
/// calls. After a failure the module is as it was.
LLVMBool SPIRVBridgeMaterialize(LLVMValueRef Function, char **Message);
/// Reads all that is left of \p M, and frees its binary. After a failure the
/// module can only be disposed of.
LLVMBool SPIRVBridgeMaterializeAll(LLVMModuleRef M, char **Message);

/// Describes what a host must give the kernels in \p Size bytes of SPIR-V, as
/// the JSON of SPIRVBridgeInterface.h. The caller passes \p *JSON to
/// LLVMDisposeMessage. \p Message is as above.
LLVMBool SPIRVBridgeDescribeInterface(const void *Bytes, size_t Size,
                                      char **JSON, char **Message);

/// One input of a link: \p Module if that is not null, and otherwise \p Size
/// bytes of SPIR-V. \p Name is for messages, and may be null.
typedef struct {
  const char *Name;
  const void *Bytes;
  size_t Size;
  LLVMModuleRef Module;
} SPIRVBridgeLinkInput;

/// Links \p Count inputs, leaving them as they are. Modules must be in
/// \p Context. In a library, symbols may stay undefined and weak ones stay
/// weak. The options are those for writing, and the results are as there.
LLVMBool SPIRVBridgeLink(LLVMContextRef Context,
                         const SPIRVBridgeLinkInput *Inputs, size_t Count,
                         SPIRVBridgeOptionsRef Options, LLVMBool CreateLibrary,
                         LLVMMemoryBufferRef *Binary, char **Message);

LLVM_C_EXTERN_C_END
#pragma GCC visibility pop

#endif // SPIRVBRIDGEC_H
