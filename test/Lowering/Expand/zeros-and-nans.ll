; A driver's fmin may give either zero, and it folds a multiplication by one.
; RUN: %write %s | FileCheck %s --check-prefix=SPIRV
; RUN: %execute %t.spv order x32[]=0,0x80000000,0x7fc00000,0x3f800000,0x80000000,0,0x40000000,0xbf800000,0 | FileCheck %s --check-prefix=ORDER
; RUN: %execute %t.spv quiet x64[]=0xfff0000000000001,1 x32[]=0x80000001,0x00800000 | FileCheck %s --check-prefix=QUIET
target triple = "spir64"

; Where the sign of a zero cannot matter, there is nothing to add.
; SPIRV: fmin %x
; SPIRV-NEXT: fmax
; SPIRV-NEXT: OpReturnValue
define spir_func float @cheap(float %x, float %y) {
  %low = call nsz float @llvm.minnum.f32(float %x, float %y)
  %r = call float @llvm.maxnum.f32(float %low, float 1.0)
  ret float %r
}

; ORDER: arg0: 0x80000000 0x80000000 0x40000000 0xbf800000 0x00000000 0x00000000 0x40000000 0x3f800000 0x80000000
define spir_kernel void @order(ptr addrspace(1) %first) {
  %second = getelementptr <4 x float>, ptr addrspace(1) %first, i32 1
  %third = getelementptr <4 x float>, ptr addrspace(1) %first, i32 2
  %a = load <4 x float>, ptr addrspace(1) %first
  %b = load <4 x float>, ptr addrspace(1) %second
  %low = call <4 x float> @llvm.minnum.v4f32(<4 x float> %a, <4 x float> %b)
  %high = call <4 x float> @llvm.maxnum.v4f32(<4 x float> %a, <4 x float> %b)
  %least = call float @llvm.vector.reduce.fmin.v4f32(<4 x float> %a)
  store <4 x float> %low, ptr addrspace(1) %first
  store <4 x float> %high, ptr addrspace(1) %second
  store float %least, ptr addrspace(1) %third
  ret void
}

; QUIET: arg0: 0xfff8000000000001 0x0000000000000001
; QUIET: arg1: 0x80000000 0x00800000
define spir_kernel void @quiet(ptr addrspace(1) %kept, ptr addrspace(1) %flushed) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %a = load <2 x double>, ptr addrspace(1) %kept
  %b = load <2 x float>, ptr addrspace(1) %flushed
  %c = call <2 x double> @llvm.canonicalize.v2f64(<2 x double> %a)
  %d = call <2 x float> @llvm.canonicalize.v2f32(<2 x float> %b)
  store <2 x double> %c, ptr addrspace(1) %kept
  store <2 x float> %d, ptr addrspace(1) %flushed
  ret void
}
