; LLVM's instructions and intrinsics, and SPIR-V's as calls, keep their meaning.
; RUN: %vulkan %s | FileCheck %s --implicit-check-not=OpFRem --implicit-check-not=Saturated --implicit-check-not=FPRoundingMode
; CHECK: OpMemoryModel
; RUN: %execute %t.spv reals f32[8] f32=7.5 f32=-2 | FileCheck %s --check-prefix=REALS
; RUN: %execute %t.spv casts i32[6] i32=300 f32=-3.5 | FileCheck %s --check-prefix=CASTS
; RUN: %execute %t.spv wide u64[4] u64=0xffffffffffffffff | FileCheck %s --check-prefix=WIDE
; RUN: %execute %t.spv signs x32[]=1,0x80000001 | FileCheck %s --check-prefix=SIGNS

target triple = "spir64"

; REALS: arg0: 1.5 0.9375 3 60 -8 8 -2 450
define spir_kernel void @reals(ptr addrspace(1) %out, float %x, float %y) {
  %r0 = frem float %x, %y
  %parts = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %r1 = extractvalue { float, i32 } %parts, 0
  %e = extractvalue { float, i32 } %parts, 1
  %r2 = sitofp i32 %e to float
  %r3 = call float @llvm.ldexp.f32.i32(float %x, i32 %e)
  %y1 = insertelement <8 x float> poison, float %y, i32 0
  %ys = shufflevector <8 x float> %y1, <8 x float> poison, <8 x i32> zeroinitializer
  %cubes = call <8 x float> @llvm.powi.v8f32.i32(<8 x float> %ys, i32 %e)
  %r4 = extractelement <8 x float> %cubes, i32 7
  %r5 = call float @llvm.round.f32(float %x)
  %r6 = call float @llvm.minimum.f32(float %x, float %y)
  %x1 = insertelement <8 x float> poison, float %x, i32 0
  %xs = shufflevector <8 x float> %x1, <8 x float> poison, <8 x i32> zeroinitializer
  %r7 = call spir_func float @_Z11__spirv_DotDv8_fS_(<8 x float> %xs, <8 x float> %xs)
  %v0 = insertelement <8 x float> poison, float %r0, i32 0
  %v1 = insertelement <8 x float> %v0, float %r1, i32 1
  %v2 = insertelement <8 x float> %v1, float %r2, i32 2
  %v3 = insertelement <8 x float> %v2, float %r3, i32 3
  %v4 = insertelement <8 x float> %v3, float %r4, i32 4
  %v5 = insertelement <8 x float> %v4, float %r5, i32 5
  %v6 = insertelement <8 x float> %v5, float %r6, i32 6
  %v7 = insertelement <8 x float> %v6, float %r7, i32 7
  store <8 x float> %v7, ptr addrspace(1) %out
  ret void
}

; CASTS: arg0: 255 127 -4 0 1 1266679809
define spir_kernel void @casts(ptr addrspace(1) %out, i32 %n, float %x) strictfp {
  %a = trunc i32 %n to i8, !spirv.Decorations !0
  %r0 = zext i8 %a to i32
  %b = call spir_func i8 @_Z22__spirv_SConvert_Rchari(i32 %n), !spirv.Decorations !0
  %r1 = sext i8 %b to i32
  %r2 = fptosi float %x to i32, !spirv.Decorations !2
  %r3 = fptoui float %x to i32, !spirv.Decorations !0
  %c = call spir_func i1 @_Z21__spirv_LessOrGreaterff(float %x, float 0.0)
  %r4 = zext i1 %c to i32
  %odd = add i32 %n, 16776917
  %up = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %odd, metadata !"round.upward", metadata !"fpexcept.ignore")
  %r5 = bitcast float %up to i32
  %v0 = insertelement <6 x i32> poison, i32 %r0, i32 0
  %v1 = insertelement <6 x i32> %v0, i32 %r1, i32 1
  %v2 = insertelement <6 x i32> %v1, i32 %r2, i32 2
  %v3 = insertelement <6 x i32> %v2, i32 %r3, i32 3
  %v4 = insertelement <6 x i32> %v3, i32 %r4, i32 4
  %v5 = insertelement <6 x i32> %v4, i32 %r5, i32 5
  store <6 x i32> %v5, ptr addrspace(1) %out
  ret void
}

; The legalization of wide integers makes builtins of its own.
; WIDE: arg0: 1 18446744073709551614 64 0
define spir_kernel void @wide(ptr addrspace(1) %out, i64 %n) {
  %x = zext i64 %n to i128
  %square = mul i128 %x, %x
  store i128 %square, ptr addrspace(1) %out
  %ones = call i128 @llvm.ctpop.i128(i128 %square)
  %second = getelementptr i128, ptr addrspace(1) %out, i64 1
  store i128 %ones, ptr addrspace(1) %second
  ret void
}

; These change one bit, even of a subnormal number.
; SIGNS: arg0: 0x80000001 0x00000001
define spir_kernel void @signs(ptr addrspace(1) %data) {
  %x = load float, ptr addrspace(1) %data
  %negated = fneg float %x
  %bits = bitcast float %negated to i32
  store i32 %bits, ptr addrspace(1) %data
  %second = getelementptr float, ptr addrspace(1) %data, i64 1
  %y = load float, ptr addrspace(1) %second
  %size = call float @llvm.fabs.f32(float %y)
  store float %size, ptr addrspace(1) %second
  ret void
}

declare spir_func float @_Z11__spirv_DotDv8_fS_(<8 x float>, <8 x float>)
declare spir_func i8 @_Z22__spirv_SConvert_Rchari(i32)
declare spir_func i1 @_Z21__spirv_LessOrGreaterff(float, float)

!0 = !{!1}
!1 = !{i32 28}
!2 = !{!3}
!3 = !{i32 39, i32 3}
