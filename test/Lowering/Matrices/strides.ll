; A stride counts what the mangled name points to, and components where no name says. How the address was computed does
; not matter.
; RUN: %write %s --spirv-ext=+SPV_KHR_cooperative_matrix | FileCheck %s
; RUN: sed 's/5Other/6Absent/' %s | not llvm-spirv - -o %t.spv 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: error: the stride of a cooperative matrix counts what the builtin's name points to, and the size of that is unknown

target triple = "spir64"

%M = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 2)
%"struct.space::Other" = type { i32, i32, i32 }

@tile = internal addrspace(3) global [8 x [16 x half]] undef
@other = addrspace(1) global %"struct.space::Other" zeroinitializer

define spir_func void @units(ptr addrspace(1) %base) {
  %bytes = getelementptr i8, ptr addrspace(1) %base, i64 64
; CHECK: [[P:%.+]] = OpBitcast %_ptr_CrossWorkgroup_half %bytes
; CHECK-NEXT: %unnamed = OpCooperativeMatrixLoadKHR %{{.+}} [[P]] %uint_0 %ulong_16
  %unnamed = call spir_func %M @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1) %bytes, i32 0, i64 16)
; CHECK: [[P:%.+]] = OpBitcast %_ptr_CrossWorkgroup_v4uint %bytes
; CHECK-NEXT: %vector = OpCooperativeMatrixLoadKHR %{{.+}} [[P]] %uint_0 %ulong_2
  %vector = call spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1KDv4_jim(ptr addrspace(1) %bytes, i32 0, i64 2)
; CHECK: %void = OpCooperativeMatrixLoadKHR %{{.+}} %bytes %uint_0 %ulong_32
  %void = call spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1vim(ptr addrspace(1) %bytes, i32 0, i64 32)
; SYCL's name is that of a template, whose first argument is the pointee.
; CHECK: [[P:%.+]] = OpBitcast %_ptr_CrossWorkgroup_ushort %bytes
; CHECK-NEXT: %class = OpCooperativeMatrixLoadKHR %{{.+}} [[P]] %uint_0 %ulong_16
  %class = call spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRIU3AS1N4sycl3_V13ext6oneapi8bfloat16EEPvPT_im(ptr addrspace(1) %bytes, i32 0, i64 16)
; CHECK: [[P:%.+]] = OpBitcast %_ptr_CrossWorkgroup_uint %bytes
; CHECK-NEXT: %struct = OpCooperativeMatrixLoadKHR %{{.+}} [[P]] %uint_0 %ulong_12
  %struct = call spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1N5space5OtherEim(ptr addrspace(1) %bytes, i32 0, i64 4)
; CHECK: [[P:%.+]] = Op{{.+}} %_ptr_Workgroup_half %tile
; CHECK-NEXT: %array = OpCooperativeMatrixLoadKHR %{{.+}} [[P]] %uint_0 %ulong_16
  %array = call spir_func %M @__spirv_CooperativeMatrixLoadKHR.local(ptr addrspace(3) @tile, i32 0, i64 16)
  ret void
}

declare spir_func %M @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1), i32, i64)
declare spir_func %M @__spirv_CooperativeMatrixLoadKHR.local(ptr addrspace(3), i32, i64)
declare spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1KDv4_jim(ptr addrspace(1), i32, i64)
declare spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1vim(ptr addrspace(1), i32, i64)
declare spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRIU3AS1N4sycl3_V13ext6oneapi8bfloat16EEPvPT_im(ptr addrspace(1), i32, i64)
declare spir_func %M @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1N5space5OtherEim(ptr addrspace(1), i32, i64)
