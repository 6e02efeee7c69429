; A pointer keeps its object through a cast that OpenCL would not allow.
; RUN: split-file %s %t

; RUN: %vulkan %t/byref.ll > /dev/null
; RUN: %execute %t.spv test i32[2] struct:i32[2]=1,2 | FileCheck %s --check-prefix=BYREF
; BYREF: arg0: 2 6

; RUN: %vulkan %t/mixed.ll > /dev/null
; RUN: %execute %t.spv test i32[]=10,0 i32=1 i32=0 | FileCheck %s --check-prefix=MIXED
; MIXED: arg0: 4 10

; RUN: %vulkan %t/global.ll > /dev/null
; RUN: %execute %t.spv test i32[1] i32[]=7 | FileCheck %s --check-prefix=GLOBAL
; GLOBAL: arg0: 7

; RUN: %vulkan %t/variable.ll > /dev/null
; RUN: %execute %t.spv test i32[1] --launches 2 | FileCheck %s --check-prefix=VARIABLE
; VARIABLE: arg0: 42

;--- byref.ll
target triple = "spir64"
@table = addrspace(2) constant [2 x i32] [i32 5, i32 6]

define i32 @second(ptr addrspace(2) %pair) noinline {
  %place = getelementptr i32, ptr addrspace(2) %pair, i32 1
  %value = load i32, ptr addrspace(2) %place
  ret i32 %value
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(2) byref([2 x i32]) align 4 %given) {
  %first = call i32 @second(ptr addrspace(2) %given)
  %second = call i32 @second(ptr addrspace(2) @table)
  %next = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %first, ptr addrspace(1) %out
  store i32 %second, ptr addrspace(1) %next
  ret void
}

;--- mixed.ll
target triple = "spir64"

define i32 @choose(i32 %which, ptr %first, ptr %second) {
  %isFirst = icmp ne i32 %which, 0
  %chosen = select i1 %isFirst, ptr %first, ptr %second
  %value = load volatile i32, ptr %chosen
  ret i32 %value
}

define spir_kernel void @test(ptr addrspace(1) %out, i32 %yes, i32 %no) {
  %own = alloca i32
  store i32 4, ptr %own
  %buffer = addrspacecast ptr addrspace(1) %out to ptr
  %first = call i32 @choose(i32 %yes, ptr %own, ptr %buffer)
  %second = call i32 @choose(i32 %no, ptr %own, ptr %buffer)
  %next = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %first, ptr addrspace(1) %out
  store i32 %second, ptr addrspace(1) %next
  ret void
}

;--- global.ll
target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %cast = addrspacecast ptr addrspace(1) %in to ptr
  %value = load volatile i32, ptr %cast
  store i32 %value, ptr addrspace(1) %out
  ret void
}

;--- variable.ll
target triple = "spir64"
@counter = internal global i32 40

define i32 @increment(ptr %place) noinline {
  %old = load i32, ptr %place
  %new = add i32 %old, 1
  store i32 %new, ptr %place
  ret i32 %new
}

define spir_kernel void @test(ptr addrspace(1) %out) {
  %value = call i32 @increment(ptr @counter)
  store i32 %value, ptr addrspace(1) %out
  ret void
}
