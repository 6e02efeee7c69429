; An optimizer changes the IR, and leaves the reader's lists as they are.
; RUN: %write %s | FileCheck %s --implicit-check-not=NoSignedWrap --implicit-check-not=NoAlias
; CHECK: OpIAdd

target triple = "spir64"

define spir_func i32 @lostItsFirstParameter(ptr %p) !spirv.ParameterDecorations !{!0, !{}} {
  %n = load i32, ptr %p
  %wraps = add i32 %n, 1, !spirv.Decorations !{!{i32 4469}}
  ret i32 %wraps
}

!0 = !{!{i32 38, i32 4}}
