; RUN: %write %s | FileCheck %s

target triple = "spir64"

; An order comes with the bits for local and global memory, 0x300.
; CHECK: OpCapability Int64Atomics
; CHECK: OpAtomicLoad %uint %{{.+}} %uint_2 %uint_770
; CHECK: OpAtomicStore %{{.+}} %uint_0 %uint_772 %uint_9
; CHECK: OpAtomicUMax %uint %{{.+}} %uint_1 %uint_0 %uint_9
; CHECK: OpAtomicCompareExchange %uint %{{.+}} %uint_3 %uint_776 %uint_770 %uint_9 %uint_5
; CHECK: OpAtomicExchange %ulong
; CHECK-NEXT: OpConvertUToPtr
; CHECK: OpMemoryBarrier %uint_4 %uint_784
define spir_func void @f(ptr addrspace(1) %p) {
  %a = load atomic i32, ptr addrspace(1) %p syncscope("workgroup") acquire, align 4
  store atomic i32 9, ptr addrspace(1) %p release, align 4
  %b = atomicrmw umax ptr addrspace(1) %p, i32 9 syncscope("device") monotonic
  %c = cmpxchg ptr addrspace(1) %p, i32 5, i32 9 syncscope("subgroup") release acquire
  %d = atomicrmw xchg ptr addrspace(1) %p, ptr addrspace(1) %p seq_cst
  fence syncscope("singlethread") seq_cst
  ret void
}
