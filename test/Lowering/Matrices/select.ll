; OpSelect takes no matrix, so its friendly call becomes what LLVM's select does.
; RUN: %write %s --spirv-ext=+SPV_KHR_cooperative_matrix | not grep OpSelect
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv k f32[4]=9 i32=0 --global 2 --local 2 | FileCheck %s
; CHECK: arg0: 3 3 3 3

; RUN: sed 's/Select(i1 %%is.zero/Select(i32 %%n/; s/Select(i1,/Select(i32,/' %s | not llvm-spirv - -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WRONG
; WRONG: OpSelect on cooperative matrices: it takes a bool

target triple = "spir64"

%M = type target("spirv.CooperativeMatrixKHR", float, 2, 2, 2, 2)

define spir_kernel void @k(ptr addrspace(1) %out, i32 %n) !reqd_work_group_size !{i32 2, i32 1, i32 1} {
  %threes = call spir_func %M @__spirv_CompositeConstruct(float 3.0)
  %is.zero = icmp eq i32 %n, 0
  %chosen = call spir_func %M @__spirv_Select(i1 %is.zero, %M %threes, %M zeroinitializer)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %out, %M %chosen, i32 0, i32 2)
  ret void
}

declare spir_func %M @__spirv_CompositeConstruct(float)
declare spir_func %M @__spirv_Select(i1, %M, %M)
declare spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), %M, i32, i32)
