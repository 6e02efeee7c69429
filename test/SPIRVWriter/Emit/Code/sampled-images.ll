; RUN: split-file %s %t
; RUN: cat %t/common.ll %t/hoisted.ll | %write - | FileCheck %s
; RUN: cat %t/common.ll %t/chosen.ll | not llvm-spirv -o %t.none - 2>&1 | FileCheck %s --check-prefix=CHOSEN

; CHECK: %later = OpLabel
; CHECK-NEXT: [[AGAIN:%.+]] = OpSampledImage
; CHECK-NEXT: OpImageSampleExplicitLod %v4float [[AGAIN]]
; CHOSEN: error: SPIR-V cannot choose between sampled images

;--- common.ll
target triple = "spir64"
%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%sampled = type target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0)
%sampler = type target("spirv.Sampler")
declare spir_func %sampled @__spirv_SampledImage(%image, %sampler)
declare spir_func <4 x float> @__spirv_ImageSampleExplicitLod(%sampled, <2 x float>, i32, float)

;--- hoisted.ll
define spir_func <4 x float> @hoisted(%image %i, %sampler %s, <2 x float> %at) {
  %both = call spir_func %sampled @__spirv_SampledImage(%image %i, %sampler %s)
  br label %later
later:
  %texel = call spir_func <4 x float> @__spirv_ImageSampleExplicitLod(%sampled %both, <2 x float> %at, i32 2, float 0.0)
  ret <4 x float> %texel
}

;--- chosen.ll
define spir_func %sampled @chosen(%image %i, %sampler %s, %sampled %other, i1 %which) {
  %both = call spir_func %sampled @__spirv_SampledImage(%image %i, %sampler %s)
  %one = select i1 %which, %sampled %both, %sampled %other
  ret %sampled %one
}
