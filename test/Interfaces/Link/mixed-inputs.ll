; IR links with SPIR-V also where the writer has changed a signature, and an instruction never binds to a function.
; RUN: split-file %s %t.in && cd %t.in
; RUN: llvm-spirv user.ll && llvm-spirv library.ll
; DEFINE: %{check} = -o %t.spv --validate && %execute %t.spv test i64[]=5,0 | FileCheck %s
; RUN: llvm-spirv --link user.spv library.ll %{check}
; RUN: llvm-spirv --link user.ll library.spv %{check}
; RUN: llvm-spirv --link user.spv library.spv %{check}
; CHECK: arg0: 10 2

;--- user.ll
target triple = "spir64"
%Pair = type {i64, i64}
declare spir_func i128 @twice(i128)
declare spir_func %Pair @swapped(%Pair)

define spir_kernel void @test(ptr addrspace(1) %out) {
  %x = load i128, ptr addrspace(1) %out
  %y = call spir_func i128 @twice(i128 %x)
  %low = trunc i128 %y to i64
  %bits = call i64 @llvm.ctpop.i64(i64 %low)
  %half = insertvalue %Pair zeroinitializer, i64 %bits, 0
  %both = insertvalue %Pair %half, i64 %low, 1
  %result = call spir_func %Pair @swapped(%Pair %both)
  store %Pair %result, ptr addrspace(1) %out
  ret void
}

;--- library.ll
target triple = "spir64"
%Couple = type {i64, i64}

define spir_func i128 @twice(i128 %x) {
  %y = add i128 %x, %x
  ret i128 %y
}
define spir_func %Couple @swapped(%Couple %x) {
  %first = extractvalue %Couple %x, 0
  %second = extractvalue %Couple %x, 1
  %half = insertvalue %Couple %x, i64 %second, 0
  %both = insertvalue %Couple %half, i64 %first, 1
  ret %Couple %both
}
define spir_func i64 @_Z16__spirv_BitCountl(i64 %x) {
  ret i64 -1
}
