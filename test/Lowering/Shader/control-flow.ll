; RUN: %vulkan %s --spirv-verify-regularize-passes | FileCheck %s
; RUN: %execute %t.spv endless i32[2] i32=0 | FileCheck %s --check-prefix=ENDLESS
; RUN: %execute %t.spv trapping i32[4] --global 4 --local 4 | FileCheck %s --check-prefix=TRAP
; RUN: %execute %t.spv meeting i32[4] --global 4 --local 4 | FileCheck %s --check-prefix=MEET
target triple = "spir64"

; A diamond needs no further block.
; CHECK-LABEL: %diamond = OpFunction
; CHECK:      OpSelectionMerge %both None
; CHECK-NEXT: OpBranchConditional %zero %left %right
; CHECK:      %both = OpLabel
; CHECK-NEXT: OpPhi %uint %uint_1 %left %uint_2 %right
define spir_kernel void @diamond(ptr addrspace(1) %out, i32 %n) {
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %left, label %right
left:
  store i32 0, ptr addrspace(1) %out
  br label %both
right:
  br label %both
both:
  %which = phi i32 [ 1, %left ], [ 2, %right ]
  store volatile i32 %which, ptr addrspace(1) %out
  ret void
}

; A loop that never ends has a merge block all the same, and keeps its hint.
; CHECK-LABEL: %endless = OpFunction
; CHECK: OpLoopMerge %{{.*}} %{{.*}} DontUnroll
; ENDLESS: arg0: 7 0
define spir_kernel void @endless(ptr addrspace(1) %out, i32 %n) {
  store i32 7, ptr addrspace(1) %out
  switch i32 %n, label %done [ i32 1, label %spin  i32 2, label %never ]
spin:
  store volatile i32 1, ptr addrspace(1) %out
  br label %spin, !llvm.loop !0
never:
  unreachable
done:
  ret void
}

; TRAP: arg0: 1 1 0 1
define spir_kernel void @trapping(ptr addrspace(1) %out) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  call spir_func void @check(i64 %id)
  %at = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 1, ptr addrspace(1) %at
  ret void
}

define spir_func void @check(i64 %id) noinline {
  %bad = icmp eq i64 %id, 2
  br i1 %bad, label %stop, label %fine
stop:
  call void @llvm.trap()
  unreachable
fine:
  ret void
}

; Work-items reach the barrier from two branches, of which it is not the merge
; block. It is still written only once.
; CHECK-LABEL: %meeting = OpFunction
; CHECK:     OpControlBarrier
; CHECK-NOT: OpControlBarrier
; MEET: arg0: 13 12 11 10
@shared = internal addrspace(3) global [4 x i32] undef
define spir_kernel void @meeting(ptr addrspace(1) %out) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %small = trunc i64 %id to i32
  %value = add i32 %small, 10
  %mine = getelementptr i32, ptr addrspace(3) @shared, i64 %id
  store i32 %value, ptr addrspace(3) %mine
  %odd = trunc i64 %id to i1
  br i1 %odd, label %wait, label %even
even:
  %far = icmp ugt i64 %id, 100
  br i1 %far, label %done, label %wait
wait:
  call spir_func void @_Z7barrierj(i32 1)
  %mirror = sub i64 3, %id
  %other = getelementptr i32, ptr addrspace(3) @shared, i64 %mirror
  %read = load i32, ptr addrspace(3) %other
  %at = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %read, ptr addrspace(1) %at
  br label %done
done:
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func void @_Z7barrierj(i32) convergent

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
