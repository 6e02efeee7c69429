; Assembly without text passes its tied inputs on, and needs no extension.
; RUN: split-file %s %t
; RUN: %write %t/tied.ll | FileCheck %s --check-prefix=SPIRV --implicit-check-not=OpMemoryBarrier
; RUN: %execute %t.spv hide i32[3] | FileCheck %s
; SPIRV: OpMemoryBarrier %uint_4
; CHECK: arg0: 5 7 6

; A result that nothing is tied to is whatever a register held.
; RUN: not llvm-spirv %t/untied.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=UNTIED
; UNTIED: needs the extension SPV_INTEL_inline_assembly

;--- tied.ll
target triple = "spir64"
define spir_kernel void @hide(ptr addrspace(1) %out) {
  %one = call i32 asm "", "=r,r,0"(i32 4, i32 5)
  store i32 %one, ptr addrspace(1) %out
  call void asm sideeffect " ", "~{memory}"()
  %two = call { i32, i32 } asm "", "=*m,=r,=r,2,1"(ptr addrspace(1) elementtype(i32) %out, i32 6, i32 7)
  %rest = getelementptr i32, ptr addrspace(1) %out, i32 1
  store { i32, i32 } %two, ptr addrspace(1) %rest
  ret void
}
;--- untied.ll
target triple = "spir64"
define spir_func i32 @register() {
  %held = call i32 asm "", "=r"()
  ret i32 %held
}
