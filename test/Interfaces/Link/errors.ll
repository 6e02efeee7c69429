; Each error names the symbol, demangled, and the inputs.
; RUN: split-file %s %t.in && cd %t.in
; RUN: llvm-spirv user.ll && llvm-spirv library.ll && llvm-spirv narrow.ll && llvm-spirv other-types.ll

; RUN: not llvm-spirv --link library.spv user.spv 2>&1 | FileCheck %s --check-prefix=UNDEFINED --implicit-check-not=error
; UNDEFINED: user.spv: error: undefined symbol 'missing(float)'
; UNDEFINED-NEXT: note: use --create-library
; RUN: llvm-spirv --link library.spv user.spv --create-library --validate --spirv-tools-dis -o - | grep '"_Z7missingf" Import'
; What no kernel reaches may be undefined in a whole program.
; RUN: llvm-spirv --link library.spv user.spv --spirv-whole-program --validate

; RUN: not llvm-spirv --link user.spv library.spv library.ll --spirv-whole-program 2>&1 | FileCheck %s --check-prefix=TWICE
; TWICE-DAG: library.ll: error: 'twice(int)' is defined twice: here, and in library.spv
; TWICE-DAG: library.ll: error: 'level' is defined twice
; RUN: not llvm-spirv --link user.spv user.spv 2>&1 | grep "'test' is defined twice"

; RUN: not llvm-spirv --link library.spv narrow.spv 2>&1 | FileCheck %s --check-prefix=SIZE
; RUN: not llvm-spirv --link library.ll narrow.ll 2>&1 | FileCheck %s --check-prefix=SIZE
; SIZE: narrow.{{.*}}: error: the pointer size is 32 bits here, and 64 bits in library.

; RUN: not llvm-spirv --link user.spv other-types.spv 2>&1 | FileCheck %s --check-prefix=TYPES
; TYPES-DAG: other-types.spv: error: 'twice(int)' is a function of type i64 (i64) here, and a function of type i32 (i32) in user.spv
; TYPES-DAG: 'level' is a variable in address space 2 here, and a variable in address space 1 in user.spv

; RUN: head -c 40 library.spv > cut.spv
; RUN: not llvm-spirv --link user.spv cut.spv 2>&1 | grep '^cut.spv: error: '

;--- user.ll
target triple = "spir64"
@level = external addrspace(1) global i32
declare spir_func i32 @_Z5twicei(i32)
declare spir_func void @_Z7missingf(float)
declare spir_func void @never_called()
declare spir_func i64 @_Z13get_global_idj(i32)

define spir_func void @unreached() {
  call spir_func void @_Z7missingf(float 0.0)
  ret void
}
define spir_kernel void @test() {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %x = trunc i64 %id to i32
  %y = call spir_func i32 @_Z5twicei(i32 %x)
  store i32 %y, ptr addrspace(1) @level
  ret void
}

;--- library.ll
target triple = "spir64"
@level = addrspace(1) global i32 1
define spir_func i32 @_Z5twicei(i32 %x) {
  ret i32 %x
}

;--- other-types.ll
target triple = "spir64"
@level = addrspace(2) constant i32 1
define spir_func i64 @_Z5twicei(i64 %x) {
  ret i64 %x
}

;--- narrow.ll
target triple = "spir"
