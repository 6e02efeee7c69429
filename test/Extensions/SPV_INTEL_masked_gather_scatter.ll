; RUN: %write %s --spirv-ext=+SPV_INTEL_masked_gather_scatter | FileCheck %s
; RUN: %read %t.spv > %t.ll
; RUN: FileCheck %s --check-prefix=BACK < %t.ll
;
; Withheld, the lanes are handled one by one. So is what was read back.
; RUN: %write %s | not grep Masked
; RUN: %execute %t.spv swap i32[]=1,2,3,4 | FileCheck %s --check-prefix=RUNS
; RUN: %write %t.ll > /dev/null
; RUN: %execute %t.spv swap i32[]=1,2,3,4 | FileCheck %s --check-prefix=RUNS

; CHECK: OpCapability MaskedGatherScatterINTEL
; CHECK: OpMaskedGatherINTEL %v2uint %{{.+}} 4
; CHECK: OpMaskedScatterINTEL %read %{{.+}} 4
; BACK: call <2 x i32> @llvm.masked.gather
; BACK: call void @llvm.masked.scatter
; RUNS: arg0: 4 9 3 4

target triple = "spir64"

define spir_kernel void @swap(ptr addrspace(1) %data) {
  %from = getelementptr i32, ptr addrspace(1) %data, <2 x i64> <i64 3, i64 2>
  %to = getelementptr i32, ptr addrspace(1) %data, <2 x i64> <i64 0, i64 1>
  %read = call <2 x i32> @llvm.masked.gather(<2 x ptr addrspace(1)> %from, i32 4, <2 x i1> <i1 true, i1 false>, <2 x i32> <i32 8, i32 9>)
  call void @llvm.masked.scatter(<2 x i32> %read, <2 x ptr addrspace(1)> %to, i32 4, <2 x i1> <i1 true, i1 true>)
  ret void
}
