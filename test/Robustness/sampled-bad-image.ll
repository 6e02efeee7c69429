; A sampled image of an image type that cannot be written is an error.
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s
; CHECK: error: {{.*}}a valid type of image
target triple = "spir64"

%Sampled = type target("spirv.SampledImage", void, 1, 0, 0, 0, 4, 0, 0)
declare spir_func <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(%Sampled, <2 x i32>, i32, float)

define spir_func <4 x float> @sample(%Sampled %image, <2 x i32> %at) {
  %texel = call spir_func <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(%Sampled %image, <2 x i32> %at, i32 2, float 0.0)
  ret <4 x float> %texel
}
