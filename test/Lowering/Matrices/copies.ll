; LLVM gives a matrix eight bytes, and optimized code copies it as such. Each matrix here is filled with one number, and
; the kernel writes out an element of each copy.
; DEFINE: %{run} = %execute %t.spv copies i32[12] i64=2 --global 8 --local 8 | FileCheck %s
; RUN: %write %s > /dev/null
; RUN: %{run}
; RUN: %vulkan %s > /dev/null
; RUN: %{run}
; RUN: %vulkan %s --spirv-target=vulkan1.3 --spirv-ext=+SPV_KHR_cooperative_matrix > /dev/null
; RUN: %{run}
; CHECK: arg0: 1 2 77 3 2 3 0 1 2 2 1 3

; RUN: %write %s --spirv-ext=+SPV_KHR_cooperative_matrix | not grep -E "OpCopyMemory|Function %u(char|long)"
; CONSUMER-FAULT: rusticl: It makes no copy of a parameter that is ByVal.

target triple = "spir64"

%M = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)
%Mixed = type { %M, i32, [2 x %M] }

define internal spir_func void @show(ptr addrspace(1) %out, i32 %at, %M %matrix) {
  %element = call spir_func i32 @__spirv_CompositeExtract(%M %matrix, i32 0)
  %address = getelementptr i32, ptr addrspace(1) %out, i32 %at
  store i32 %element, ptr addrspace(1) %address
  ret void
}

define internal spir_func %M @take(ptr byval(%Mixed) %copy) {
  %last = getelementptr i8, ptr %copy, i64 24
  %result = load %M, ptr %last
  store i64 0, ptr %last
  ret %M %result
}

define spir_kernel void @copies(ptr addrspace(1) %out, i64 %two) {
entry:
  %given = alloca %Mixed
  %whole = alloca %Mixed
  %grid = alloca [2 x [2 x %M]]
  %run = alloca [3 x %M]
  %word = alloca i64
  %bytes = alloca [16 x i8], align 8
  %ones = call spir_func %M @__spirv_CompositeConstruct(i32 1)
  %twos = call spir_func %M @__spirv_CompositeConstruct(i32 2)
  %threes = call spir_func %M @__spirv_CompositeConstruct(i32 3)
  store %M %ones, ptr %given
  %given.8 = getelementptr i8, ptr %given, i64 8
  store i32 77, ptr %given.8
  %given.16 = getelementptr i8, ptr %given, i64 16
  store %M %twos, ptr %given.16
  %given.24 = getelementptr i8, ptr %given, i64 24
  store %M %threes, ptr %given.24

  ; A struct is copied in two parts, which do not follow its members.
  call void @llvm.memcpy.p0.p0.i64(ptr %whole, ptr %given, i64 24, i1 false)
  %whole.24 = getelementptr i8, ptr %whole, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr %whole.24, ptr %given.24, i64 8, i1 false)
  %m0 = load %M, ptr %whole
  call spir_func void @show(ptr addrspace(1) %out, i32 0, %M %m0)
  ; The optimizer has moved a constant out of the index, so that it points before the array.
  %before = getelementptr i8, ptr %whole, i64 0
  %offset = shl i64 %two, 3
  %indexed = getelementptr i8, ptr %before, i64 %offset
  %m1 = load %M, ptr %indexed
  call spir_func void @show(ptr addrspace(1) %out, i32 1, %M %m1)
  %whole.8 = getelementptr i8, ptr %whole, i64 8
  %number = load i32, ptr %whole.8
  %out.2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %number, ptr addrspace(1) %out.2
  %m3 = load %M, ptr %whole.24
  call spir_func void @show(ptr addrspace(1) %out, i32 3, %M %m3)

  ; A run of elements crosses the rows of an array, and one index serves both of its levels.
  call void @llvm.memset.p0.i64(ptr %grid, i8 0, i64 32, i1 false)
  %grid.8 = getelementptr i8, ptr %grid, i64 8
  call void @llvm.memmove.p0.p0.i64(ptr %grid.8, ptr %given.16, i64 16, i1 false)
  %m4 = load %M, ptr %grid.8
  call spir_func void @show(ptr addrspace(1) %out, i32 4, %M %m4)
  %flat = getelementptr [8 x i8], ptr %grid, i64 %two
  %m5 = load %M, ptr %flat
  call spir_func void @show(ptr addrspace(1) %out, i32 5, %M %m5)
  %m6 = load %M, ptr %grid
  call spir_func void @show(ptr addrspace(1) %out, i32 6, %M %m6)

  ; A matrix passes through a phi and a variable of i64.
  %bits = load i64, ptr %given
  %is.two = icmp eq i64 %two, 2
  br i1 %is.two, label %join, label %other
other:
  br label %join
join:
  %either = phi i64 [ %bits, %entry ], [ 0, %other ]
  store i64 %either, ptr %word
  call void @llvm.memcpy.p0.p0.i64(ptr %run, ptr %word, i64 8, i1 false)
  %m7 = load %M, ptr %run
  call spir_func void @show(ptr addrspace(1) %out, i32 7, %M %m7)

  ; Two pass through an array of bytes.
  call void @llvm.memcpy.p0.p0.i64(ptr %bytes, ptr %given.16, i64 16, i1 false)
  %m8 = load %M, ptr %bytes
  call spir_func void @show(ptr addrspace(1) %out, i32 8, %M %m8)

  ; A loop has become a copy whose length is known only at run time.
  %run.8 = getelementptr i8, ptr %run, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr %run.8, ptr %given.16, i64 %offset, i1 false)
  %m9 = load %M, ptr %run.8
  call spir_func void @show(ptr addrspace(1) %out, i32 9, %M %m9)
  %m10 = load %M, ptr %run
  call spir_func void @show(ptr addrspace(1) %out, i32 10, %M %m10)

  ; The callee changes only its own copy.
  %taken = call spir_func %M @take(ptr byval(%Mixed) %given)
  %m11 = call spir_func %M @take(ptr byval(%Mixed) %given)
  call spir_func void @show(ptr addrspace(1) %out, i32 11, %M %m11)
  ret void
}

declare spir_func %M @__spirv_CompositeConstruct(i32)
declare spir_func i32 @__spirv_CompositeExtract(%M, i32)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
