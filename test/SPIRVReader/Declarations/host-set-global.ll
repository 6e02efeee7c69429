; A variable that the host sets is not folded after a round trip, even once it is internal.
; RUN: %roundtrip %s | opt -S -passes='internalize,default<O2>' -internalize-public-api-list=test | FileCheck %s
; CHECK: load i32, ptr addrspace(2) @setting
target triple = "spir64-unknown-unknown"

@setting = internal addrspace(2) externally_initialized constant i32 5

define spir_kernel void @test(ptr addrspace(1) %out) {
  %value = load i32, ptr addrspace(2) @setting
  store i32 %value, ptr addrspace(1) %out
  ret void
}
