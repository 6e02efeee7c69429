; RUN: %write %s | FileCheck %s
target triple = "spir64-unknown-unknown"

; SPIR-V has neither of these casts.
; CHECK-DAG: OpConstantNull %_ptr_CrossWorkgroup_uchar
; CHECK-DAG: OpConstantNull %_ptr_UniformConstant_uchar
; CHECK-DAG: OpConstantNull %_ptr_Workgroup_uchar
@nulls = addrspace(1) global { ptr addrspace(1), ptr addrspace(2) } {
  ptr addrspace(1) addrspacecast (ptr null to ptr addrspace(1)),
  ptr addrspace(2) addrspacecast (ptr addrspace(4) null to ptr addrspace(2)) }

define spir_func i1 @is_null(ptr addrspace(3) %pointer) {
  %same = icmp eq ptr addrspace(3) %pointer, addrspacecast (ptr null to ptr addrspace(3))
  ret i1 %same
}

; A sampler has no null, but what stands beside it does.
; CHECK-DAG: [[SAMPLER:%[0-9]+]] = OpTypeSampler
; CHECK-DAG: [[NONE:%[0-9]+]] = OpUndef [[SAMPLER]]
; CHECK-DAG: OpConstantComposite %{{.*}} [[NONE]] %uint_0
define spir_func void @clear(ptr %table) {
  store [2 x { target("spirv.Sampler"), i32 }] zeroinitializer, ptr %table
  ret void
}
