; Aliases, kernels that are called, constant expressions and globals in address space 0.
; RUN: %write %s | FileCheck %s --implicit-check-not=OpSpecConstantOp
; RUN: %execute %t.spv outer i32[5] i32=1 | FileCheck %s --check-prefix=RESULT
; CHECK-DAG: OpEntryPoint Kernel %{{.*}} "inner"
; CHECK-DAG: LinkageAttributes "public_name" Export
; RESULT: arg0: 7 30 20 6 8
target triple = "spir64"

@table = private unnamed_addr constant [3 x i32] [i32 10, i32 20, i32 30]
@counter = internal global i32 5
@last = internal alias i32, getelementptr (i32, ptr @table, i64 2)
@public_name = alias i32 (ptr), ptr @read

define internal spir_func i32 @read(ptr %p) noinline {
  %x = load i32, ptr %p
  ret i32 %x
}

define spir_kernel void @inner(ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @outer(ptr addrspace(1) %out, i32 %one) {
entry:
  call spir_func void @inner(ptr addrspace(1) %out)
  %a = load i32, ptr @last
  %entry.one = getelementptr i32, ptr @table, i32 %one
  %b = call spir_func i32 @public_name(ptr %entry.one)
  atomicrmw add ptr @counter, i32 %one monotonic
  %c = load i32, ptr @counter
  switch i32 %one, label %end [i32 1, label %end]
end:
  %ends = phi <2 x i64> [<i64 ptrtoint (ptr addrspace(1) @pair to i64), i64 ptrtoint (ptr addrspace(1) getelementptr (i64, ptr addrspace(1) @pair, i64 1) to i64)>, %entry],
                        [<i64 ptrtoint (ptr addrspace(1) @pair to i64), i64 ptrtoint (ptr addrspace(1) getelementptr (i64, ptr addrspace(1) @pair, i64 1) to i64)>, %entry]
  %low = extractelement <2 x i64> %ends, i32 0
  %high = extractelement <2 x i64> %ends, i32 1
  %gap = sub i64 %high, %low
  %d = trunc i64 %gap to i32
  %v0 = insertelement <4 x i32> poison, i32 %a, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %b, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %c, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %d, i32 3
  %rest = getelementptr i32, ptr addrspace(1) %out, i32 1
  store <4 x i32> %v3, ptr addrspace(1) %rest, align 4
  ret void
}

@pair = internal addrspace(1) global [2 x i64] zeroinitializer
