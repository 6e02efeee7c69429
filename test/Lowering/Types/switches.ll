; RUN: %write %s > /dev/null
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @narrow
; CHECK: [[KEY:%.*]] = and i8 %x, 7
; CHECK: switch i8 [[KEY]], label %other [
; CHECK-NEXT: i8 7, label %found
define spir_func i32 @narrow(i8 %x) {
  %key = trunc i8 %x to i3
  switch i3 %key, label %other [i3 -1, label %found]
found:
  ret i32 1
other:
  ret i32 0
}

; CHECK-LABEL: @boolean
; CHECK: switch i8 {{.*}} [
; CHECK-NEXT: i8 1, label %found
define spir_func i32 @boolean(i1 %key) {
  switch i1 %key, label %other [i1 true, label %found]
found:
  ret i32 1
other:
  ret i32 0
}

; CHECK-LABEL: @wide
; CHECK: switch i32 {{.*}} [
; CHECK-NEXT: i32 1, label %found
; CHECK-NEXT: i32 2, label %found
define spir_func i32 @wide(i128 %key) {
  switch i128 %key, label %other [i128 5, label %found  i128 u0x10000000000000005, label %found]
found:
  ret i32 1
other:
  ret i32 0
}
