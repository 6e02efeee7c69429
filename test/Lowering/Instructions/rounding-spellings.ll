; A mode counts however it is spelled, on vectors too, and asks for no extension or double.
; RUN: %write %s | FileCheck %s --check-prefix=SPIRV --implicit-check-not=OpExtension --implicit-check-not=Float64 \
; RUN:   --implicit-check-not=FPRoundingMode --implicit-check-not=OpFDiv
; RUN: %execute %t.spv arithmetic x32[8] f32=1 f32=3 | FileCheck %s --check-prefix=ARITHMETIC
; RUN: %execute %t.spv conversions i32[4] i64=16777217 f32=-300.5 | FileCheck %s --check-prefix=CONVERSIONS
; SPIRV: OpEntryPoint
target triple = "spir64"

declare spir_func float @_Z16__spirv_FDiv_rtzff(float, float)
declare spir_func float @_Z16__spirv_FDiv_rteff(float, float)
declare spir_func float @_Z4sqrtf(float)

define internal spir_func void @put(ptr addrspace(1) %out, i32 %index, float %x) {
  %at = getelementptr float, ptr addrspace(1) %out, i32 %index
  store float %x, ptr addrspace(1) %at
  ret void
}

; ARITHMETIC: arg0: 0x3eaaaaaa 0x3eaaaaab 0x3fddb3d8 0x80000000 0x3f7ffffe 0x40800000 0x3eaaaaab 0xbeaaaaaa
define spir_kernel void @arithmetic(ptr addrspace(1) %out, float %one, float %three) {
  %low = call spir_func float @_Z16__spirv_FDiv_rtzff(float %one, float %three)
  %near = call spir_func float @_Z16__spirv_FDiv_rteff(float %one, float %three)
  %root = call spir_func float @_Z4sqrtf(float %three), !spirv.Decorations !{!{i32 39, i32 2}}
  %zero = fsub float %one, %one, !spirv.Decorations !{!{i32 39, i32 3}}
  %fused = call float @llvm.fma.f32(float %low, float %three, float 0xBE10000000000000), !spirv.Decorations !{!{i32 39, i32 1}}
  %plain = fadd float %one, %three, !spirv.Decorations !{!{i32 39, i32 0}}
  %divisors = insertelement <2 x float> <float poison, float -3.0>, float %three, i32 0
  %pair = fdiv <2 x float> <float 1.0, float 1.0>, %divisors, !spirv.Decorations !{!{i32 39, i32 2}}
  call spir_func void @put(ptr addrspace(1) %out, i32 0, float %low)
  call spir_func void @put(ptr addrspace(1) %out, i32 1, float %near)
  call spir_func void @put(ptr addrspace(1) %out, i32 2, float %root)
  call spir_func void @put(ptr addrspace(1) %out, i32 3, float %zero)
  call spir_func void @put(ptr addrspace(1) %out, i32 4, float %fused)
  call spir_func void @put(ptr addrspace(1) %out, i32 5, float %plain)
  %last = getelementptr float, ptr addrspace(1) %out, i32 6
  store <2 x float> %pair, ptr addrspace(1) %last
  ret void
}

; CONVERSIONS: arg0: 16777218 -301 -300 -64
define spir_kernel void @conversions(ptr addrspace(1) %out, i64 %n, float %x) {
  %odd = trunc i64 %n to i33
  %up = sitofp i33 %odd to float, !spirv.Decorations !{!{i32 39, i32 2}}
  %down = fptosi float %x to i24, !spirv.Decorations !{!{i32 39, i32 3}}
  %even = fptosi float %x to i24, !spirv.Decorations !{!{i32 39, i32 0}}
  %least = fptosi float %x to i7, !spirv.Decorations !{!{i32 28}}
  %a = fptosi float %up to i32
  %b = sext i24 %down to i32
  %c = sext i24 %even to i32
  %d = sext i7 %least to i32
  %v0 = insertelement <4 x i32> poison, i32 %a, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %b, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %c, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %d, i32 3
  store <4 x i32> %v3, ptr addrspace(1) %out
  ret void
}
