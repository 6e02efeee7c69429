; A call that the writer lowers is no import, so no other module has to agree on its pointers.
; RUN: llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not=warning
; RUN: spirv-val %t.spv
; CHECK: warning: an atomic of more than 8 bytes

target triple = "spirv64"

declare spir_func void @__atomic_load(i64, ptr, ptr, i32)

define spir_kernel void @test(ptr %from, ptr %to) {
  call spir_func void @__atomic_load(i64 24, ptr %from, ptr %to, i32 5)
  ret void
}
