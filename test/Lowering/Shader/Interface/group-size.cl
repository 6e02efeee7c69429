// If every kernel requires a size for all its groups, the host need not specialize one.
// RUN: %opencl %s -cl-std=CL1.2 | %vulkan - | FileCheck %s --check-prefix=FIXED
// RUN: %execute %t.spv sized i32[1] --global 4,2 --local 4,2 | FileCheck %s
// FIXED: OpExecutionMode %sized LocalSize 4 2 1
// FIXED-NOT: SpecId
// CHECK: arg0: 42

// From OpenCL C 2.0 on, the last group may be smaller.
// RUN: %opencl %s -cl-std=CL2.0 | %vulkan - | FileCheck %s --check-prefix=FREE
// RUN: %execute %t.spv sized i32[1] --global 4,2 --local 4,2 | FileCheck %s
// FREE: OpDecorate %gl_WorkGroupSize BuiltIn WorkgroupSize
// FREE: OpSpecConstant %uint 4
// FREE: PropertyRequiredWorkgroupSize %{{[0-9]+}} %uint_4 %uint_2 %uint_1
__attribute__((reqd_work_group_size(4, 2, 1))) kernel void sized(global int *out) {
  *out = 10 * get_local_size(0) + get_local_size(1);
}
