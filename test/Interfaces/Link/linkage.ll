; Each kind of linkage means what it does to llvm-link, in any order, and whether an input is SPIR-V or IR.
; RUN: split-file %s %t.in
; RUN: llvm-spirv %t.in/a.ll && llvm-spirv %t.in/b.ll && llvm-spirv %t.in/c.ll
; RUN: llvm-spirv --link %t.in/a.spv %t.in/b.spv %t.in/c.spv --validate --spirv-tools-dis -o - \
; RUN:   | FileCheck %s --check-prefix=FINAL --implicit-check-not=Import --implicit-check-not=spirv.link
; DEFINE: %{check} = -o %t.spv --validate && %execute %t.spv test i32[8] | FileCheck %s
; RUN: llvm-spirv --link %t.in/a.spv %t.in/b.spv %t.in/c.spv %{check}
; RUN: llvm-spirv --link %t.in/c.spv %t.in/b.spv %t.in/a.spv --spirv-whole-program %{check}
; RUN: llvm-spirv --link %t.in/b.ll %t.in/a.spv %t.in/c.ll %{check}
; RUN: llvm-spirv --link %t.in/c.ll %t.in/b.ll %t.in/a.ll %{check}
; CHECK: arg0: 64 1 2 11 30 7 5 9
; FINAL: OpEntryPoint Kernel %test

; In a library, what is weak stays so.
; RUN: llvm-spirv --link --create-library %t.in/a.spv %t.in/c.spv -o %t.library.spv --validate
; RUN: llvm-spirv --link %t.library.spv %t.in/b.spv %{check}

;--- a.ll
target triple = "spir64"
$count = comdat any
@count = linkonce_odr addrspace(1) global i32 0, comdat
@buffer = common addrspace(1) global i32 0
declare spir_func i32 @elsewhere(i32)
declare spir_func i32 @next()
declare spir_func i32 @only_in_c()
declare spir_func void @fill()

define weak spir_func i32 @limit() {
  ret i32 8
}
define internal spir_func i32 @adjust(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define available_externally spir_func i32 @inlinable() {
  ret i32 5
}

define spir_kernel void @test(ptr addrspace(1) %out) {
  %v0 = call spir_func i32 @limit()
  %v1 = call spir_func i32 @next()
  %old = load i32, ptr addrspace(1) @count
  %v2 = add i32 %old, 1
  %v3 = call spir_func i32 @adjust(i32 10)
  %v4 = call spir_func i32 @elsewhere(i32 10)
  call spir_func void @fill()
  %v5 = load i32, ptr addrspace(1) @buffer
  %v6 = call spir_func i32 @inlinable()
  %v7 = call spir_func i32 @only_in_c()
  %r0 = insertelement <8 x i32> zeroinitializer, i32 %v0, i32 0
  %r1 = insertelement <8 x i32> %r0, i32 %v1, i32 1
  %r2 = insertelement <8 x i32> %r1, i32 %v2, i32 2
  %r3 = insertelement <8 x i32> %r2, i32 %v3, i32 3
  %r4 = insertelement <8 x i32> %r3, i32 %v4, i32 4
  %r5 = insertelement <8 x i32> %r4, i32 %v5, i32 5
  %r6 = insertelement <8 x i32> %r5, i32 %v6, i32 6
  %r7 = insertelement <8 x i32> %r6, i32 %v7, i32 7
  store <8 x i32> %r7, ptr addrspace(1) %out
  ret void
}

;--- b.ll
target triple = "spir64"
$count = comdat any
@count = linkonce_odr addrspace(1) global i32 0, comdat
@buffer = common addrspace(1) global [4 x i32] zeroinitializer

define spir_func i32 @limit() {
  ret i32 64
}
define spir_func i32 @next() {
  %old = load i32, ptr addrspace(1) @count
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(1) @count
  ret i32 %new
}
define internal spir_func i32 @adjust(i32 %x) {
  %y = mul i32 %x, 3
  ret i32 %y
}
define spir_func i32 @elsewhere(i32 %x) {
  %y = call spir_func i32 @adjust(i32 %x)
  ret i32 %y
}
define spir_func void @fill() {
  store [4 x i32] [i32 7, i32 -1, i32 -1, i32 -1], ptr addrspace(1) @buffer
  ret void
}

;--- c.ll
target triple = "spir64"

; Nothing in this module uses it.
define linkonce_odr spir_func i32 @only_in_c() {
  ret i32 9
}
define spir_func i32 @inlinable() {
  ret i32 5
}
