; The rule DeviceScopeByDefault. A front end that has scopes means the whole system where it names none.
; RUN: split-file %s %t
; RUN: %write %t/plain.ll | FileCheck %s --check-prefix=DEVICE
; RUN: %execute %t.spv count i32[1] --global 8 --local 2 | grep 'arg0: 8'
; RUN: %write %t/plain.ll --spirv-max-version=1.4 | FileCheck %s --check-prefix=DEVICE
; RUN: %write %t/plain.ll --spirv-max-version=1.5 | FileCheck %s --check-prefix=SYSTEM
; RUN: cat %t/plain.ll %t/hip.ll | %write - | FileCheck %s --check-prefix=SYSTEM
; RUN: cat %t/plain.ll %t/scoped.ll | %write - | FileCheck %s --check-prefix=SYSTEM
; The atomics that the writer adds, as for a static local, say nothing of the front end.
; RUN: cat %t/plain.ll %t/guard.ll | %write - | FileCheck %s --check-prefix=DEVICE
; RUN: cat %t/wide.ll %t/hip.ll | %write - | FileCheck %s --check-prefix=LOCK
; LOCK-COUNT-2: OpAtomicExchange %uint %{{.+}} %uint_1 %{{.+}} %uint_{{[01]$}}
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

;--- guard.ll
@_ZGVZ4onceE1n = internal addrspace(1) global i64 0
declare i32 @__cxa_guard_acquire(ptr addrspace(1))
declare void @__cxa_guard_release(ptr addrspace(1))
define spir_kernel void @once(ptr addrspace(1) %cell) {
  %turn = call i32 @__cxa_guard_acquire(ptr addrspace(1) @_ZGVZ4onceE1n)
  %first = icmp ne i32 %turn, 0
  br i1 %first, label %initialize, label %done
initialize:
  store i32 1, ptr addrspace(1) %cell
  call void @__cxa_guard_release(ptr addrspace(1) @_ZGVZ4onceE1n)
  br label %done
done:
  ret void
}

;--- wide.ll
target triple = "spir64"
define spir_kernel void @clear(ptr addrspace(1) %cell) {
  store atomic i128 0, ptr addrspace(1) %cell seq_cst, align 16
  ret void
}

;--- scoped.ll
define spir_func void @publish() {
  fence syncscope("workgroup") release
  ret void
}
