; RUN: %write %s > /dev/null
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

; Vectors stay as long as they can be, and no run of three is stored.
; CHECK-LABEL: @runs
; CHECK: fadd nnan <16 x float>
; CHECK-NEXT: fadd nnan <2 x float>
; CHECK-NEXT: fadd nnan float
; CHECK: store <16 x float> {{.*}}, align 128
; CHECK: store <2 x float> {{.*}}, align 64
; CHECK: store float {{.*}}, align 8
; CHECK-NEXT: ret void
define spir_func void @runs(ptr %p) {
  %v = load <19 x float>, ptr %p, align 128
  %twice = fadd nnan <19 x float> %v, %v
  store <19 x float> %twice, ptr %p, align 128
  ret void
}

; CHECK-LABEL: define spir_func float @one_lane(float %v)
; CHECK-NEXT: [[NEGATED:%.*]] = fneg float %v
; CHECK-NEXT: ret float [[NEGATED]]
define spir_func <1 x float> @one_lane(<1 x float> %v) {
  %negated = fneg <1 x float> %v
  ret <1 x float> %negated
}

; CHECK-LABEL: @bytes
; CHECK-COUNT-2: bitcast <4 x i32> {{.*}} to <16 x i8>
define spir_func void @bytes(ptr %p, <8 x i32> %v) {
  %bytes = bitcast <8 x i32> %v to <32 x i8>
  store <32 x i8> %bytes, ptr %p
  ret void
}

; CHECK-LABEL: @pointers
; CHECK: [[INDEX:%.*]] = extractelement <2 x i64> %indices, i32 1
; CHECK-NEXT: [[FIELD:%.*]] = getelementptr inbounds { i8, i32 }, ptr %p, i64 [[INDEX]], i32 1
; CHECK-NEXT: ret ptr [[FIELD]]
define spir_func ptr @pointers(ptr %p, <2 x i64> %indices) {
  %fields = getelementptr inbounds {i8, i32}, ptr %p, <2 x i64> %indices, <2 x i32> <i32 1, i32 1>
  %second = extractelement <2 x ptr> %fields, i32 1
  ret ptr %second
}
