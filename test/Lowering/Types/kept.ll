; The types of a builtin are part of its meaning, so they are refused and never changed.
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR
; CHECK: call spir_func i24 @__spirv_BitReverse(i24
; ERROR: error: {{.*}} needs the extension SPV_INTEL_arbitrary_precision_integers

; What an extension allows is left alone.
; RUN: llvm-spirv -s -S --spirv-ext=+SPV_INTEL_arbitrary_precision_integers %s -o - | FileCheck %s --check-prefix=ALLOWED
; ALLOWED: define spir_func i24 @f(i24 %x)
; ALLOWED-NEXT: add nsw i24 %x, 1

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

define spir_func i24 @f(i24 %x) {
  %next = add nsw i24 %x, 1
  %reversed = call spir_func i24 @__spirv_BitReverse(i24 %next)
  ret i24 %reversed
}

declare spir_func i24 @__spirv_BitReverse(i24)
