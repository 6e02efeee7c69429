; Earlier releases of clang call these for every atomic.
; RUN: %write %s | not grep __atomic
; RUN: %execute %t.spv sized i32[]=10,3,0,0,0,0,0 | FileCheck %s --check-prefix=SIZED
; RUN: %execute %t.spv any.size u8[]=0,1,2,3,4,5,6,7,0,0,0,0 i64=4 i64=4 | FileCheck %s --check-prefix=ALIGNED
; RUN: %execute %t.spv any.size u8[]=0,1,2,3,4,5,6,7,0,0,0,0 i64=4 i64=1 | FileCheck %s --check-prefix=MISALIGNED
; RUN: llvm-extract %s --func=sized | %write - | not grep lock
target triple = "spir64"

declare i32 @__atomic_fetch_add_4(ptr addrspace(1), i32, i32)
declare i32 @__atomic_sub_fetch_4(ptr addrspace(1), i32, i32)
declare i8 @__atomic_load_1(ptr addrspace(1), i32)
declare void @__atomic_store_2(ptr addrspace(1), i16, i32)
declare i1 @__atomic_compare_exchange_4(ptr addrspace(1), ptr addrspace(1), i32, i32, i32)
declare void @__atomic_exchange(i64, ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32)

; SIZED: arg0: 65566 13 10 13 0 1 30
define spir_kernel void @sized(ptr addrspace(1) %cell) {
  %expected = getelementptr i32, ptr addrspace(1) %cell, i32 1
  %old = call i32 @__atomic_fetch_add_4(ptr addrspace(1) %cell, i32 5, i32 0)
  %new = call i32 @__atomic_sub_fetch_4(ptr addrspace(1) %cell, i32 2, i32 %old)
  %first = call i1 @__atomic_compare_exchange_4(ptr addrspace(1) %cell, ptr addrspace(1) %expected, i32 20, i32 4, i32 2)
  %second = call i1 @__atomic_compare_exchange_4(ptr addrspace(1) %cell, ptr addrspace(1) %expected, i32 30, i32 5, i32 5)
  %high = getelementptr i16, ptr addrspace(1) %cell, i32 1
  call void @__atomic_store_2(ptr addrspace(1) %high, i16 1, i32 3)
  %byte = call i8 @__atomic_load_1(ptr addrspace(1) %cell, i32 2)
  %c = zext i1 %first to i32
  %d = zext i1 %second to i32
  %e = zext i8 %byte to i32
  %v0 = insertelement <5 x i32> poison, i32 %old, i32 0
  %v1 = insertelement <5 x i32> %v0, i32 %new, i32 1
  %v2 = insertelement <5 x i32> %v1, i32 %c, i32 2
  %v3 = insertelement <5 x i32> %v2, i32 %d, i32 3
  %v4 = insertelement <5 x i32> %v3, i32 %e, i32 4
  %results = getelementptr i32, ptr addrspace(1) %cell, i32 2
  store <5 x i32> %v4, ptr addrspace(1) %results, align 4
  ret void
}

; ALIGNED: arg0: 0 1 2 3 0 0 0 0 4 5 6 7
; MISALIGNED: arg0: 0 0 0 0 0 5 6 7 1 2 3 4
define spir_kernel void @any.size(ptr addrspace(1) %bytes, i64 %size, i64 %offset) {
  %object = getelementptr i8, ptr addrspace(1) %bytes, i64 %offset
  %other = getelementptr i8, ptr addrspace(1) %bytes, i64 8
  call void @__atomic_exchange(i64 %size, ptr addrspace(1) %object, ptr addrspace(1) %other, ptr addrspace(1) %other, i32 5)
  ret void
}
