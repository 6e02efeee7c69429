; spirv-link fails where it cannot see a second definition, or a trap behind a pointer, and not without need.
; CONSUMER-FAULT: rusticl: It aborts on a module that has a Finalizer.
; RUN: split-file %s %t.in && cd %t.in
; RUN: llvm-spirv weak.ll --validate && llvm-spirv hidden.ll --validate
; RUN: spirv-link weak.spv -o alone.spv && spirv-val alone.spv
; RUN: %execute weak.spv get i32[1] | grep 'arg0: 1$'
; RUN: not spirv-link --use-highest-version weak.spv hidden.spv 2>&1 | grep 'Too many external references.*"limit.override"'
; RUN: llvm-spirv --link weak.spv hidden.spv --validate -o %t.spv
; RUN: %execute %t.spv get i32[1] | grep 'arg0: 2$'

; A kernel is not weak to a driver.
; RUN: %read weak.spv | grep 'define spir_kernel void @get'

; DEFINE: %{pointers} = --spirv-ext=+SPV_INTEL_function_pointers --validate
; RUN: llvm-spirv gives.ll %{pointers} && llvm-spirv calls.ll %{pointers}
; RUN: sed s/@calls/@again/ calls.ll | llvm-spirv %{pointers} -o again.spv
; RUN: spirv-link calls.spv again.spv -o both.spv && spirv-val both.spv
; RUN: not spirv-link gives.spv calls.spv 2>&1 | grep 'Too many external references.*"calls.through.pointers"'
; RUN: llvm-spirv --link gives.spv calls.spv again.spv --validate -o %t.spv

;--- weak.ll
target triple = "spir64"
@limit = weak addrspace(2) constant i32 1, align 4
define weak_odr spir_kernel void @get(ptr addrspace(1) %out) {
  %limit = load i32, ptr addrspace(2) @limit
  store i32 %limit, ptr addrspace(1) %out
  ret void
}

;--- hidden.ll
; A destructor with a priority hides every export.
target triple = "spir64"
@limit = addrspace(2) constant i32 2, align 4
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @last, ptr null }]
define internal spir_func void @last() {
  ret void
}

;--- gives.ll
target triple = "spir64"
define internal spir_func void @fails() {
  call void @llvm.trap()
  unreachable
}
define spir_kernel void @gives(ptr addrspace(1) %slot) {
  store ptr @fails, ptr addrspace(1) %slot
  ret void
}

;--- calls.ll
target triple = "spir64"
define spir_kernel void @calls(ptr addrspace(1) %slot) {
  %callee = load ptr, ptr addrspace(1) %slot
  call spir_func void %callee()
  store ptr null, ptr addrspace(1) %slot
  ret void
}
