// A kernel that shares only local memory needs no feature for it.
// RUN: %opencl %s -cl-std=CL2.0 -DFENCE=CLK_LOCAL_MEM_FENCE -DORDER=memory_order_relaxed | %vulkan - \
// RUN:   | FileCheck %s --check-prefix=LOCAL --implicit-check-not=NonPrivate
// LOCAL: OpMemoryModel PhysicalStorageBuffer64 GLSL450
// LOCAL: OpControlBarrier %uint_2 %uint_2 %uint_264
// LOCAL: OpAtomicIAdd %uint %{{[0-9]+}} %uint_1 %uint_0

// Only the Vulkan memory model orders accesses through device addresses. It has no sequential consistency.
// RUN: %opencl %s -cl-std=CL2.0 -DFENCE=CLK_GLOBAL_MEM_FENCE -DORDER=memory_order_seq_cst | %vulkan - \
// RUN:   | FileCheck %s --check-prefix=GLOBAL --implicit-check-not=DeviceScope
// RUN: %execute %t.spv share i32[4] i32[1] --global 4 --local 4 | FileCheck %s --check-prefix=RESULT
// GLOBAL: OpMemoryModel PhysicalStorageBuffer64 Vulkan
// GLOBAL: OpStore {{.*}} Aligned|NonPrivatePointer 4
// GLOBAL: OpControlBarrier %uint_2 %uint_2 %uint_24648
// GLOBAL: OpLoad {{.*}} Aligned|NonPrivatePointer 4
// GLOBAL: OpAtomicIAdd %uint %{{[0-9]+}} %uint_5 %uint_24904
// RESULT: arg1: 6
kernel void share(global int *data, global atomic_int *sum) {
  size_t i = get_local_id(0);
  data[i] = i;
  barrier(FENCE);
  atomic_fetch_add_explicit(sum, data[3 - i], ORDER, memory_scope_all_svm_devices);
}
