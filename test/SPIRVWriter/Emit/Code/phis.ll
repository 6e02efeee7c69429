; RUN: %write %s | FileCheck %s

target triple = "spir64"

; LLVM has an input for each edge, and SPIR-V one for each block.
; CHECK-LABEL: %repeated = OpFunction
; CHECK: OpSwitch %n %other 1 [[EDGE:%[0-9]+]] 4294967296 [[EDGE]]
; CHECK: OpPhi %uint %uint_5 [[EDGE]] %uint_7 %other{{$}}
define spir_func i32 @repeated(i64 %n) {
entry:
  switch i64 %n, label %other [ i64 1, label %join
                                i64 4294967296, label %join ]
other:
  br label %join
join:
  %r = phi i32 [ 5, %entry ], [ 5, %entry ], [ 7, %other ]
  ret i32 %r
}

; A pointer of another type is cast in the block that it comes from.
; CHECK-LABEL: %mixed = OpFunction
; CHECK: %right = OpLabel
; CHECK-NEXT: [[CAST:%.+]] = OpBitcast %_ptr_Function_uint %f
; CHECK: %p = OpPhi %_ptr_Function_uint %i %start [[CAST]] %right
define spir_func void @mixed(i1 %c) {
start:
  %i = alloca i32
  %f = alloca float
  br i1 %c, label %right, label %end
right:
  br label %end
end:
  %p = phi ptr [ %i, %start ], [ %f, %right ]
  store i32 0, ptr %p
  ret void
}

; CHECK-LABEL: %same_targets = OpFunction
; CHECK: OpBranch %only
define spir_func void @same_targets(i1 %c) {
  br i1 %c, label %only, label %only
only:
  ret void
}
