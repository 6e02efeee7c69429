; A builtin global may be read in any way that the optimizer likes.
; RUN: %write %s | FileCheck %s --check-prefix=ONE
; RUN: %execute %t.spv sizes u64[4] --global 2,3,4 | FileCheck %s

; ONE: BuiltIn GlobalSize
; ONE-NOT: BuiltIn GlobalSize
; CHECK: arg0: 2 4 3 3

target triple = "spir64"

@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>, align 32
declare spir_func i64 @_Z25__spirv_BuiltInGlobalSizei(i32)

define spir_kernel void @sizes(ptr addrspace(1) %out) {
  %x = load i64, ptr addrspace(4) addrspacecast (ptr addrspace(1) @__spirv_BuiltInGlobalSize to ptr addrspace(4))
  %z = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInGlobalSize, i64 16)
  %low = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInGlobalSize, i64 8)
  %narrowed = zext i32 %low to i64
  %called = call spir_func i64 @_Z25__spirv_BuiltInGlobalSizei(i32 1)
  %v0 = insertelement <4 x i64> poison, i64 %x, i32 0
  %v1 = insertelement <4 x i64> %v0, i64 %z, i32 1
  %v2 = insertelement <4 x i64> %v1, i64 %narrowed, i32 2
  %v3 = insertelement <4 x i64> %v2, i64 %called, i32 3
  store <4 x i64> %v3, ptr addrspace(1) %out
  ret void
}
