; RUN: %vulkan %s --spirv-verify-regularize-passes | FileCheck %s
target triple = "spir64"

; An access is split until each part is aligned to its scalars.
; RUN: %execute %t.spv packed x8[]=1,2,3,4,5,6,7,8,9,10,11,12,0,0,0,0,0,0,0,0,0,0,0,0 | FileCheck %s --check-prefix=PACKED
; CHECK-LABEL: %packed = OpFunction
; CHECK-NOT: OpLoad %{{ulong|v2ushort}}
; CHECK: OpReturn
; PACKED: arg0: {{(0x)?}}01 {{.*}}0c {{(0x)?}}00 {{(0x)?}}02 {{(0x)?}}03 {{.*}}0b {{(0x)?}}0c{{$}}
define spir_kernel void @packed(ptr addrspace(1) %data) {
  %from = getelementptr i8, ptr addrspace(1) %data, i64 1
  %to = getelementptr i8, ptr addrspace(1) %data, i64 13
  %record = load <{ i8, <2 x i16>, [1 x i32], i16 }>, ptr addrspace(1) %from, align 1
  store <{ i8, <2 x i16>, [1 x i32], i16 }> %record, ptr addrspace(1) %to, align 1
  ret void
}

; Lavapipe would crash on the load that no work-item runs.
; RUN: %execute %t.spv optional i32[1] null | FileCheck %s --check-prefix=OPTIONAL
; OPTIONAL: arg0: 5
define spir_kernel void @optional(ptr addrspace(1) %out, ptr addrspace(1) %given) {
entry:
  %absent = icmp eq ptr addrspace(1) %given, null
  br i1 %absent, label %done, label %read
read:
  %value = load i32, ptr addrspace(1) %given
  br label %done
done:
  %result = phi i32 [ 5, %entry ], [ %value, %read ]
  store i32 %result, ptr addrspace(1) %out
  ret void
}

; Vulkan has no atomics on floats without an extension, not even an exchange.
; RUN: %execute %t.spv floats f32[]=1.5,0 | FileCheck %s --check-prefix=FLOATS
; CHECK-LABEL: %floats = OpFunction
; CHECK: OpAtomicExchange %uint
; CHECK: OpAtomicStore
; FLOATS: arg0: 4 1.5
define spir_kernel void @floats(ptr addrspace(1) %data) {
  %old = atomicrmw xchg ptr addrspace(1) %data, float 4.0 monotonic
  %next = getelementptr float, ptr addrspace(1) %data, i64 1
  store atomic float %old, ptr addrspace(1) %next monotonic, align 4
  ret void
}
