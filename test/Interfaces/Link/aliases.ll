; An alias of a variable is defined, and overriding a weak alias of a function reaches the calls beside it.
; RUN: split-file %s %t.in && cd %t.in
; RUN: llvm-spirv library.ll --validate 2>&1 | grep "warning: the alias 'second' is not exported"
; RUN: llvm-spirv user.ll --validate && llvm-spirv override.ll --validate
; RUN: llvm-spirv --link user.spv library.spv --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | grep 'arg0: 41$'
; RUN: llvm-spirv --link --spirv-whole-program user.spv library.spv override.spv --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | grep 'arg0: 42$'
; RUN: llvm-spirv --link user.ll library.ll override.ll --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | grep 'arg0: 42$'

;--- library.ll
target triple = "spir64"
@first = addrspace(2) constant i32 40
@second = alias i32, ptr addrspace(2) @first
@hook = weak alias i32 (), ptr @fallback
define internal spir_func i32 @fallback() {
  ret i32 1
}
define spir_func i32 @ask() {
  %answer = call spir_func i32 @hook()
  ret i32 %answer
}

;--- override.ll
target triple = "spir64"
define spir_func i32 @hook() {
  ret i32 2
}

;--- user.ll
target triple = "spir64"
@second = external addrspace(2) constant i32
declare spir_func i32 @ask()
define spir_kernel void @test(ptr addrspace(1) %out) {
  %base = load i32, ptr addrspace(2) @second
  %answer = call spir_func i32 @ask()
  %sum = add i32 %base, %answer
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
