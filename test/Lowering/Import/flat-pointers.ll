; A simple kernel needs no generic pointer, and the pointers in an initializer follow their variables.
; RUN: %write %s --spirv-default-address-space=generic --spirv-whole-program | FileCheck %s --implicit-check-not=Generic
; RUN: llvm-spirv -s -S %s --spirv-default-address-space=generic -o - | FileCheck %s --check-prefix=IR
; RUN: %write %s --spirv-default-address-space=generic > /dev/null
; CHECK: OpEntryPoint
; IR: @total = addrspace(1) global i32 0
; IR: @ends = addrspace(1) constant [1 x ptr addrspace(4)] [ptr addrspace(4) {{.*}}addrspacecast (ptr addrspace(1) @total
; IR: @add(ptr addrspace(1) %out, ptr byval({ i32, i32 }) %pair)
target triple = "spir64"

@total = global i32 0
@ends = constant [1 x ptr] [ptr getelementptr (i8, ptr @total, i64 4)]

declare void @llvm.lifetime.start.p0(i64, ptr)
define spir_kernel void @add(ptr %out, ptr byval({ i32, i32 }) %pair) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(i64 -1, ptr %slot)
  call void @llvm.memcpy(ptr %slot, ptr %pair, i64 4, i1 false)
  %x = load i32, ptr %slot
  %old = atomicrmw add ptr @total, i32 %x monotonic
  %at = getelementptr i32, ptr %out, i32 %x
  store i32 %old, ptr %at
  ret void
}
