; !spirv.nontemporal stands for the image operand, and !reqd_sub_group_size for the execution mode.
; CONSUMER-FAULT: intel-gpu: It does not link a read of integers without a sampler.
; RUN: %write %s | FileCheck %s
; RUN: %read %t.spv | tee %t.ll | FileCheck %s --check-prefix=BACK
; RUN: %write %t.ll | FileCheck %s
; RUN: %write %s --spirv-max-version=1.5 | not grep Nontemporal

; CHECK: OpExecutionMode {{.*}} SubgroupSize 8
; CHECK: OpImageRead {{.*}} SignExtend|Nontemporal{{$}}
; CHECK: OpImageSampleExplicitLod {{.*}} Lod|Nontemporal %
; CHECK: OpImageRead %v4float %{{[^ ]*}} %{{[^ ]*$}}
; CHECK: OpImageWrite {{.*}} Nontemporal{{$}}

; BACK: @_Z11read_imagei{{.*}} !spirv.nontemporal ![[ONE:[0-9]+]]
; BACK: @_Z11read_imagef{{.*}} !spirv.nontemporal ![[ONE]]
; BACK: @_Z11read_imagef{{[^!]*$}}
; BACK: @_Z12write_imagef{{.*}} !spirv.nontemporal ![[ONE]]
; BACK: ![[ONE]] = !{i32 1}
target triple = "spir64"

%Source = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%Target = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1)
%Sampler = type target("spirv.Sampler")

declare spir_func <4 x i32> @_Z11read_imagei14ocl_image2d_roDv2_i(%Source, <2 x i32>)
declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_roDv2_i(%Source, <2 x i32>)
declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(%Source, %Sampler, <2 x i32>)
declare spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(%Target, <2 x i32>, <4 x float>)

define spir_kernel void @copy(%Source %in, %Sampler %sampler, %Target %out, <2 x i32> %at) !reqd_sub_group_size !{i32 8} {
  %number = call spir_func <4 x i32> @_Z11read_imagei14ocl_image2d_roDv2_i(%Source %in, <2 x i32> %at), !spirv.nontemporal !0
  %sampled = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(%Source %in, %Sampler %sampler, <2 x i32> %at), !spirv.nontemporal !0
  %plain = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_roDv2_i(%Source %in, <2 x i32> %at)
  call spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(%Target %out, <2 x i32> %at, <4 x float> %sampled), !spirv.nontemporal !0
  ret void
}

!0 = !{i32 1}
