; A product reads its factors from memory, so no work-item may store the result there while another still computes.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv chosen f32[256]=1 f32[1] i32=0 --global 64 --local 64 | FileCheck %s
; RUN: %execute %t.spv hidden f32[256]=1 i64=0 --global 64 --local 64 | FileCheck %s
; CHECK: arg0:{{( 16)+$}}

; A sub-group meets only for an object that is known to be the same.
; RUN: sed 's/float, 2,/float, 3,/' %s | llvm-spirv -s -S - -o - | FileCheck %s --check-prefix=SUB
; SUB-LABEL: define {{.*}} @chosen(
; SUB-COUNT-2: call {{.*}}ControlBarrier
; SUB-NOT: call {{.*}}ControlBarrier

target triple = "spir64"

%A = type target("spirv.CooperativeMatrixKHR", float, 2, 16, 16, 0)
%B = type target("spirv.CooperativeMatrixKHR", float, 2, 16, 16, 1)
%C = type target("spirv.CooperativeMatrixKHR", float, 2, 16, 16, 2)

define spir_kernel void @chosen(ptr addrspace(1) %data, ptr addrspace(1) %other, i32 %n) !reqd_work_group_size !0 {
  %a = call spir_func %A @__spirv_CooperativeMatrixLoadKHR.a(ptr addrspace(1) %data, i32 0, i32 16)
  %b = call spir_func %B @__spirv_CooperativeMatrixLoadKHR.b(ptr addrspace(1) %data, i32 0, i32 16)
  %product = call spir_func %C @__spirv_CooperativeMatrixMulAddKHR(%A %a, %B %b, %C zeroinitializer)
  %is.zero = icmp eq i32 %n, 0
  %to = select i1 %is.zero, ptr addrspace(1) %data, ptr addrspace(1) %other
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %to, %C %product, i32 0, i32 16)
  ret void
}

define spir_kernel void @hidden(ptr addrspace(1) %data, i64 %distance) !reqd_work_group_size !0 {
  %a = call spir_func %A @__spirv_CooperativeMatrixLoadKHR.a(ptr addrspace(1) %data, i32 0, i32 16)
  %b = call spir_func %B @__spirv_CooperativeMatrixLoadKHR.b(ptr addrspace(1) %data, i32 0, i32 16)
  %product = call spir_func %C @__spirv_CooperativeMatrixMulAddKHR(%A %a, %B %b, %C zeroinitializer)
  %start = ptrtoint ptr addrspace(1) %data to i64
  %address = add i64 %start, %distance
  %to = inttoptr i64 %address to ptr addrspace(1)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %to, %C %product, i32 0, i32 16)
  ret void
}

declare spir_func %A @__spirv_CooperativeMatrixLoadKHR.a(ptr addrspace(1), i32, i32)
declare spir_func %B @__spirv_CooperativeMatrixLoadKHR.b(ptr addrspace(1), i32, i32)
declare spir_func %C @__spirv_CooperativeMatrixMulAddKHR(%A, %B, %C)
declare spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), %C, i32, i32)

!0 = !{i32 64, i32 1, i32 1}
