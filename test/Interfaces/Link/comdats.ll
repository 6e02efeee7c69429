; A comdat is kept or discarded as a whole, by its selection kind.
; RUN: split-file %s %t.in
; RUN: llvm-spirv %t.in/small.ll && llvm-spirv %t.in/large.ll
; RUN: llvm-spirv --link %t.in/small.spv %t.in/large.spv --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | FileCheck %s
; RUN: llvm-spirv --link %t.in/small.spv %t.in/large.spv --spirv-whole-program --validate -o %t.spv
; RUN: %execute %t.spv test i32[1] | FileCheck %s
; CHECK: arg0: 3

;--- small.ll
target triple = "spir64"
$table = comdat largest
@table = weak addrspace(1) global [1 x i32] zeroinitializer, comdat
@length = weak addrspace(1) global i32 1, comdat($table)

define spir_kernel void @test(ptr addrspace(1) %out) {
  %length = load i32, ptr addrspace(1) @length
  store i32 %length, ptr addrspace(1) %out
  ret void
}

;--- large.ll
target triple = "spir64"
$table = comdat largest
@table = weak addrspace(1) global [3 x i32] zeroinitializer, comdat
@length = weak addrspace(1) global i32 3, comdat($table)
