; Intrinsics that the back end lacks, on vectors and narrow types, and in a module that has DXIL's triple already.
; RUN: split-file %s %t.d && cat %t.d/spir.ll %t.d/kernel.ll > %t.ll && cat %t.d/dxil.ll %t.d/kernel.ll > %t.other.ll
; DEFINE: %{arguments} = x32[]=0x3FC00000,0x80000001,0x00400000,0xFF800000,0x7FC01234 i32[64] --group-size 4
; RUN: %compare %t.ll k %{arguments} | FileCheck %s
; RUN: sed -i 's/call i64 @_Z12get_local_idj(i32 0)/zext i32 %%own to i64/; s/;own/%%own = call i32 @llvm.dx.thread.id(i32 0)/' %t.other.ll
; RUN: %compare %t.ll k %{arguments} --prepare %t.other.ll | FileCheck %s
; CHECK: arg1: 2139095041 1061158912 1 0

;--- spir.ll
target triple = "spir64"
declare i64 @_Z12get_local_idj(i32)

;--- dxil.ll
target triple = "dxil-pc-shadermodel6.3-compute"

;--- kernel.ll
define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %all) {
  ;own
  %i = call i64 @_Z12get_local_idj(i32 0)
  %from = getelementptr i32, ptr addrspace(1) %in, i64 %i
  %out = getelementptr [16 x i32], ptr addrspace(1) %all, i64 %i
  %pair = load <2 x i32>, ptr addrspace(1) %from, align 4
  %x = extractelement <2 x i32> %pair, i32 0
  %y = extractelement <2 x i32> %pair, i32 1
  %real = bitcast i32 %x to float
  %bytes = bitcast i32 %x to <4 x i8>
  %others = bitcast i32 %y to <4 x i8>

  %turned = call i32 @llvm.fshl(i32 %x, i32 %y, i32 %y)
  %is.plain = call i1 @llvm.is.fpclass(float %real, i32 264)
  %plain = select i1 %is.plain, float %real, float 3.0
  %parts = call {float, i32} @llvm.frexp(float %plain)
  %fraction = extractvalue {float, i32} %parts, 0
  %exponent = extractvalue {float, i32} %parts, 1
  %is.odd = call i1 @llvm.is.fpclass(float %real, i32 151)
  %odd = zext i1 %is.odd to i32
  %sums = call <4 x i8> @llvm.sadd.sat(<4 x i8> %bytes, <4 x i8> %others)
  %zeros = call <4 x i8> @llvm.ctlz(<4 x i8> %bytes, i1 false)
  %reversed = call <4 x i8> @llvm.bitreverse(<4 x i8> %others)
  %least = call i8 @llvm.vector.reduce.smin(<4 x i8> %bytes)
  %least.wide = sext i8 %least to i32
  %product = call {i32, i1} @llvm.smul.with.overflow(i32 %x, i32 %y)
  %overflows = extractvalue {i32, i1} %product, 1
  %overflow = zext i1 %overflows to i32
  %clamped = call <2 x i16> @llvm.fptosi.sat.v2i16.v2f32(<2 x float> <float 1.0e6, float -2.5>)
  %larger = call float @llvm.maximum(float %plain, float 2.0)
  %exact = sitofp i32 %y to double
  %upwards = call float @llvm.fptrunc.round(double %exact, metadata !"round.upward")

  %at.0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %turned, ptr addrspace(1) %at.0, align 4
  %at.1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store float %fraction, ptr addrspace(1) %at.1, align 4
  %at.2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %exponent, ptr addrspace(1) %at.2, align 4
  %at.3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %odd, ptr addrspace(1) %at.3, align 4
  %at.4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store <4 x i8> %sums, ptr addrspace(1) %at.4, align 4
  %at.5 = getelementptr i32, ptr addrspace(1) %out, i32 5
  store <4 x i8> %zeros, ptr addrspace(1) %at.5, align 4
  %at.6 = getelementptr i32, ptr addrspace(1) %out, i32 6
  store <4 x i8> %reversed, ptr addrspace(1) %at.6, align 4
  %at.7 = getelementptr i32, ptr addrspace(1) %out, i32 7
  store i32 %least.wide, ptr addrspace(1) %at.7, align 4
  %at.8 = getelementptr i32, ptr addrspace(1) %out, i32 8
  store i32 %overflow, ptr addrspace(1) %at.8, align 4
  %at.9 = getelementptr i32, ptr addrspace(1) %out, i32 9
  store <2 x i16> %clamped, ptr addrspace(1) %at.9, align 4
  %at.10 = getelementptr i32, ptr addrspace(1) %out, i32 10
  store float %larger, ptr addrspace(1) %at.10, align 4
  %at.11 = getelementptr i32, ptr addrspace(1) %out, i32 11
  store float %upwards, ptr addrspace(1) %at.11, align 4
  ret void
}
