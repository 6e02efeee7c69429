; An odd width is promoted, wraps at its own width, and loses flags that spoke of that width.
; RUN: %write %s > /dev/null
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: define spir_func i32 @add(i32 %a, i32 %b)
; CHECK: [[SUM:%.*]] = add i32
; CHECK-NEXT: [[WRAPPED:%.*]] = and i32 [[SUM]], 16777215
; CHECK-NEXT: ret i32 [[WRAPPED]]
define spir_func signext i24 @add(i24 signext %a, i24 range(i24 1, 9) %b) {
  %sum = add nsw nuw i24 %a, %b
  ret i24 %sum
}

; No byte past the seventh is touched.
; CHECK-LABEL: @store
; CHECK: store volatile i32 {{.*}}, ptr %p, align 8
; CHECK: [[FOUR:%.*]] = getelementptr inbounds i8, ptr %p, i64 4
; CHECK: store volatile i16 {{.*}}, ptr [[FOUR]], align 4
; CHECK: [[SIX:%.*]] = getelementptr inbounds i8, ptr %p, i64 6
; CHECK: store volatile i8 {{.*}}, ptr [[SIX]], align 2
; CHECK-NEXT: ret void
define spir_func void @store(ptr %p, i56 %x) {
  store volatile i56 %x, ptr %p, align 8
  ret void
}
