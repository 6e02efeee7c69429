; RUN: %write %s > /dev/null
; RUN: %execute %t.spv casts i32[4] f32[2] i32=2 i32=3 | FileCheck %s

; Truncation takes the low bit, and true is -1 when it is signed.
; CHECK: arg0: 0 1 -1 1
; CHECK: arg1: 1 -1

target triple = "spir64"

define spir_kernel void @casts(ptr addrspace(1) %ints, ptr addrspace(1) %floats, i32 %even, i32 %odd) {
  %no = trunc i32 %even to i1
  %yes = trunc i32 %odd to i1
  %differ = xor i1 %no, %yes
  %a = zext i1 %no to i32
  %b = zext i1 %yes to i32
  %c = sext i1 %yes to i32
  %d = zext i1 %differ to i32
  %v0 = insertelement <4 x i32> poison, i32 %a, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %b, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %c, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %d, i32 3
  store <4 x i32> %v3, ptr addrspace(1) %ints
  %u = uitofp i1 %yes to float
  %s = sitofp i1 %yes to float
  store float %u, ptr addrspace(1) %floats
  %next = getelementptr float, ptr addrspace(1) %floats, i64 1
  store float %s, ptr addrspace(1) %next
  ret void
}
