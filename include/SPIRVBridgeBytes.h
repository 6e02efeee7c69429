//===- SPIRVBridgeBytes.h - llvm-spirv as one C function ------------------===//
//
// This has no type of LLVM, so any language can call it through its foreign
// function interface. Calls may run at the same time.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVBRIDGEBYTES_H
#define SPIRVBRIDGEBYTES_H

#include <stddef.h>

#pragma GCC visibility push(default)
#ifdef __cplusplus
extern "C" {
#endif

enum { SPIRVBridgeRemark, SPIRVBridgeWarning, SPIRVBridgeError };

/// One message. What is not known about it is empty or zero, and never null.
typedef struct {
  /// One of the three above.
  int Severity;
  /// For an error, the exit status that llvm-spirv gives it.
  int Code;
  /// All of the rest, as llvm-spirv prints it.
  const char *Text;
  const char *Message;
  /// The option that would help.
  const char *Flag;
  /// The function or global at fault, and the instruction.
  const char *Symbol, *Instruction;
  const char *File;
  unsigned Line, Column;
  /// Where the instruction starts in SPIR-V input.
  size_t WordOffset;
} SPIRVBridgeDiagnostic;

typedef struct {
  /// The exit status of llvm-spirv, which is 0 on success.
  int Status;
  /// The output, which a null byte follows. It is empty after a failure.
  const char *Bytes;
  size_t Size;
  /// The Text of each diagnostic, with a line break after it.
  const char *Log;
  const SPIRVBridgeDiagnostic *Diagnostics;
  size_t DiagnosticCount;
} SPIRVBridgeResult;

/// Does to \p Size bytes what llvm-spirv does to a file. \p Options are the
/// tool's, separated and quoted as in a shell, or null. With --link they may
/// name more input files. -o, --validate and --spirv-tools-dis are refused.
/// The result is never null, and owns all that it points to.
SPIRVBridgeResult *SPIRVBridgeTranslate(const void *Bytes, size_t Size,
                                        const char *Options);
void SPIRVBridgeDisposeResult(SPIRVBridgeResult *Result);

#ifdef __cplusplus
}
#endif
#pragma GCC visibility pop

#endif // SPIRVBRIDGEBYTES_H
