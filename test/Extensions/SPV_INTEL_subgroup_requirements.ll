; CONSUMER-FAULT: intel-gpu: It does not know the sub-group size -1, which asks for the primary one.
; spirv-val lacks this extension's tokens.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_subgroup_requirements -o %t.spv
; RUN: llvm-spirv -to-text %t.spv -o - | FileCheck %s
; RUN: %read %t.spv | FileCheck %s --check-prefix=BACK
; RUN: %write %s | FileCheck %s --check-prefix=WITHHELD --implicit-check-not=OpExtension

; CHECK: Extension "SPV_INTEL_subgroup_requirements"
; A kernel may not have SubgroupSize as well.
; CHECK-NOT: ExecutionMode
; CHECK: ExecutionMode {{[0-9]+}} 6446 0
; CHECK-NOT: ExecutionMode

; BACK: !intel_reqd_sub_group_size [[SIZE:![0-9]+]]
; BACK: [[SIZE]] = !{i32 -1}

; WITHHELD: OpExecutionMode %k SubgroupSize 4294967295

target triple = "spir64"

define spir_kernel void @k() !intel_reqd_sub_group_size !{i32 -1} {
  ret void
}
