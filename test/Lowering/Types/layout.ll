; Objects keep their size, offsets, alignment and bytes.
; RUN: %write %s > /dev/null
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

; An empty member goes, but the room that its alignment took stays.
; CHECK: @aligned = addrspace(1) global <{ i8, [7 x i8], i16, [6 x i8] }> <{ i8 1, [7 x i8] zeroinitializer, i16 2, [6 x i8] zeroinitializer }>, align 8
@aligned = addrspace(1) global {i8, [0 x i64], i16} {i8 1, [0 x i64] zeroinitializer, i16 2}

; CHECK: @natural = addrspace(1) global { i32, [2 x i64] } { i32 16777215, [2 x i64] [i64 2, i64 1] }, align 8
@natural = addrspace(1) global {i24, i128} {i24 -1, i128 u0x10000000000000002}

; CHECK: @lanes = addrspace(1) global [8 x i8] c"\01\02\03\04\05\00\00\00", align 8
@lanes = addrspace(1) global <5 x i8> <i8 1, i8 2, i8 3, i8 4, i8 5>

; CHECK: @mask = addrspace(1) global i8 9, align 1
@mask = addrspace(1) global <4 x i1> <i1 1, i1 0, i1 0, i1 1>

; CHECK: @unsized = external addrspace(1) global i8, align 4
@unsized = external addrspace(1) global [0 x i32]

; CHECK: @inside = addrspace(1) global ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @natural, i64 8)
@inside = addrspace(1) global ptr addrspace(1) getelementptr ({i24, i128}, ptr addrspace(1) @natural, i64 0, i32 1)

; CHECK: @pointers = addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) @mask, ptr addrspace(1) null], align 16
@pointers = addrspace(1) global <2 x ptr addrspace(1)> <ptr addrspace(1) @mask, ptr addrspace(1) null>

; CHECK-LABEL: @flexible
; CHECK: [[SCALED:%.*]] = mul i64 %i, 2
; CHECK-NEXT: [[OFFSET:%.*]] = add i64 4, [[SCALED]]
; CHECK-NEXT: getelementptr inbounds i8, ptr %p, i64 [[OFFSET]]
define spir_func ptr @flexible(ptr %p, i64 %i) {
  %item = getelementptr inbounds {i32, [0 x i16]}, ptr %p, i64 0, i32 1, i64 %i
  ret ptr %item
}

; CHECK-LABEL: @locals
; CHECK-NEXT: alloca [3 x [2 x i64]], align 8
; CHECK-NEXT: alloca i8, align 4
define spir_func void @locals() {
  %wide = alloca [3 x i65]
  %empty = alloca [0 x i32]
  ret void
}
