; RUN: %write %s --spirv-verify-regularize-passes | FileCheck %s --check-prefix=SPIRV --implicit-check-not='OpName %evens "'
; RUN: %execute %t.spv look i32[3] i32=1 | FileCheck %s
; CHECK: arg0: 3 6 5
; SPIRV: OpName %odds "odds"

; Nothing tells where a pointer from the host is copied to.
; RUN: sed 's/^;REFUSED//' %s | not llvm-spirv -o %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR
; ERROR: a pointer cannot be cast to or from UniformConstant storage
target triple = "spir64-unknown-unknown"

@odds = addrspace(2) constant [3 x i32] [i32 1, i32 3, i32 5]
@evens = internal addrspace(2) constant [3 x i32] [i32 2, i32 4, i32 6]

define internal spir_func void @copy(ptr addrspace(1) %out, i32 %index, ptr addrspace(4) %from) noinline {
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %index
  %value = load i32, ptr addrspace(4) %from
  store i32 %value, ptr addrspace(1) %place
  ret void
}

define spir_kernel void @look(ptr addrspace(1) %out, i32 %index) {
  %zero = icmp eq i32 %index, 0
  %table = select i1 %zero, ptr addrspace(2) @evens, ptr addrspace(2) @odds
  %element = getelementptr i32, ptr addrspace(2) %table, i32 %index
  %generic = addrspacecast ptr addrspace(2) %element to ptr addrspace(4)
  call spir_func void @copy(ptr addrspace(1) %out, i32 0, ptr addrspace(4) %generic)
  call spir_func void @copy(ptr addrspace(1) %out, i32 1, ptr addrspace(4) addrspacecast (ptr addrspace(2) getelementptr (i32, ptr addrspace(2) @evens, i32 2) to ptr addrspace(4)))
  %direct = load i32, ptr addrspace(2) getelementptr (i32, ptr addrspace(2) @odds, i32 2)
  %last = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %direct, ptr addrspace(1) %last
  ret void
}

;REFUSED define spir_func ptr addrspace(4) @either(i1 %which, ptr addrspace(2) %given) {
;REFUSED   %table = select i1 %which, ptr addrspace(2) @odds, ptr addrspace(2) %given
;REFUSED   %generic = addrspacecast ptr addrspace(2) %table to ptr addrspace(4)
;REFUSED   ret ptr addrspace(4) %generic
;REFUSED }
