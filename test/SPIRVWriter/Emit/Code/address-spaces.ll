; RUN: %write %s | FileCheck %s

target triple = "spir64"

; A cast keeps the pointee, and goes through the generic space if it must.
; CHECK-LABEL: %casts = OpFunction
; CHECK: %generic = OpPtrCastToGeneric %_ptr_Generic_uint %slot
; CHECK: %back = OpGenericCastToPtr %_ptr_Function_uint %generic
; CHECK: [[VIA:%.+]] = OpPtrCastToGeneric %_ptr_Generic_uchar %local
; CHECK: %global = OpGenericCastToPtr %_ptr_CrossWorkgroup_uchar [[VIA]]
define spir_func void @casts(ptr addrspace(3) %local) {
  %slot = alloca i32
  %generic = addrspacecast ptr %slot to ptr addrspace(4)
  %back = addrspacecast ptr addrspace(4) %generic to ptr
  %global = addrspacecast ptr addrspace(3) %local to ptr addrspace(1)
  ret void
}

; CHECK-LABEL: %compare = OpFunction
; CHECK-COUNT-2: OpConvertPtrToU %ulong
; CHECK: OpULessThan %bool
define spir_func i1 @compare(ptr addrspace(1) %a, ptr addrspace(1) %b) {
  %less = icmp ult ptr addrspace(1) %a, %b
  ret i1 %less
}
