; From the first constructor that cannot be evaluated, one Initializer calls
; them in order. Destructors run from the highest priority down.
; RUN: %roundtrip %s | FileCheck %s

; CHECK-DAG: @value = {{.*}} i32 7
; CHECK-DAG: @llvm.global_ctors = {{.*}} [1 x {{.*}} ptr @[[START:initializer\.[0-9a-f]+]],
; CHECK-DAG: @llvm.global_dtors = {{.*}} [1 x {{.*}} ptr @[[STOP:finalizer\.[0-9a-f]+]],
; CHECK: define {{.*}} @[[LATE:constructor[.0-9]*]]()
; CHECK-NEXT: call {{.*}} @late()
; CHECK: define {{.*}} @[[WATCHED:constructor[.0-9]*]]()
; CHECK-NEXT: call {{.*}} @watched()
; CHECK: define {{.*}} @[[LOW:destructor[.0-9]*]]()
; CHECK-NEXT: call {{.*}} @early()
; CHECK: define {{.*}} @[[HIGH:destructor[.0-9]*]]()
; CHECK-NEXT: call {{.*}} @late()
; CHECK: define spir_kernel void @[[START]]()
; CHECK-NEXT: call {{.*}} @[[WATCHED]]()
; CHECK-NEXT: call {{.*}} @[[LATE]]()
; CHECK-NEXT: ret void
; CHECK: define spir_kernel void @[[STOP]]()
; CHECK-NEXT: call {{.*}} @[[HIGH]]()
; CHECK-NEXT: call {{.*}} @[[LOW]]()

target triple = "spir64"

@value = addrspace(1) global i32 0
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 300, ptr @late, ptr null },
  { i32, ptr, ptr } { i32 200, ptr @watched, ptr null },
  { i32, ptr, ptr } { i32 101, ptr @early, ptr null }]
@llvm.global_dtors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 101, ptr @early, ptr null },
  { i32, ptr, ptr } { i32 300, ptr @late, ptr null }]

define internal spir_func void @early() {
  store i32 7, ptr addrspace(1) @value
  ret void
}

; Its first store must not stay behind.
define internal spir_kernel void @watched() {
  store i32 8, ptr addrspace(1) @value
  store volatile i32 9, ptr addrspace(1) @value
  ret void
}

define spir_func void @late() {
  store i32 10, ptr addrspace(1) @value
  ret void
}
