; lli cannot run these intrinsics of the loop vectorizer for its own target.
; REQUIRES: llvm-22+
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv first_only i32[]=1,2,3,0,0,0 i32=3 | FileCheck %s --check-prefix=FIRST
; RUN: %execute %t.spv hazards u8[4] i64=8 | FileCheck %s --check-prefix=AHEAD
; RUN: %execute %t.spv hazards u8[4] i64=-8 | FileCheck %s --check-prefix=BEHIND
target triple = "spir64"

; FIRST: arg0: 1 2 3 1 0 0
define spir_kernel void @first_only(ptr addrspace(1) %data, i32 %n) {
  %some = call {<4 x i32>, i32} @llvm.vp.load.ff(ptr addrspace(1) %data, <4 x i1> splat (i1 true), i32 %n)
  %lanes = extractvalue {<4 x i32>, i32} %some, 0
  %read = extractvalue {<4 x i32>, i32} %some, 1
  %last = getelementptr i32, ptr addrspace(1) %data, i32 3
  call void @llvm.vp.store(<4 x i32> %lanes, ptr addrspace(1) align 4 %last, <4 x i1> splat (i1 true), i32 %read)
  ret void
}

; AHEAD: arg0: 3 3 0 0
; BEHIND: arg0: 3 3 1 1
define spir_kernel void @hazards(ptr addrspace(1) %out, i64 %distance) {
  %array = alloca [8 x i32]
  %first = getelementptr i32, ptr %array, i32 4
  %second = getelementptr i8, ptr %first, i64 %distance
  %war = call <4 x i1> @llvm.loop.dependence.war.mask(ptr %first, ptr %second, i64 4)
  %raw = call <4 x i1> @llvm.loop.dependence.raw.mask(ptr %first, ptr %second, i64 4)
  %low = zext <4 x i1> %war to <4 x i8>
  %high = select <4 x i1> %raw, <4 x i8> splat (i8 2), <4 x i8> zeroinitializer
  %both = or <4 x i8> %low, %high
  store <4 x i8> %both, ptr addrspace(1) %out
  ret void
}
