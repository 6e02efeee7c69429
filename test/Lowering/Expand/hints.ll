; Hints go, unless an extension carries them.
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s --implicit-check-not="call {{.*}}@llvm"
; RUN: %write %s --spirv-ext=+SPV_KHR_expect_assume | FileCheck %s --check-prefix=KEPT
; CHECK: call spir_func void @use(i32 %x, ptr %p, i1 false, i64 12) #{{[0-9]+$}}
; KEPT: OpAssumeTrueKHR
; KEPT-NOT: OpAssumeTrueKHR
; KEPT: OpExpectKHR
target triple = "spir64"

declare spir_func void @use(i32, ptr, i1, i64) convergent

define spir_func void @f(i32 %x, ptr %p, i1 %c) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  %array = alloca [3 x i32]
  call void @llvm.assume(i1 %c)
  call void @llvm.assume(i1 true) ["align"(ptr %p, i64 16)]
  call void @llvm.prefetch(ptr %p, i32 0, i32 3, i32 1)
  call void @llvm.debugtrap()
  %likely = call i32 @llvm.expect.with.probability(i32 %x, i32 1, double 0.75)
  %fresh = call ptr @llvm.launder.invariant.group(ptr %p)
  %known = call i1 @llvm.is.constant(i32 %x) ["convergencectrl"(token %token)]
  %size = call i64 @llvm.objectsize(ptr %array, i1 false, i1 false, i1 false)
  call spir_func void @use(i32 %likely, ptr %fresh, i1 %known, i64 %size) convergent ["convergencectrl"(token %token)]
  ret void
}
