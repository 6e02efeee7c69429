; RUN: %write %s | FileCheck %s --implicit-check-not=%text
; RUN: %write %s --spirv-max-version=1.3 | not grep UserSemantic

; CHECK-DAG: OpDecorate %counter UserSemantic "note"
; CHECK-DAG: OpDecorate %sum UserSemantic "note: 1, -2"

target triple = "spir64"

@counter = addrspace(1) global i32 0
@text = private addrspace(1) constant [5 x i8] c"note\00", section "llvm.metadata"
@numbers = private addrspace(1) constant { i32, i32 } { i32 1, i32 -2 }, section "llvm.metadata"
@llvm.global.annotations = appending global [1 x { ptr addrspace(1), ptr addrspace(1), ptr, i32, ptr }]
  [{ ptr addrspace(1), ptr addrspace(1), ptr, i32, ptr } { ptr addrspace(1) @counter, ptr addrspace(1) @text, ptr null, i32 1, ptr null }], section "llvm.metadata"

define spir_func void @f() {
  %sum = alloca i32
  call void @llvm.var.annotation(ptr %sum, ptr addrspace(1) @text, ptr addrspace(1) null, i32 2, ptr addrspace(1) @numbers)
  ret void
}
