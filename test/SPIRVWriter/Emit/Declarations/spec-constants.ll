; RUN: %write %s | FileCheck %s
; RUN: %read %t.spv --spec-const "1:i32:40" | FileCheck %s --check-prefix=SET

; Equal defaults stay apart: the id is a constant's identity.
; CHECK-DAG: OpDecorate [[A:%.+]] SpecId 1
; CHECK-DAG: OpDecorate [[B:%.+]] SpecId 2
; CHECK: [[A]] = OpSpecConstant %uint 3
; CHECK: [[B]] = OpSpecConstant %uint 3
; CHECK: OpSpecConstantComposite %v2uint [[A]] [[B]]
; CHECK: OpTypeArray %float [[A]]

; SET: alloca [40 x float]
; SET: ret <2 x i32> <i32 40, i32 3>

target triple = "spir64"

declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare <2 x i32> @_Z29__spirv_SpecConstantCompositeii(i32, i32)

define spir_func <2 x i32> @f() {
  %a = call i32 @_Z20__spirv_SpecConstantii(i32 1, i32 3)
  %b = call i32 @_Z20__spirv_SpecConstantii(i32 2, i32 3)
  %both = call <2 x i32> @_Z29__spirv_SpecConstantCompositeii(i32 %a, i32 %b)
  %sized = alloca float, i32 %a
  ret <2 x i32> %both
}
