; The rule InitializeFrozen. The driver finds that the frozen value is undef.
; RUN: %write %s | FileCheck %s
; RUN: %execute %t.spv test i32[1]=7 | grep 'arg0: 0'
; CHECK:      %[[SLOT:.+]] = OpVariable %_ptr_Function_uint Function
; CHECK:      OpStore %[[SLOT]] %uint_0
; CHECK:      OpStore %[[SLOT]] %{{.+}} Volatile
target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out) {
  %unset = alloca i32
  %any = load i32, ptr %unset
  %some = freeze i32 %any
  %zero = xor i32 %some, %some
  store i32 %zero, ptr addrspace(1) %out
  ret void
}
