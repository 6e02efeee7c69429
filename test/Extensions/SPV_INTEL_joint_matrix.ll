; spirv-val lacks the instructions.
; RUN: sed -E 's/M<(\w+)>/target("spirv.CooperativeMatrixKHR", \1, 3, 8, 16, 2)/g' %s > %t.ll
; RUN: llvm-spirv %t.ll --spirv-ext=+all -o %t.spv
; RUN: %read %t.spv > %t.back.ll
; RUN: FileCheck %s < %t.back.ll
; RUN: llvm-spirv %t.back.ll --spirv-ext=+all -o %t.spv
; RUN: llvm-spirv -to-text %t.spv -o - | FileCheck %s --check-prefix=SPIRV
; RUN: %write %t.ll --spirv-ext=+SPV_KHR_cooperative_matrix 2> %t.warnings | not grep Matrix
; RUN: FileCheck %s --check-prefix=WITHHELD < %t.warnings
; RUN: llvm-extract %t.ll --func=prefetch | %write - | not grep -E "OpExtension|OpFunctionCall"

target triple = "spir64"

; WITHHELD: warning: cooperative matrices are emulated
; WITHHELD: --spirv-ext=+SPV_INTEL_joint_matrix

; SPIRV: Capability CooperativeMatrixCheckedInstructionsINTEL
; SPIRV: Capability CooperativeMatrixOffsetInstructionsINTEL
; SPIRV: Capability CooperativeMatrixPrefetchINTEL
; SPIRV: Capability JointMatrixWIInstructionsINTEL
; SPIRV: Capability CooperativeMatrixTF32ComponentTypeINTEL
; SPIRV: Capability CooperativeMatrixBFloat16ComponentTypeINTEL

; CHECK: __spirv_CooperativeMatrixLoadCheckedINTEL_R{{.*}}, i32 1, i32 2, i32 0, i32 30, i32 40, i64 64)
; CHECK: __spirv_JointMatrixGetElementCoordINTEL
; CHECK: __spirv_RoundFToTF32INTEL
; CHECK: @_Z32intel_convert_bfloat16_as_ushortPU3AS1
; CHECK: __spirv_CooperativeMatrixStoreOffsetINTEL{{.*}}, i32 3, i32 4, {{.*}}, i32 0, i64 64)
define <2 x i32> @narrow(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %m = call M<float> @__spirv_CooperativeMatrixLoadCheckedINTEL(ptr addrspace(1) %in, i32 1, i32 2, i32 0, i32 30, i32 40, i64 64)
  %place = call <2 x i32> @__spirv_CooperativeMatrixGetElementCoordINTEL(M<float> %m, i32 0)
  %rounded = call M<float> @__spirv_RoundFToTF32INTEL(M<float> %m)
  %short = call M<i16> @__spirv_ConvertFToBF16INTEL(M<float> %rounded)
  call void @__spirv_CooperativeMatrixStoreOffsetINTEL(ptr addrspace(1) %out, i32 3, i32 4, M<i16> %short, i32 0, i64 64)
  ret <2 x i32> %place
}

; CHECK: __spirv_CooperativeMatrixPrefetchINTEL{{.*}}, i32 8, i32 16, i32 1, i32 0, i64 64)
define void @prefetch(ptr addrspace(1) %p) {
  call void @__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1) %p, i32 8, i32 16, i32 1, i32 0, i64 64)
  ret void
}

declare M<float> @__spirv_CooperativeMatrixLoadCheckedINTEL(ptr addrspace(1), i32, i32, i32, i32, i32, i64)
declare <2 x i32> @__spirv_CooperativeMatrixGetElementCoordINTEL(M<float>, i32)
declare M<float> @__spirv_RoundFToTF32INTEL(M<float>)
declare M<i16> @__spirv_ConvertFToBF16INTEL(M<float>)
declare void @__spirv_CooperativeMatrixStoreOffsetINTEL(ptr addrspace(1), i32, i32, M<i16>, i32, i64)
declare void @__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1), i32, i32, i32, i32, i64)
