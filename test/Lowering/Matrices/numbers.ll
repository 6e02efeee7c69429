; These are the components and roundings that random.test leaves out. The matrices span a work-group of two, which needs
; no sub-groups.
; RUN: sed -E 's/M<(\w+), ([0-9])>/target("spirv.CooperativeMatrixKHR", \1, 2, 2, 2, \2)/g' %s > %t.ll
; RUN: %write %t.ll | not grep -E "OpExtension|Capability Groups"

target triple = "spir64"

; Each sum is 2 * 10 * 6, and C is added with saturation: first as signed, and then as unsigned.
; RUN: %execute %t.spv saturate i8[8]=7,8,-128,-100 --global 2 --local 2 | FileCheck %s --check-prefix=SATURATE
; SATURATE: arg0: 127 127 -8 20 127 -128 -8 -1
define spir_kernel void @saturate(ptr addrspace(1) %data) !reqd_work_group_size !0 {
  %tens = call M<i8, 0> @__spirv_CompositeConstruct.a(i8 10)
  %sixes = call M<i8, 1> @__spirv_CompositeConstruct.b(i8 6)
  %c = call M<i8, 2> @__spirv_CooperativeMatrixLoadKHR.i8(ptr addrspace(1) %data, i32 0, i32 2)
  %signed = call M<i8, 2> @__spirv_CooperativeMatrixMulAddKHR.i8(M<i8, 0> %tens, M<i8, 1> %sixes, M<i8, 2> %c, i32 31)
  %unsigned = call M<i8, 2> @__spirv_CooperativeMatrixMulAddKHR.i8(M<i8, 0> %tens, M<i8, 1> %sixes, M<i8, 2> %c, i32 16)
  call void @__spirv_CooperativeMatrixStoreKHR.i8(ptr addrspace(1) %data, M<i8, 2> %signed, i32 0, i32 2)
  %rest = getelementptr i8, ptr addrspace(1) %data, i64 4
  call void @__spirv_CooperativeMatrixStoreKHR.i8(ptr addrspace(1) %rest, M<i8, 2> %unsigned, i32 0, i32 2)
  ret void
}

; RUN: %execute %t.spv round f32[]=-1.5,2.25,300,-300 i8[8] --global 2 --local 2 | FileCheck %s --check-prefix=ROUND
; ROUND: arg1: -1 3 127 -128 -68 65 121 -7
define spir_kernel void @round(ptr addrspace(1) %in, ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %floats = call M<float, 2> @__spirv_CooperativeMatrixLoadKHR.float(ptr addrspace(1) %in, i32 0, i32 2)
  %up = call M<i8, 2> @__spirv_ConvertFToS_Rchar_sat_rtp(M<float, 2> %floats)
  call void @__spirv_CooperativeMatrixStoreKHR.i8(ptr addrspace(1) %out, M<i8, 2> %up, i32 0, i32 2)
  %narrow = call M<bfloat, 2> @__spirv_FConvert(M<float, 2> %floats)
  %small = call M<i8, 2> @__builtin_spirv_ConvertBF16ToE4M3EXT(M<bfloat, 2> %narrow)
  %rest = getelementptr i8, ptr addrspace(1) %out, i64 4
  call void @__spirv_CooperativeMatrixStoreKHR.i8(ptr addrspace(1) %rest, M<i8, 2> %small, i32 0, i32 2)
  ret void
}

; As TF32, 1 + 2^-11 is 1. SYCL marks floats as signed, which means nothing. The sums with C are rounded to bfloat16.
; RUN: %execute %t.spv interpret x16[]=0x3f80,0x4380,0xc000,0x4400 --global 2 --local 2 | FileCheck %s --check-prefix=INTERPRET
; INTERPRET: arg0: 0x4501 0x4510 0x4500 0x4520
define spir_kernel void @interpret(ptr addrspace(1) %data) !reqd_work_group_size !0 {
  %a = call M<float, 0> @__spirv_CompositeConstruct.c(float 0x3FF0020000000000)
  %b = call M<float, 1> @__spirv_CompositeConstruct.d(float 1028.0)
  %c = call M<i16, 2> @__spirv_CooperativeMatrixLoadKHR.i16(ptr addrspace(1) %data, i32 0, i32 2)
  %d = call M<i16, 2> @__spirv_CooperativeMatrixMulAddKHR.tf32(M<float, 0> %a, M<float, 1> %b, M<i16, 2> %c, i32 419)
  call void @__spirv_CooperativeMatrixStoreKHR.i16(ptr addrspace(1) %data, M<i16, 2> %d, i32 0, i32 2)
  ret void
}

; Two work-items share each byte, and transpose the matrix in place.
; RUN: %execute %t.spv nibbles x8[]=0x21,0x43,0xee,0xff --global 2 --local 2 | FileCheck %s --check-prefix=NIBBLES
; NIBBLES: arg0: 0x62 0x84 0xee 0xff
define spir_kernel void @nibbles(ptr addrspace(1) %data) !reqd_work_group_size !0 {
  %m = call M<i4, 2> @__spirv_CooperativeMatrixLoadKHR.i4(ptr addrspace(1) %data, i32 0, i32 2)
  %twice = call M<i4, 2> @__spirv_IAdd(M<i4, 2> %m, M<i4, 2> %m)
  call void @__spirv_CooperativeMatrixStoreKHR.i4(ptr addrspace(1) %data, M<i4, 2> %twice, i32 1, i32 2)
  ret void
}

; The second work-item has the second column. An index need not be a constant.
; RUN: %execute %t.spv elements i8[]=1,2,3,4 i32=1 --global 2 --local 2 | FileCheck %s --check-prefix=ELEMENTS
; ELEMENTS: arg0: 3 4 9 9
define spir_kernel void @elements(ptr addrspace(1) %data, i32 %index) !reqd_work_group_size !0 {
  %m = call M<i8, 2> @__spirv_CooperativeMatrixLoadKHR.i8(ptr addrspace(1) %data, i32 0, i32 2)
  %last = call i8 @__spirv_VectorExtractDynamic(M<i8, 2> %m, i32 %index)
  %moved = call M<i8, 2> @__spirv_CompositeInsert(i8 %last, M<i8, 2> %m, i32 0)
  %nines = call M<i8, 2> @__spirv_VectorInsertDynamic(M<i8, 2> %moved, i8 9, i32 %index)
  call void @__spirv_CooperativeMatrixStoreKHR.i8(ptr addrspace(1) %data, M<i8, 2> %nines, i32 0, i32 2)
  ret void
}

declare M<i8, 0> @__spirv_CompositeConstruct.a(i8)
declare M<i8, 1> @__spirv_CompositeConstruct.b(i8)
declare M<float, 0> @__spirv_CompositeConstruct.c(float)
declare M<float, 1> @__spirv_CompositeConstruct.d(float)
declare M<i4, 2> @__spirv_CooperativeMatrixLoadKHR.i4(ptr addrspace(1), i32, i32)
declare M<i8, 2> @__spirv_CooperativeMatrixLoadKHR.i8(ptr addrspace(1), i32, i32)
declare M<i16, 2> @__spirv_CooperativeMatrixLoadKHR.i16(ptr addrspace(1), i32, i32)
declare M<float, 2> @__spirv_CooperativeMatrixLoadKHR.float(ptr addrspace(1), i32, i32)
declare void @__spirv_CooperativeMatrixStoreKHR.i4(ptr addrspace(1), M<i4, 2>, i32, i32)
declare void @__spirv_CooperativeMatrixStoreKHR.i8(ptr addrspace(1), M<i8, 2>, i32, i32)
declare void @__spirv_CooperativeMatrixStoreKHR.i16(ptr addrspace(1), M<i16, 2>, i32, i32)
declare M<i8, 2> @__spirv_CooperativeMatrixMulAddKHR.i8(M<i8, 0>, M<i8, 1>, M<i8, 2>, i32)
declare M<i16, 2> @__spirv_CooperativeMatrixMulAddKHR.tf32(M<float, 0>, M<float, 1>, M<i16, 2>, i32)
declare M<i8, 2> @__spirv_ConvertFToS_Rchar_sat_rtp(M<float, 2>)
declare M<bfloat, 2> @__spirv_FConvert(M<float, 2>)
declare M<i8, 2> @__builtin_spirv_ConvertBF16ToE4M3EXT(M<bfloat, 2>)
declare M<i4, 2> @__spirv_IAdd(M<i4, 2>, M<i4, 2>)
declare i8 @__spirv_VectorExtractDynamic(M<i8, 2>, i32)
declare M<i8, 2> @__spirv_CompositeInsert(i8, M<i8, 2>, i32)
declare M<i8, 2> @__spirv_VectorInsertDynamic(M<i8, 2>, i8, i32)

!0 = !{i32 2, i32 1, i32 1}
