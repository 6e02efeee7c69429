; Each cast of a pointer gets all of its cache controls, also while the table of decorations grows.
; The validator is left out, as it allows only one cache level, and the extension several.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_cache_controls -o - | spirv-dis - | FileCheck %s
; CHECK-COUNT-18: CacheControl{{Load|Store}}INTEL
; CHECK-NOT: CacheControl{{Load|Store}}INTEL
target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %p) {
  %g = getelementptr i32, ptr addrspace(1) %p, i32 1, !spirv.Decorations !{!0, !1, !2, !3, !4, !5}
  store float 1.0, ptr addrspace(1) %g
  store i16 1, ptr addrspace(1) %g
  ret void
}

!0 = !{i32 6443, i32 0, i32 1}
!1 = !{i32 6443, i32 1, i32 2}
!2 = !{i32 6443, i32 2, i32 2}
!3 = !{i32 6442, i32 0, i32 1}
!4 = !{i32 6442, i32 1, i32 1}
!5 = !{i32 6442, i32 2, i32 1}
