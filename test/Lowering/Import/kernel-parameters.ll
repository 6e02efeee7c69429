; RUN: llvm-spirv -s -S --spirv-verify-regularize-passes %s -o - | FileCheck %s
; RUN: sed 's/^;IMPORT//' %s | %write - 2>&1 | FileCheck %s --check-prefix=WARNING
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv bools i32[3] u8=2 u8=4 u8=0,1 | FileCheck %s --check-prefix=BOOLS
; RUN: %execute %t.spv arrays i32[3] i32=1,2 i32=3,4 i32=5 | FileCheck %s --check-prefix=ARRAYS
; RUN: %execute %t.spv pointers i32[]=20 i32[]=1 | FileCheck %s --check-prefix=POINTERS
; BOOLS: arg0: 1 1 1
; ARRAYS: arg0: 2 4 5
; POINTERS: arg0: 42
; WARNING: warning: a kernel takes a plain pointer, so those of the import 'elsewhere' are generic too
target triple = "spir64-unknown-unknown"

; CHECK: @bools(ptr addrspace(1) %out, i8 %one, i8 %lanes, ptr byval({ i8, i8 }) %pair)
; CHECK-SAME: !kernel_arg_type [[TYPES:![0-9]+]]
define spir_kernel void @bools(ptr addrspace(1) %out, i1 zeroext %one, <4 x i1> %lanes, { i8, i1 } %pair) !kernel_arg_type !0 {
  %lane = extractelement <4 x i1> %lanes, i32 2
  %member = extractvalue { i8, i1 } %pair, 1
  call spir_func void @put(ptr addrspace(1) %out, i32 0, i1 %one)
  call spir_func void @put(ptr addrspace(1) %out, i32 1, i1 %lane)
  call spir_func void @put(ptr addrspace(1) %out, i32 2, i1 %member)
  ret void
}

; CHECK: @arrays(ptr addrspace(1) %out, ptr byval({ [2 x i32] }) %value, ptr byval({ [2 x i32] }) %copied, ptr byval({ i32 }) %scalar)
define spir_kernel void @arrays(ptr addrspace(1) %out, [2 x i32] %value, ptr byval([2 x i32]) %copied, ptr addrspace(4) byval(i32) %scalar) {
  %first = extractvalue [2 x i32] %value, 1
  %place = getelementptr i32, ptr %copied, i32 1
  %second = load i32, ptr %place
  %third = load i32, ptr addrspace(4) %scalar
  %one = insertvalue [3 x i32] poison, i32 %first, 0
  %two = insertvalue [3 x i32] %one, i32 %second, 1
  %all = insertvalue [3 x i32] %two, i32 %third, 2
  store [3 x i32] %all, ptr addrspace(1) %out
  ret void
}

; CHECK: @pointers(ptr addrspace(1) %plain, ptr addrspace(1) %generic)
; CHECK-SAME: !kernel_arg_addr_space [[SPACES:![0-9]+]]
define spir_kernel void @pointers(ptr %plain, ptr addrspace(4) %generic) !kernel_arg_addr_space !1 {
  %own = alloca i32
  %step = load i32, ptr addrspace(4) %generic
  store i32 %step, ptr %own
  call spir_func void @add(ptr %plain, ptr %own)
  call spir_func void @add(ptr %plain, ptr %plain)
  ret void
}

define internal spir_func void @add(ptr %to, ptr %from) {
  %old = load i32, ptr %to
  %more = load i32, ptr %from
  %sum = add i32 %old, %more
  store i32 %sum, ptr %to
  ret void
}

define internal spir_func void @put(ptr addrspace(1) %out, i32 %index, i1 %flag) noinline {
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %index
  %number = zext i1 %flag to i32
  store i32 %number, ptr addrspace(1) %place
  ret void
}

;IMPORT declare spir_func void @elsewhere(ptr)
;IMPORT define spir_func void @forward(ptr %data) {
;IMPORT   call spir_func void @elsewhere(ptr %data)
;IMPORT   ret void
;IMPORT }

; CHECK-DAG: [[TYPES]] = !{!"int*", !"uchar", !"uchar", !"Pair"}
; CHECK-DAG: [[SPACES]] = !{i32 1, i32 1}
!0 = !{!"int*", !"bool", !"bool4", !"Pair"}
!1 = !{i32 0, i32 4}
