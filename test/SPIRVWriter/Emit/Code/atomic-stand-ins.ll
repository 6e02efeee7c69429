; RUN: %write %s --spirv-max-version=1.6 | FileCheck %s

target triple = "spir64"

; The nsw asks for SPIR-V 1.4, which has no weak exchange.
; CHECK: [[OLD:%.+]] = OpAtomicCompareExchange %uint
; CHECK: OpBitcast %float [[OLD]]
define spir_func float @weak(ptr addrspace(1) %p, float %new, i32 %n) {
  %hinted = add nsw i32 %n, 1
  %old = call spir_func float @__spirv_AtomicCompareExchangeWeak(ptr addrspace(1) %p, i32 1, i32 0, i32 0, float %new, float 0.0)
  ret float %old
}

; CHECK: %fixed = OpLoad %uint
define spir_func i32 @constant(ptr addrspace(2) %p) {
  %fixed = load atomic i32, ptr addrspace(2) %p monotonic, align 4
  ret i32 %fixed
}

declare spir_func float @__spirv_AtomicCompareExchangeWeak(ptr addrspace(1), i32, i32, i32, float, float)
