// A conversion rounds, even if the next one goes back to the first type.
// RUN: %opencl %s | %vulkan - > /dev/null
// RUN: %execute %t.spv convert f64[4] f64=16777217 i32=16777217 f32=2049 | FileCheck %s
// CHECK: arg0: 16777216 16777216 16777216 2048
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void convert(global double *out, double wide, int whole, float narrow) {
  out[0] = (float)wide;
  out[1] = (int)(float)whole;
  out[2] = (uint)(float)(uint)whole;
  out[3] = (float)(half)narrow;
}
