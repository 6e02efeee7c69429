; Each lane keeps what alignment it can. Before LLVM 22 that is an argument, which newer versions upgrade.
; RUN: %write %s | FileCheck %s
; CHECK: OpLoad %uint %{{.+}} Aligned 2
; CHECK: OpStore %{{.+}} Aligned 4
; CHECK: OpStore %{{.+}} Aligned 1
; CHECK: OpLoad %uint %{{.+}} Aligned 8

; RUN: %write %s --spirv-ext=+SPV_INTEL_masked_gather_scatter | FileCheck %s --check-prefix=NATIVE
; RUN: %read %t.spv | FileCheck %s --check-prefix=BACK
; NATIVE: OpMaskedGatherINTEL %v2uint %{{.+}} 8
; BACK: @llvm.masked.gather{{.*}}(<2 x ptr> {{align 8 |%.+, i32 8,}}

target triple = "spir64"

define spir_func <2 x i32> @move(ptr %p, <2 x i1> %mask, <2 x i64> %indices) {
  %loaded = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 2, <2 x i1> %mask, <2 x i32> zeroinitializer)
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %loaded, ptr %p, i32 16, <2 x i1> %mask)
  call void @llvm.masked.compressstore.v2i32(<2 x i32> %loaded, ptr %p, <2 x i1> %mask)
  %lanes = getelementptr i64, ptr %p, <2 x i64> %indices
  %gathered = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> %lanes, i32 8, <2 x i1> %mask, <2 x i32> %loaded)
  ret <2 x i32> %gathered
}

declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, i32, <2 x i1>, <2 x i32>)
declare void @llvm.masked.store.v2i32.p0(<2 x i32>, ptr, i32, <2 x i1>)
declare void @llvm.masked.compressstore.v2i32(<2 x i32>, ptr, <2 x i1>)
declare <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr>, i32, <2 x i1>, <2 x i32>)
