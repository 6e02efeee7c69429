// Scopes and semantics become OpenCL's: 1 is the device and 2 the work-group, 0x100 local and 0x200 global memory.
// RUN: %glsl %s
// RUN: %kernel --spirv-target-env=SPV-IR | FileCheck %s
// RUN: %compare i32[3] | FileCheck %s --check-prefix=RESULT
// RESULT: arg0: 7 1 8
#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 2) in;
layout(binding = 0) buffer Data { nonprivate int payload; int flag, seen; };
void main() {
  if (gl_LocalInvocationIndex == 0) {
    payload = 7;
    // CHECK: __spirv_AtomicStore{{.*}}, i32 1, i32 [[#0x204]], i32 1)
    atomicStore(flag, 1, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsRelease | gl_SemanticsMakeAvailable);
  }
  // CHECK: __spirv_MemoryBarrierii(i32 1, i32 [[#0x208]])
  memoryBarrierBuffer();
  // CHECK: __spirv_MemoryBarrierii(i32 2, i32 [[#0x108]])
  memoryBarrierShared();
  // The barrier must name global memory too, for the fences to meet.
  // CHECK: __spirv_ControlBarrieriii(i32 2, i32 2, i32 [[#0x308]])
  barrier();
  if (gl_LocalInvocationIndex == 1) {
    // CHECK: __spirv_AtomicLoad{{.*}}, i32 1, i32 [[#0x202]])
    int raised = atomicLoad(flag, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire | gl_SemanticsMakeVisible);
    seen = raised + payload;
  }
}
