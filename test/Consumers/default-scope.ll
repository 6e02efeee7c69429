; The rule DeviceScopeByDefault. A front end that has scopes means the whole system where it names none.
; RUN: split-file %s %t
; RUN: %write %t/plain.ll | FileCheck %s --check-prefix=DEVICE
; RUN: %execute %t.spv count i32[1] --global 8 --local 2 | grep 'arg0: 8'
; RUN: cat %t/plain.ll %t/hip.ll | %write - | FileCheck %s --check-prefix=SYSTEM
; RUN: cat %t/plain.ll %t/scoped.ll | %write - | FileCheck %s --check-prefix=SYSTEM
; DEVICE: OpAtomicIAdd %uint %{{.+}} %uint_1
; SYSTEM: OpAtomicIAdd %uint %{{.+}} %uint_0

;--- plain.ll
target triple = "spir64"
define spir_kernel void @count(ptr addrspace(1) %cell) {
  %old = atomicrmw add ptr addrspace(1) %cell, i32 1 seq_cst
  ret void
}

;--- hip.ll
!opencl.ocl.version = !{!0}
!0 = !{i32 0, i32 0}

;--- scoped.ll
define spir_func void @publish() {
  fence syncscope("workgroup") release
  ret void
}
