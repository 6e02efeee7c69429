; The rule SingleEdgeToPhi. The default counts as an edge, and a block without a phi may have many.
; RUN: %write %s | FileCheck %s
; RUN: %execute %t.spv test i32[]=0,1,2,3,4,5,6 --global 7 | FileCheck %s --check-prefix=RESULT

; CHECK:      OpSwitch %key [[DONE:%[0-9]+]] 1 %plain 2 %plain 3 [[DONE]] 4 [[JOIN:%[0-9]+]] 5 [[JOIN]]
; CHECK-NEXT: [[DONE]] = OpLabel
; CHECK-NEXT: OpBranch %done
; CHECK-NEXT: [[JOIN]] = OpLabel
; CHECK-NEXT: OpBranch %join
; RESULT: arg0: 7 20 20 7 30 30 7

target triple = "spir64"

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @test(ptr addrspace(1) %keys) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %at = getelementptr i32, ptr addrspace(1) %keys, i64 %id
  %key = load i32, ptr addrspace(1) %at
  switch i32 %key, label %done [ i32 1, label %plain
                                 i32 2, label %plain
                                 i32 3, label %done
                                 i32 4, label %join
                                 i32 5, label %join ]
plain:
  br label %join
join:
  %tens = phi i32 [ 20, %plain ], [ 30, %entry ], [ 30, %entry ]
  br label %done
done:
  %result = phi i32 [ 7, %entry ], [ %tens, %join ], [ 7, %entry ]
  store i32 %result, ptr addrspace(1) %at
  ret void
}
