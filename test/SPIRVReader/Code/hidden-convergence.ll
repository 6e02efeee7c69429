; Inline assembly, and whatever replaces a weak function, may hold a barrier. So their callers are convergent.
; spirv-val lacks the assembly instructions.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_inline_assembly -o %t.spv
; RUN: %read %t.spv | FileCheck %s
target triple = "spir64"

; CHECK: Function Attrs: convergent
; CHECK-NEXT: define {{.*}} @assembles(
define spir_func void @assembles() {
  call void asm sideeffect "barrier", ""()
  ret void
}

; CHECK: Function Attrs: convergent
; CHECK-NEXT: define {{.*}} @calls_hook(
define spir_func void @calls_hook() {
  call spir_func void @hook()
  ret void
}

define weak spir_func void @hook() {
  ret void
}
