; A builtin's operand keeps its whole value, or the call is refused.
; RUN: split-file %s %t.in && cd %t.in
; RUN: not llvm-spirv literals.ll 2>&1 | FileCheck %s --check-prefix=LITERALS
; LITERALS: error: {{.*}}SpecConstant needs an id that fits in 32 bits
; LITERALS: error: {{.*}}ConstantSampler cannot be made from these arguments

; RUN: %write count.ll --spirv-ext=+SPV_KHR_untyped_pointers | FileCheck %s --check-prefix=COUNT
; COUNT: [[COUNT:%.*]] = OpUConvert %ulong
; COUNT: OpIMul %ulong [[COUNT]] %ulong_4

; RUN: %write address.ll --spirv-ext=+SPV_INTEL_function_pointers | FileCheck %s --check-prefix=ADDRESS
; ADDRESS: OpConstantFunctionPointerINTEL
; ADDRESS: OpPtrEqual

;--- literals.ll
target triple = "spir64"
declare spir_func i32 @_Z20__spirv_SpecConstantli(i64, i32)
declare spir_func target("spirv.Sampler") @_Z23__spirv_ConstantSamplerlll(i64, i64, i64)
define spir_func i32 @test() {
  %number = call spir_func i32 @_Z20__spirv_SpecConstantli(i64 4294967297, i32 7)
  %sampler = call spir_func target("spirv.Sampler") @_Z23__spirv_ConstantSamplerlll(i64 4294967297, i64 0, i64 0)
  ret i32 %number
}

;--- count.ll
target triple = "spir64"
declare spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Kft(ptr addrspace(1), i16)
define spir_kernel void @test(ptr addrspace(1) %data, i16 %count) {
  call spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Kft(ptr addrspace(1) %data, i16 %count)
  ret void
}

;--- address.ll
target triple = "spir64"
declare spir_func i1 @__spirv_PtrEqual(ptr, ptr)
define spir_func i1 @test(ptr %other) {
  %same = call spir_func i1 @__spirv_PtrEqual(ptr %other, ptr @test)
  ret i1 %same
}
