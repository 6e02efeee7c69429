; The addresses that a module takes of its own weak alias follow an override.
; CONSUMER-FAULT: rusticl: It aborts on an address in an initializer.
; RUN: split-file %s %t.in && cd %t.in
; RUN: llvm-spirv --spirv-ext=+SPV_INTEL_function_pointers library.ll
; RUN: llvm-spirv --link --spirv-whole-program --spirv-ext=-SPV_INTEL_function_pointers library.spv --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | grep 'arg0: 2$'
; RUN: llvm-spirv --link --spirv-whole-program --spirv-ext=-SPV_INTEL_function_pointers library.spv override.ll --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | grep 'arg0: 40$'

; A module that compares the alias with its aliasee finds them equal, and cannot be overridden.
; RUN: llvm-spirv --spirv-ext=+SPV_INTEL_function_pointers compares.ll
; RUN: llvm-spirv --link --spirv-whole-program --spirv-ext=-SPV_INTEL_function_pointers compares.spv --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | grep 'arg0: 1$'
; RUN: not llvm-spirv --link compares.spv override.ll -o %t.spv 2>&1 | grep "'hook' is defined twice"

;--- compares.ll
target triple = "spir64"
@hook = weak alias i32 (), ptr @fallback
define internal spir_func i32 @fallback() {
  ret i32 1
}
define spir_kernel void @test(ptr addrspace(1) %out) {
  %same = icmp eq ptr @hook, @fallback
  %flag = zext i1 %same to i32
  store i32 %flag, ptr addrspace(1) %out
  ret void
}

;--- library.ll
target triple = "spir64"
@hook = weak alias i32 (), ptr @fallback
@table = internal addrspace(2) constant ptr @hook
define internal spir_func i32 @fallback() {
  ret i32 1
}
define internal spir_func i32 @ask(ptr %whom) {
  %answer = call spir_func i32 %whom()
  ret i32 %answer
}
define spir_kernel void @test(ptr addrspace(1) %out) {
  %listed = load ptr, ptr addrspace(2) @table
  %first = call spir_func i32 @ask(ptr %listed)
  %second = call spir_func i32 @ask(ptr @hook)
  %sum = add i32 %first, %second
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

;--- override.ll
target triple = "spir64"
define spir_func i32 @hook() {
  ret i32 20
}
