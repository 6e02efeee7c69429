; SPIR-V's bool has logic only.
; RUN: %write %s > /dev/null
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @arithmetic
; CHECK-NEXT: [[SUM:%.*]] = xor <2 x i1> %a, %b
; CHECK-NEXT: [[PRODUCT:%.*]] = and <2 x i1> [[SUM]], %b
; CHECK-NEXT: ret <2 x i1> [[PRODUCT]]
define spir_func <2 x i1> @arithmetic(<2 x i1> %a, <2 x i1> %b) {
  %sum = add <2 x i1> %a, %b
  %product = mul <2 x i1> %sum, %b
  %quotient = udiv <2 x i1> %product, %a
  ret <2 x i1> %quotient
}

; True is -1, so it is less than false.
; CHECK-LABEL: @signed_order
; CHECK-NEXT: [[NOT:%.*]] = xor i1 %b, true
; CHECK-NEXT: and i1 [[NOT]], %a
define spir_func i1 @signed_order(i1 %a, i1 %b) {
  %less = icmp slt i1 %a, %b
  ret i1 %less
}

; CHECK-LABEL: @from_float
; CHECK-NEXT: [[BYTE:%.*]] = fptosi float %x to i8
; CHECK-NEXT: trunc i8 [[BYTE]] to i1
define spir_func i1 @from_float(float %x) {
  %b = fptosi float %x to i1
  ret i1 %b
}

; CHECK-LABEL: @as_index
; CHECK-NEXT: [[INDEX:%.*]] = sext i1 %b to i64
; CHECK-NEXT: getelementptr i32, ptr %p, i64 [[INDEX]]
define spir_func ptr @as_index(ptr %p, i1 %b) {
  %q = getelementptr i32, ptr %p, i1 %b
  ret ptr %q
}
