; Among untyped pointers, these stay typed, and are cast where they meet the others.
; RUN: %write %s --spirv-ext=+SPV_KHR_untyped_pointers,+SPV_INTEL_function_pointers,+SPV_INTEL_masked_gather_scatter | FileCheck %s
target triple = "spir64-unknown-unknown"

; CHECK: OpTypeVector %_ptr_CrossWorkgroup_{{[a-z]+}}{{.*}} 2
@table = addrspace(1) constant [1 x ptr addrspace(4)] [ptr addrspace(4) addrspacecast (ptr @copied to ptr addrspace(4))]

; CHECK: OpPtrCastToGeneric
define spir_func ptr addrspace(4) @copied(ptr byval({ i32 }) %struct) {
  %generic = addrspacecast ptr %struct to ptr addrspace(4)
  ret ptr addrspace(4) %generic
}

; CHECK: OpMaskedGatherINTEL
define spir_func <2 x i32> @gather(ptr addrspace(1) %base, <2 x i64> %offsets, <2 x i1> %mask, ptr %keep) {
  %places = getelementptr i32, ptr addrspace(1) %base, <2 x i64> %offsets
  %mixed = insertelement <2 x ptr addrspace(1)> %places, ptr addrspace(1) %base, i32 0
  %next = getelementptr i32, <2 x ptr addrspace(1)> %mixed, i64 1
  %second = extractelement <2 x ptr addrspace(1)> %next, i32 1
  store ptr addrspace(1) %second, ptr %keep
  store i32 0, ptr addrspace(1) %second
  %values = call <2 x i32> @llvm.masked.gather.v2i32.v2p1(<2 x ptr addrspace(1)> %next, i32 4, <2 x i1> %mask, <2 x i32> zeroinitializer)
  ret <2 x i32> %values
}

declare <2 x i32> @llvm.masked.gather.v2i32.v2p1(<2 x ptr addrspace(1)>, i32, <2 x i1>, <2 x i32>)
