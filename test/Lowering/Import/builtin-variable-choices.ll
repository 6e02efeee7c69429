; Optimizers merge loads, so the address of a builtin variable may meet other addresses in a phi or a select.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv test i64[6] i64[]=70,71,72 --global 6 --local 2 | FileCheck %s
; CHECK: arg0: 70 6 2 70 6 2

target triple = "spir64"

@__spirv_BuiltInGlobalInvocationId = external addrspace(1) constant <3 x i64>
@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>
@__spirv_BuiltInWorkgroupSize = external addrspace(1) constant <3 x i64>

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %given) {
entry:
  %id = load i64, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId
  %choice = urem i64 %id, 3
  %is.given = icmp eq i64 %choice, 0
  br i1 %is.given, label %join, label %builtin
builtin:
  %is.global = icmp eq i64 %choice, 1
  %size = select i1 %is.global, ptr addrspace(1) @__spirv_BuiltInGlobalSize, ptr addrspace(1) @__spirv_BuiltInWorkgroupSize
  br label %join
join:
  %from = phi ptr addrspace(1) [ %given, %entry ], [ %size, %builtin ]
  %generic = addrspacecast ptr addrspace(1) %from to ptr addrspace(4)
  %value = load i64, ptr addrspace(4) %generic
  %to = getelementptr i64, ptr addrspace(1) %out, i64 %id
  store i64 %value, ptr addrspace(1) %to
  ret void
}
