; A product and a sum become one instruction where both may be contracted.
; RUN: %vulkan %s | FileCheck %s
; RUN: %execute %t.spv k f32[5] f32=2 f32=3 f32=10 | FileCheck %s --check-prefix=RESULT
; RESULT: arg0: 16 -4 4 16 16
; RUN: %vulkan %s --spirv-fp-contract=off | not grep Fma
; RUN: %vulkan %s --spirv-fp-contract=fast | not grep OpFMul

target triple = "spir64"

; CHECK-COUNT-3: OpExtInst %float %{{.*}} Fma
; CHECK-NOT: Fma
define spir_kernel void @k(ptr addrspace(1) %out, float %a, float %b, float %c) {
  %p0 = fmul contract float %a, %b
  %r0 = fadd contract float %c, %p0
  %p1 = fmul contract float %a, %b
  %r1 = fsub contract float %p1, %c
  %p2 = fmul contract float %a, %b
  %r2 = fsub contract float %c, %p2
  %p3 = fmul float %a, %b
  %r3 = fadd contract float %p3, %c
  %p4 = fmul contract float %a, %b
  %r4 = fadd float %p4, %c
  %s0 = insertvalue [5 x float] poison, float %r0, 0
  %s1 = insertvalue [5 x float] %s0, float %r1, 1
  %s2 = insertvalue [5 x float] %s1, float %r2, 2
  %s3 = insertvalue [5 x float] %s2, float %r3, 3
  %s4 = insertvalue [5 x float] %s3, float %r4, 4
  store [5 x float] %s4, ptr addrspace(1) %out
  ret void
}
