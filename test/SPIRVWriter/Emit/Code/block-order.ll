; Blocks follow their dominators and otherwise keep their order. Those that
; nothing reaches are left out, with their phi inputs.
; RUN: %write %s | FileCheck %s --implicit-check-not=%dead

target triple = "spir64"

; CHECK: %entry = OpLabel
; CHECK: %first = OpLabel
; CHECK: %second = OpLabel
; CHECK: %exit = OpLabel
; CHECK-NEXT: %r = OpPhi %uint %y %second{{$}}
define spir_func i32 @f(i32 %a) {
entry:
  br label %first
second:
  %y = add i32 %x, 2
  br label %exit
dead:
  br label %exit
first:
  %x = add i32 %a, 1
  br label %second
exit:
  %r = phi i32 [ %y, %second ], [ 0, %dead ]
  ret i32 %r
}
