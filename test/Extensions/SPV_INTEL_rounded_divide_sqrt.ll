; spirv-val lacks the capability.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_rounded_divide_sqrt -o %t.spv
; RUN: %read %t.spv --spirv-target-env=SPV-IR | FileCheck %s --check-prefixes=CHECK,FRIENDLY
; RUN: %read %t.spv > %t.ll
; RUN: FileCheck %s --check-prefixes=CHECK,OPENCL < %t.ll
; RUN: llvm-spirv %t.ll --spirv-ext=+SPV_INTEL_rounded_divide_sqrt -o %t.spv
; RUN: %write %s | not grep FPRoundingMode
; RUN: %write %t.ll | not grep FPRoundingMode

target triple = "spir64"

; OPENCL: @_Z16__spirv_FDiv_rtnff({{.*}} !spirv.Decorations [[DOWN:![0-9]+]]
; FRIENDLY: fdiv float %x, %y, !spirv.Decorations [[DOWN:![0-9]+]]
; OPENCL: call float @llvm.sqrt.f32(
; FRIENDLY: call spir_func float @{{.*}}sqrtf({{.*}} !spirv.Decorations [[UP:![0-9]+]]
; CHECK: [[DOWN]] = !{[[RTN:![0-9]+]]}
; CHECK: [[RTN]] = !{i32 39, i32 3}
; FRIENDLY: [[UP]] = !{[[RTP:![0-9]+]]}
; FRIENDLY: [[RTP]] = !{i32 39, i32 2}
define float @f(float %x, float %y) strictfp {
  %q = call float @llvm.experimental.constrained.fdiv(float %x, float %y, metadata !"round.downward", metadata !"fpexcept.ignore")
  %r = call float @llvm.experimental.constrained.sqrt(float %q, metadata !"round.upward", metadata !"fpexcept.ignore")
  ret float %r
}
