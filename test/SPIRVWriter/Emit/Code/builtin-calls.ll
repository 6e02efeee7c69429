; RUN: %write %s | FileCheck %s

target triple = "spir64"

declare spir_func i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtzf(float)
declare spir_func <2 x i8> @_Z13__spirv_IsNanDv2_f(<2 x float>)
declare spir_func <4 x float> @_Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1Kfi(i64, ptr addrspace(1), i32)
declare spir_func void @__spirv_NoSuchThing()

; CHECK-DAG: OpDecorate %byte SaturatedConversion
; CHECK-DAG: OpDecorate %byte FPRoundingMode RTZ
; CHECK-DAG: LinkageAttributes "__spirv_NoSuchThing" Import
; CHECK: [[NUMBER:%[0-9]+]] = OpSelect %float %{{.*}} %float_0 %x
; CHECK: %byte = OpConvertFToU %uchar [[NUMBER]]
; CHECK: [[LANES:%.+]] = OpIsNan %v2bool %v
; CHECK: %mask = OpSelect %v2uchar [[LANES]]
; CHECK: [[FLOATS:%.+]] = OpBitcast %_ptr_CrossWorkgroup_float %p
; CHECK: OpExtInst %v4float %{{.+}} vloadn %ulong_1 [[FLOATS]] 4
define spir_func void @f(float %x, <2 x float> %v, ptr addrspace(1) %p) {
  %byte = call spir_func i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtzf(float %x)
  %mask = call spir_func <2 x i8> @_Z13__spirv_IsNanDv2_f(<2 x float> %v)
  %four = call spir_func <4 x float> @_Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1Kfi(i64 1, ptr addrspace(1) %p, i32 4)
  call spir_func void @__spirv_NoSuchThing()
  ret void
}
