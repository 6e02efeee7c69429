; A share is as long as the smallest group needs, unless another module may see it.
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s -DLENGTH=16 --check-prefixes=CHECK,PRIVATE
; RUN: sed 's/linkonce_odr//' %s | llvm-spirv -s -S - -o - | FileCheck %s -DLENGTH=256
; RUN: sed 's/ !intel_reqd_sub_group_size.*/ {/' %s | llvm-spirv -s -S - -o - | FileCheck %s -DLENGTH=256
; RUN: sed 's/nounwind/noinline optnone/' %s | llvm-spirv -s -S - -o - | FileCheck %s -DLENGTH=256
; PRIVATE: define internal
; CHECK: @twice({{.}}[[LENGTH]] x float] %given)

; The product must not load its factors again, as the store has changed them.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv square f32[256]=1,2 --global 16 --local 16 | FileCheck %s --check-prefix=RESULT
; RESULT: arg0: 48 96 48 96

target triple = "spir64"

%A = type target("spirv.CooperativeMatrixKHR", float, 3, 16, 16, 0)
%B = type target("spirv.CooperativeMatrixKHR", float, 3, 16, 16, 1)
%C = type target("spirv.CooperativeMatrixKHR", float, 3, 16, 16, 2)

define linkonce_odr spir_func %C @twice(%C %given) {
  %sum = call spir_func %C @__spirv_FAdd(%C %given, %C %given)
  ret %C %sum
}

define spir_kernel void @square(ptr addrspace(1) %data) nounwind !intel_reqd_sub_group_size !{i32 16} {
  %a = call spir_func %A @__spirv_CooperativeMatrixLoadKHR.a(ptr addrspace(1) %data, i32 0, i32 16)
  %b = call spir_func %B @__spirv_CooperativeMatrixLoadKHR.b(ptr addrspace(1) %data, i32 0, i32 16)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %data, %C zeroinitializer, i32 1, i32 16)
  %product = call spir_func %C @__spirv_CooperativeMatrixMulAddKHR(%A %a, %B %b, %C zeroinitializer)
  %result = call spir_func %C @twice(%C %product)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %data, %C %result, i32 0, i32 16)
  ret void
}

declare spir_func %A @__spirv_CooperativeMatrixLoadKHR.a(ptr addrspace(1), i32, i32)
declare spir_func %B @__spirv_CooperativeMatrixLoadKHR.b(ptr addrspace(1), i32, i32)
declare spir_func %C @__spirv_CooperativeMatrixMulAddKHR(%A, %B, %C)
declare spir_func %C @__spirv_FAdd(%C, %C)
declare spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), %C, i32, i32)
