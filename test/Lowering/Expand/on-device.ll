; What lli cannot run, or runs in one rounding mode only.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv rounding f64[6] f64=16777217 | FileCheck %s --check-prefix=ROUNDING
; RUN: %execute %t.spv exponents f32[4] f32=-1 i64=4294967297 | FileCheck %s --check-prefix=EXPONENTS
; RUN: %execute %t.spv matrices i32[5] i32[]=1,2,3,0,4,5,6,0 | FileCheck %s --check-prefix=MATRICES
target triple = "spir64"

define internal spir_func void @put(ptr addrspace(1) %out, i32 %index, float %x) {
  %wide = fpext float %x to double
  %at = getelementptr double, ptr addrspace(1) %out, i32 %index
  store double %wide, ptr addrspace(1) %at
  ret void
}

; ROUNDING: arg0: 16777218 16777216 16777218 33554432 1 4096
define spir_kernel void @rounding(ptr addrspace(1) %out, double %x) strictfp {
  %up = call float @llvm.fptrunc.round(double %x, metadata !"round.upward")
  %near = call float @llvm.experimental.constrained.fptrunc(double %x, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %whole = call i33 @llvm.experimental.constrained.fptosi(double %x, metadata !"fpexcept.strict")
  %back = call float @llvm.experimental.constrained.sitofp(i33 %whole, metadata !"round.upward", metadata !"fpexcept.strict")
  %sum = call float @llvm.experimental.constrained.fadd(float %near, float %near, metadata !"round.tonearest", metadata !"fpexcept.strict")
  %ceiling = call float @llvm.experimental.constrained.rint(float 0.25, metadata !"round.upward", metadata !"fpexcept.strict")
  %root = call float @llvm.experimental.constrained.sqrt(float %near, metadata !"round.dynamic", metadata !"fpexcept.strict")
  call spir_func void @put(ptr addrspace(1) %out, i32 0, float %up)
  call spir_func void @put(ptr addrspace(1) %out, i32 1, float %near)
  call spir_func void @put(ptr addrspace(1) %out, i32 2, float %back)
  call spir_func void @put(ptr addrspace(1) %out, i32 3, float %sum)
  call spir_func void @put(ptr addrspace(1) %out, i32 4, float %ceiling)
  call spir_func void @put(ptr addrspace(1) %out, i32 5, float %root)
  ret void
}

; EXPONENTS: arg0: -1 -inf -0.5 1
define spir_kernel void @exponents(ptr addrspace(1) %out, float %x, i64 %huge) {
  %power = call float @llvm.powi(float %x, i64 %huge)
  %scaled = call float @llvm.ldexp(float %x, i64 %huge)
  %parts = call {float, i16} @llvm.frexp(float %x)
  %fraction = extractvalue {float, i16} %parts, 0
  %exponent = extractvalue {float, i16} %parts, 1
  %as.float = sitofp i16 %exponent to float
  %v0 = insertelement <4 x float> poison, float %power, i32 0
  %v1 = insertelement <4 x float> %v0, float %scaled, i32 1
  %v2 = insertelement <4 x float> %v1, float %fraction, i32 2
  %v3 = insertelement <4 x float> %v2, float %as.float, i32 3
  store <4 x float> %v3, ptr addrspace(1) %out, align 4
  ret void
}

; MATRICES: arg0: 14 32 0 32 77
define spir_kernel void @matrices(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %private.in = alloca [8 x i32]
  %private.out = alloca [5 x i32]
  call void @llvm.memcpy(ptr %private.in, ptr addrspace(1) %in, i64 32, i1 false)
  call void @llvm.memset(ptr %private.out, i8 0, i64 20, i1 false)
  %tall = call <6 x i32> @llvm.matrix.column.major.load(ptr %private.in, i64 4, i1 false, i32 3, i32 2)
  %wide = call <6 x i32> @llvm.matrix.transpose(<6 x i32> %tall, i32 3, i32 2)
  %square = call <4 x i32> @llvm.matrix.multiply(<6 x i32> %wide, <6 x i32> %tall, i32 2, i32 3, i32 2)
  call void @llvm.matrix.column.major.store(<4 x i32> %square, ptr %private.out, i64 3, i1 false, i32 2, i32 2)
  call void @llvm.memcpy(ptr addrspace(1) %out, ptr %private.out, i64 20, i1 false)
  ret void
}
