; A shader's matrices pass through local memory that other code accesses in another type, and through a generic pointer.
; DEFINE: %{run} = %execute %t.spv transpose f16[128]=0,1,2,3,4,5,6,7,8 i32=1 --global 8 --local 8 | FileCheck %s
; RUN: %vulkan %s --spirv-target=vulkan1.3 --spirv-ext=+SPV_KHR_cooperative_matrix | FileCheck %s --check-prefix=NATIVE
; RUN: %{run}
; RUN: %vulkan %s | not grep CooperativeMatrix
; RUN: %{run}
; CHECK: arg0: 0 8 7 6 5 4 3 2 1 0 8 7 6 5 4 3 2 1 0 8

; NATIVE: Version: 1.6
; NATIVE: OpMemoryModel PhysicalStorageBuffer64 Vulkan
; NATIVE: OpCooperativeMatrixLoadKHR {{.*}} Aligned|NonPrivatePointer 4

; RUN: %vulkan %s --spirv-ext=+SPV_KHR_cooperative_matrix | grep "Version: 1.5"
; RUN: %{run}

target triple = "spir64"

%M = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 2)

@tile = internal addrspace(3) global [2 x [8 x <4 x i32>]] undef

define spir_kernel void @transpose(ptr addrspace(1) %data, i32 %one) !reqd_work_group_size !{i32 8, i32 1, i32 1} {
  %given = call spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dv4_iil(ptr addrspace(1) %data, i32 0, i64 1)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR.local(ptr addrspace(3) @tile, %M %given, i32 1, i32 8)
  call spir_func void @__spirv_ControlBarrier(i32 2, i32 2, i32 272)
  %row = call spir_func i64 @__spirv_BuiltInLocalInvocationId(i32 0)
  %from = getelementptr [8 x <4 x i32>], ptr addrspace(3) @tile, i64 0, i64 %row
  %to = getelementptr [8 x <4 x i32>], ptr addrspace(3) @tile, i32 %one, i64 %row
  %line = load <4 x i32>, ptr addrspace(3) %from
  store <4 x i32> %line, ptr addrspace(3) %to
  call spir_func void @__spirv_ControlBarrier(i32 2, i32 2, i32 272)
  %second = getelementptr i8, ptr addrspace(3) @tile, i64 128
  %local = addrspacecast ptr addrspace(3) %second to ptr addrspace(4)
  %global = addrspacecast ptr addrspace(1) %data to ptr addrspace(4)
  %is.one = icmp eq i32 %one, 1
  %either = select i1 %is.one, ptr addrspace(4) %local, ptr addrspace(4) %global
  %turned = call spir_func %M @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(4) %either, i32 0, i32 8)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %data, %M %turned, i32 0, i32 8)
  ret void
}

declare spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dv4_iil(ptr addrspace(1), i32, i64)
declare spir_func %M @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(4), i32, i32)
declare spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), %M, i32, i32)
declare spir_func void @__spirv_CooperativeMatrixStoreKHR.local(ptr addrspace(3), %M, i32, i32)
declare spir_func void @__spirv_ControlBarrier(i32, i32, i32)
declare spir_func i64 @__spirv_BuiltInLocalInvocationId(i32)
