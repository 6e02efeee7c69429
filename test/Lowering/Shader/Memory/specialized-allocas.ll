; A specialization constant may be the length of an alloca.
; RUN: %vulkan %s > /dev/null
; RUN: %execute %t.spv typed i32[1] | FileCheck %s --check-prefix=TYPED
; RUN: %execute %t.spv typed i32[1] --spec-const 0:i64=100 | FileCheck %s --check-prefix=LONGER
; TYPED: arg0: 6
; LONGER: arg0: 4950

; These two are in one array of words, and must not overlap.
; RUN: %execute %t.spv escaping i64[2] --spec-const 0:i64=100 --spec-const 1:i32=50 | FileCheck %s --check-prefix=HEAP
; HEAP: arg0: 4950 1225
target triple = "spir64"

declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare i64 @_Z20__spirv_SpecConstantil(i32, i64)

define void @count(ptr %array, i64 %length) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %place = getelementptr i32, ptr %array, i64 %i
  %value = trunc i64 %i to i32
  store i32 %value, ptr %place
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %length
  br i1 %more, label %loop, label %done
done:
  ret void
}

define i32 @sum(ptr %array, i64 %length) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %before = phi i32 [0, %entry], [%after, %loop]
  %place = getelementptr i32, ptr %array, i64 %i
  %value = load i32, ptr %place
  %after = add i32 %before, %value
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %length
  br i1 %more, label %loop, label %done
done:
  ret i32 %after
}

define spir_kernel void @typed(ptr addrspace(1) %out) {
  %length = call i64 @_Z20__spirv_SpecConstantil(i32 0, i64 4)
  %array = alloca i32, i64 %length
  call void @count(ptr %array, i64 %length)
  %sum = call i32 @sum(ptr %array, i64 %length)
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @escaping(ptr addrspace(1) %out) {
  %long = call i64 @_Z20__spirv_SpecConstantil(i32 0, i64 4)
  %narrow = call i32 @_Z20__spirv_SpecConstantii(i32 1, i32 2)
  %short = zext i32 %narrow to i64
  %first = alloca i32, i64 %long
  %second = alloca i32, i64 %short
  store volatile ptr %first, ptr addrspace(1) %out
  store volatile ptr %second, ptr addrspace(1) %out
  call void @count(ptr %first, i64 %long)
  call void @count(ptr %second, i64 %short)
  %firstSum = call i32 @sum(ptr %first, i64 %long)
  %secondSum = call i32 @sum(ptr %second, i64 %short)
  %firstResult = zext i32 %firstSum to i64
  %secondResult = zext i32 %secondSum to i64
  %next = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %firstResult, ptr addrspace(1) %out
  store i64 %secondResult, ptr addrspace(1) %next
  ret void
}
