; spirv-val lacks the linkage type.
; RUN: llvm-spirv %s --spirv-ext=+SPV_AMD_weak_linkage -o %t.weak.spv
; RUN: llvm-spirv --spirv-print-report %t.weak.spv | grep SPV_AMD_weak_linkage
; RUN: %read %t.weak.spv | FileCheck %s --check-prefix=BACK
; RUN: %write %s 2>&1 | FileCheck %s --check-prefix=WITHHELD

; BACK: @setting = weak addrspace(1)
; BACK: define weak spir_func void @fallback

; WITHHELD-DAG: LinkageAttributes "fallback" Export

target triple = "spir64"

@setting = weak addrspace(1) global i32 1

define weak spir_func void @fallback() {
  ret void
}
