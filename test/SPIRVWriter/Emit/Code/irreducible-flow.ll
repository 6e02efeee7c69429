; A cycle with two entries has no header, so a kernel's blocks can only be put after their dominators.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv walk i32[]=6,5 --global 2 | FileCheck %s
; CHECK: arg0: 31 23
target triple = "spir64"

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @walk(ptr addrspace(1) %data) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %at = getelementptr i32, ptr addrspace(1) %data, i64 %id
  %start = load i32, ptr addrspace(1) %at
  %odd = trunc i32 %start to i1
  br i1 %odd, label %double, label %step
exit:
  store i32 %stepped, ptr addrspace(1) %at
  ret void
double:
  %small = phi i32 [ %start, %entry ], [ %stepped, %step ]
  %doubled = shl i32 %small, 1
  br label %step
step:
  %even = phi i32 [ %start, %entry ], [ %doubled, %double ]
  %stepped = add i32 %even, 1
  %done = icmp ugt i32 %stepped, 20
  br i1 %done, label %exit, label %double
}
