; RUN: split-file %s %t.d && %opencl %t.d/reference.cl -o %t.ll
; RUN: %compare %t.ll converts f32[]=1.25,-1.25,3e9,300 i32[12] --prepare %t.d/kernels.ll --group-size 4 | FileCheck %s
; RUN: %compare %t.ll divides i32[1] f32=1 f32=3 --prepare %t.d/kernels.ll --group-size 1 | FileCheck %s --check-prefix=DIVIDES
; RUN: not dx-translate --prepare-dxil %t.d/kernels.ll --group-size=1 --kernel=truncates 2>&1 | FileCheck %s --check-prefix=MODE

; CHECK: arg1: 2 2 1 -1 255 -2 2147483647 255 2147483647 300 255 300

; Arithmetic in a directed mode is emulated. Rounding to nearest would give one less.
; DIVIDES: arg0: 1038323258
; MODE: Direct3D cannot round as the kernel's execution mode asks

;--- reference.cl
kernel void converts(global const float *in, global int *out) {
  float x = in[get_global_id(0)];
  int up = convert_int_sat_rtp(x);
  vstore3((int3)(up, convert_uchar_sat((uint)up), convert_int_sat_rtn(x)), get_global_id(0), out);
}

kernel void divides(global float *out, float x, float y) {
  float nearest = x / y, twice = nearest / y;
  *out = fma(twice, y, -nearest) < 0 ? nextafter(twice, INFINITY) : twice;
}

;--- kernels.ll
target triple = "spir64"

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func i32 @_Z24__spirv_ConvertFToS_Rintf(float)

define spir_kernel void @converts(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr float, ptr addrspace(1) %in, i64 %i
  %x = load float, ptr addrspace(1) %from
  %up = fptosi float %x to i32, !spirv.Decorations !{!0, !3}
  %byte = trunc i32 %up to i8, !spirv.Decorations !{!3}
  %wide = zext i8 %byte to i32
  %down = call spir_func i32 @_Z24__spirv_ConvertFToS_Rintf(float %x), !spirv.Decorations !{!1, !3}
  %a = insertvalue [3 x i32] poison, i32 %up, 0
  %b = insertvalue [3 x i32] %a, i32 %wide, 1
  %c = insertvalue [3 x i32] %b, i32 %down, 2
  %to = getelementptr [3 x i32], ptr addrspace(1) %out, i64 %i
  store [3 x i32] %c, ptr addrspace(1) %to
  ret void
}

define spir_kernel void @divides(ptr addrspace(1) %out, float %x, float %y) {
  %nearest = fdiv float %x, %y, !spirv.Decorations !{!2}
  %up = fdiv float %nearest, %y, !spirv.Decorations !{!0}
  store float %up, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @truncates() {
  ret void
}

!spirv.ExecutionMode = !{!4}
!0 = !{i32 39, i32 2} ; FPRoundingMode RTP
!1 = !{i32 39, i32 3} ; FPRoundingMode RTN
!2 = !{i32 39, i32 0} ; FPRoundingMode RTE
!3 = !{i32 28} ; SaturatedConversion
!4 = !{ptr @truncates, i32 4463, i32 32} ; RoundingModeRTZ
