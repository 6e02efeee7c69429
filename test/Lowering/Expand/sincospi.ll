; lli cannot run this one.
; REQUIRES: llvm-21+
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv cosine f32[1] f32=-1 | FileCheck %s
; CHECK: arg0: -1
target triple = "spir64"

define spir_kernel void @cosine(ptr addrspace(1) %out, float %x) {
  %both = call {float, float} @llvm.sincospi(float %x)
  %cosine = extractvalue {float, float} %both, 1
  store float %cosine, ptr addrspace(1) %out
  ret void
}
