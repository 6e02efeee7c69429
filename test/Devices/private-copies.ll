; rusticl crashes on some copies out of private memory, so for it each is a loop.
; RUN: %write %s --spirv-device=rusticl | not grep OpCopyMemory
; RUN: %execute %t.spv copy f32[]=1,2,3,4 i32=2 | FileCheck %s
; CHECK: arg0: 0 0 5 0
target triple = "spir64"

define spir_kernel void @copy(ptr addrspace(1) %out, i32 %index) {
  %own = alloca [4 x float]
  store <4 x float> zeroinitializer, ptr %own, align 4
  %element = getelementptr float, ptr %own, i32 %index
  store float 5.0, ptr %element
  call void @llvm.memcpy(ptr addrspace(1) align 4 %out, ptr align 4 %own, i64 16, i1 false)
  ret void
}
