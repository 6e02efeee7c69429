; RUN: %write %s | FileCheck %s
; RUN: sed 's/size !0 {/size !0 !intel_reqd_sub_group_size !{i32 4} {/' %s | not llvm-spirv -o %t.spv 2>&1 | FileCheck %s --check-prefix=BOTH
; CHECK: OpExecutionMode %narrow SubgroupSize 8
; BOTH: two values for SubgroupSize

target triple = "spir64"

define spir_kernel void @narrow() !reqd_sub_group_size !0 {
  ret void
}

!0 = !{i32 8}
