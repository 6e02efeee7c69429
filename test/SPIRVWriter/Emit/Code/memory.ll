; RUN: %write %s | FileCheck %s

target triple = "spir64"

; CHECK-LABEL: %accesses = OpFunction
; CHECK: %array = OpVariable %_ptr_Function__arr_uint_uint_5 Function
; CHECK: OpLifetimeStart %array 0
; CHECK: OpLoad %uint {{.*}} Volatile|Aligned 2
; CHECK: OpStore {{.*}} Aligned|Nontemporal 4
; A copy of nothing is left out, and a copy has the smaller alignment.
; CHECK-NEXT: OpCopyMemorySized %array %p %ulong_20 Aligned 2
; CHECK-NEXT: OpCopyMemorySized %p %{{[0-9]+}} %ulong_12 Aligned 1
; CHECK-NEXT: OpLifetimeStop %array 0
define spir_func void @accesses(ptr addrspace(1) %p) {
  %array = alloca i32, i32 5
  call void @llvm.lifetime.start.p0(i64 -1, ptr %array)
  %v = load volatile i32, ptr addrspace(1) %p, align 2
  store i32 %v, ptr %array, !nontemporal !0
  call void @llvm.memcpy(ptr %array, ptr addrspace(1) %p, i64 0, i1 false)
  call void @llvm.memcpy(ptr align 4 %array, ptr addrspace(1) align 2 %p, i64 20, i1 false)
  call void @llvm.memset(ptr addrspace(1) %p, i8 7, i64 12, i1 false)
  call void @llvm.lifetime.end.p0(i64 -1, ptr %array)
  ret void
}

!0 = !{i32 1}

declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.lifetime.end.p0(i64, ptr)
