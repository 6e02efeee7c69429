; An emulation would compute another value than the decoration asks for.
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s

target triple = "spir64"

; CHECK: cannot round or saturate as decorated
; CHECK: at %saturated = trunc
define spir_func i4 @saturate(i32 %x) {
  %saturated = trunc i32 %x to i4, !spirv.Decorations !{!{i32 28}}
  ret i4 %saturated
}
