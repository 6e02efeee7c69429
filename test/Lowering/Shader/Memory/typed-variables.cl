// An object whose accesses agree gets a variable of their type, even behind a call.
// RUN: %opencl %s -O0 -cl-std=CL2.0 | %vulkan - | FileCheck %s
// RUN: %execute %t.spv typed f32[]=1,2,3,4 local[32] --global 4 --local 4 | FileCheck %s --check-prefix=RESULT
// RUN: %opencl %s -O2 -cl-std=CL2.0 | %vulkan - > /dev/null
// RUN: %execute %t.spv typed f32[]=1,2,3,4 local[32] --global 4 --local 4 | FileCheck %s --check-prefix=RESULT
// RESULT: arg0: 13 11 9 7

// CHECK-DAG: = OpVariable %_ptr_Workgroup__arr_float_uint_4 Workgroup
// CHECK-DAG: = OpVariable %_ptr_Workgroup__arr_v2float_{{[0-9]+}} Workgroup
// CHECK-DAG: = OpVariable %_ptr_Function__arr_ushort_uint_5 Function
// CHECK-NOT: OpSwitch

__attribute__((noinline)) void put(float *to, float value) { *to = value; }

kernel void typed(global float *data, local float2 *pairs) {
  local float tile[4];
  size_t i = get_local_id(0);
  ushort counts[5];
  for (size_t at = 0; at <= i; ++at)
    counts[at] = at + 1;
  put(&tile[i], data[i]);
  pairs[i] = (float2)(data[i], 2 * data[i]);
  barrier(CLK_LOCAL_MEM_FENCE);
  float2 pair = pairs[3 - i];
  data[i] = tile[3 - i] + pair.y + counts[(size_t)data[i] - 1];
}
