; What lli cannot run for its own target.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv lanes i32[]=10,20,30,40,0,0,0,0,0,0,0,0,0 i32=3 | FileCheck %s --check-prefix=LANES
; RUN: %execute %t.spv memory i32[]=1,2,3,4,5,6,0,0,0 i32=3 | FileCheck %s --check-prefix=MEMORY
target triple = "spir64"

; LANES: arg0: 10 20 30 40 30 20 10 0 30 30 20 0 31
define spir_kernel void @lanes(ptr addrspace(1) %data, i32 %count) {
  %n = call i32 @llvm.experimental.get.vector.length(i32 %count, i32 4, i1 false)
  %v = load <4 x i32>, ptr addrspace(1) %data
  %reversed = call <4 x i32> @llvm.experimental.vp.reverse(<4 x i32> %v, <4 x i1> splat (i1 true), i32 %n)
  %second = getelementptr i32, ptr addrspace(1) %data, i32 4
  call void @llvm.vp.store(<4 x i32> %reversed, ptr addrspace(1) %second, <4 x i1> splat (i1 true), i32 %n)
  %spliced = call <4 x i32> @llvm.experimental.vp.splice(<4 x i32> %v, <4 x i32> %reversed, i32 -1, <4 x i1> splat (i1 true), i32 %n, i32 %n)
  %third = getelementptr i32, ptr addrspace(1) %data, i32 8
  call void @llvm.vp.store(<4 x i32> %spliced, ptr addrspace(1) %third, <4 x i1> splat (i1 true), i32 %n)
  %none = call i32 @llvm.vp.cttz.elts(<4 x i32> <i32 0, i32 0, i32 0, i32 1>, i1 false, <4 x i1> splat (i1 true), i32 %n)
  %first = call i32 @llvm.vp.cttz.elts(<4 x i32> %v, i1 false, <4 x i1> <i1 false, i1 true, i1 true, i1 true>, i32 %n)
  %tens = mul i32 %none, 10
  %both = add i32 %tens, %first
  %last = getelementptr i32, ptr addrspace(1) %data, i32 12
  store i32 %both, ptr addrspace(1) %last
  ret void
}

; MEMORY: arg0: 21 12 3 4 5 6 5 3 1
define spir_kernel void @memory(ptr addrspace(1) %data, i32 %n) {
  %v = call <4 x i32> @llvm.experimental.vp.strided.load(ptr addrspace(1) %data, i64 8, <4 x i1> splat (i1 true), i32 %n)
  %end = getelementptr i32, ptr addrspace(1) %data, i32 8
  call void @llvm.experimental.vp.strided.store(<4 x i32> %v, ptr addrspace(1) %end, i32 -4, <4 x i1> splat (i1 true), i32 %n)
  %buckets = getelementptr i32, ptr addrspace(1) %data, <4 x i32> <i32 0, i32 1, i32 0, i32 2>
  call void @llvm.experimental.vector.histogram.add(<4 x ptr addrspace(1)> %buckets, i32 10, <4 x i1> <i1 true, i1 true, i1 true, i1 false>)
  ret void
}
