; A length that is computed from specialization constants follows them, and needs no extension.
; RUN: %write %s | not grep OpExtension
; RUN: %read %t.spv --spec-const="1:i32:6 2:i8:10" | FileCheck %s
; CHECK-DAG: alloca [6 x float]
; CHECK-DAG: alloca [61 x i16]
; CHECK-DAG: alloca [10 x i64]
target triple = "spir64"

declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare spir_func i8 @_Z20__spirv_SpecConstantic(i32, i8)
declare spir_func void @use(ptr)

define spir_kernel void @k() {
entry:
  %rows = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 1, i32 2)
  %wide = sext i32 %rows to i64
  %line = alloca float, i64 %wide
  call spir_func void @use(ptr %line)
  br label %later
later:
  %narrow = call spir_func i8 @_Z20__spirv_SpecConstantic(i32 2, i8 3)
  %columns = zext i8 %narrow to i64
  %area = mul i64 %wide, %columns
  %padded = add i64 %area, 1
  %tile = alloca i16, i64 %padded
  call spir_func void @use(ptr %tile)
  %taller = icmp ugt i64 %wide, %columns
  %longest = select i1 %taller, i64 %wide, i64 %columns
  %edge = alloca i64, i64 %longest
  call spir_func void @use(ptr %edge)
  ret void
}
