; The host passes the struct's bytes, and not a buffer.
; RUN: %write %s | FileCheck %s
; RUN: %execute %t.spv second i32=3,4 i32[1] | FileCheck %s --check-prefix=RESULT
; CHECK: OpDecorate %pair FuncParamAttr ByVal
; RESULT: arg1: 4

target triple = "spirv64-amd-amdhsa"

define spir_kernel void @second(ptr addrspace(2) byref({ i32, i32 }) %pair, ptr addrspace(1) %out) {
  %member = getelementptr i8, ptr addrspace(2) %pair, i64 4
  %flat = addrspacecast ptr addrspace(2) %member to ptr addrspace(4)
  %value = load i32, ptr addrspace(4) %flat
  store i32 %value, ptr addrspace(1) %out
  ret void
}
