; RUN: %write %s | FileCheck %s

target triple = "spir64"

; A kernel's parameters take their pointees from metadata, or else from uses.
; CHECK-LABEL: %kernel = OpFunction
; CHECK-NEXT: %named = OpFunctionParameter %_ptr_CrossWorkgroup_v4float
; CHECK-NEXT: %used = OpFunctionParameter %_ptr_CrossWorkgroup_ulong
; CHECK-NEXT: %idle = OpFunctionParameter %_ptr_CrossWorkgroup_uchar
; CHECK: %slot = OpVariable %_ptr_Function__ptr_CrossWorkgroup_ulong
; CHECK-NOT: OpBitcast
; CHECK: OpReturn
define spir_kernel void @kernel(ptr addrspace(1) %named, ptr addrspace(1) %used, ptr addrspace(1) %idle) !kernel_arg_base_type !0 {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %used, ptr %slot
  %again = load ptr addrspace(1), ptr %slot
  store i64 1, ptr addrspace(1) %again
  ret void
}

; What another module may import does not depend on the body.
; CHECK-LABEL: %exported = OpFunction
; CHECK-NEXT: %p = OpFunctionParameter %_ptr_CrossWorkgroup_uchar
; CHECK: OpBitcast %_ptr_CrossWorkgroup_float %p
define spir_func void @exported(ptr addrspace(1) %p) {
  store float 1.0, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: %_Z7mangledPU3AS1s = OpFunction
; CHECK-NEXT: %q = OpFunctionParameter %_ptr_CrossWorkgroup_ushort
define spir_func void @_Z7mangledPU3AS1s(ptr addrspace(1) %q) {
  ret void
}

; CHECK-LABEL: %into_itself = OpFunction
; CHECK: [[BYTES:%.+]] = OpBitcast %_ptr_Function_uchar %self
; CHECK: OpStore %self [[BYTES]]
define spir_func void @into_itself() {
  %self = alloca ptr
  store ptr %self, ptr %self
  ret void
}

!0 = !{!"float __attribute__((ext_vector_type(4)))*", !"struct s*", !"void*"}
