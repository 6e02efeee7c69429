; lli is no oracle for this one: without AVX-512 it hangs, or takes the wrong lane.
; REQUIRES: llvm-20+
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv last i32[1] i32=0 | FileCheck %s -DLANE=-1
; RUN: %execute %t.spv last i32[1] i32=1 | FileCheck %s -DLANE=10
; RUN: %execute %t.spv last i32[1] i32=5 | FileCheck %s -DLANE=30
; RUN: %execute %t.spv last i32[1] i32=15 | FileCheck %s -DLANE=40
; CHECK: arg0: [[LANE]]
target triple = "spir64"

define spir_kernel void @last(ptr addrspace(1) %out, i32 %bits) {
  %low = trunc i32 %bits to i4
  %mask = bitcast i4 %low to <4 x i1>
  %r = call i32 @llvm.experimental.vector.extract.last.active(<4 x i32> <i32 10, i32 20, i32 30, i32 40>, <4 x i1> %mask, i32 -1)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
