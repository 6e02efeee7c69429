// A kernel that calls fma tries the device's instruction, and runs one of two copies of its code.
// RUN: %opencl %s -g | %vulkan - | FileCheck %s
// RUN: %execute %t.spv twice f32[]=1.000244140625,-1.00048828125,0,0 local[8] --global 2 --local 2 \
// RUN:   | FileCheck %s --check-prefix=RESULT
// RESULT: arg0: 1.0002441 -1.0004883 5.9604645e-08 5.9604645e-08

// CHECK-DAG: OpFunctionCall %float %residual %
// CHECK-DAG: OpFunctionCall %float %residual_exact %
// CHECK-DAG: OpFunctionCall %uint %spirv_rounded_fma

// The extension has an instruction that must round once.
// RUN: %opencl %s | %vulkan - --spirv-ext=+SPV_KHR_fma | FileCheck %s --check-prefix=KHR --implicit-check-not=exact
// KHR: OpFmaKHR %float

__attribute__((noinline)) float residual(float x, float y) { return fma(x, x, y); }

kernel void twice(global float *data, local float *shared) {
  size_t i = get_local_id(0);
  shared[i] = residual(data[0], data[1]);
  barrier(CLK_LOCAL_MEM_FENCE);
  data[2 + i] = shared[1 - i];
}
