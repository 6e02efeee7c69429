; A weak import that no input defines is null.
; RUN: split-file %s %t.in
; RUN: llvm-spirv %t.in/variable.ll && llvm-spirv %t.in/definitions.ll
; RUN: llvm-spirv --link %t.in/variable.spv %t.in/function.ll --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | FileCheck %s --check-prefix=ABSENT
; RUN: llvm-spirv --link %t.in/variable.spv %t.in/function.ll %t.in/definitions.spv --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | FileCheck %s --check-prefix=PRESENT

; So it is where the function that tests was translated on its own.
; RUN: llvm-spirv %t.in/function.ll --validate
; RUN: llvm-spirv --link %t.in/variable.spv %t.in/function.spv --spirv-whole-program --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | FileCheck %s --check-prefix=ABSENT
; RUN: llvm-spirv --link %t.in/variable.spv %t.in/function.spv %t.in/definitions.spv --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | FileCheck %s --check-prefix=PRESENT
; RUN: not spirv-link %t.in/function.spv -o %t.spv 2>&1 | grep 'Unresolved external reference'
; ABSENT: arg0: 0
; PRESENT: arg0: 2

;--- variable.ll
target triple = "spir64"
@option = extern_weak addrspace(1) global i32

define spir_func i32 @has_option() {
  %found = icmp ne ptr addrspace(1) @option, null
  %number = zext i1 %found to i32
  ret i32 %number
}

;--- function.ll
target triple = "spir64"
declare extern_weak spir_func i32 @hook(i32)
declare spir_func i32 @has_option()

define spir_kernel void @test(ptr addrspace(1) %out) {
  %plain = call spir_func i32 @has_option()
  store i32 %plain, ptr addrspace(1) %out
  %found = icmp ne ptr @hook, null
  br i1 %found, label %call, label %end
call:
  %hooked = call spir_func i32 @hook(i32 %plain)
  store i32 %hooked, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

;--- definitions.ll
target triple = "spir64"
@option = addrspace(1) global i32 0

define spir_func i32 @hook(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
