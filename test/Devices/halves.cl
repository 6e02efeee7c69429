// OpenCL C's builtins on halves work on devices without cl_khr_fp16.
// DEFINE: %{check} = %write - --spirv-device=rusticl | not grep -w Float16 && \
// DEFINE:   %execute %t.spv mixed f16[]=1.5,2.25,-3,16,0,0,0,0,0,0,0,0 f16=0.5 f32[2] | FileCheck %s
// RUN: %opencl %s -O0 | %{check}
// RUN: %opencl %s -O2 | %{check}
// CHECK: arg0: 1.5 2.25 -3 16 1.75 2.125 -0.5 9 4 2050 -2.5 3
// CHECK: arg2: 2.25 -3
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void mixed(global half *x, half scale, global float *out) {
  vstore4(vload4(0, x) * scale + (half)1, 1, x);
  x[8] = sqrt(x[3]);
  x[9] = convert_half_rtp(2049 + (int)out[0]);
  x[10] = fma(x[0], x[2], (half)2);
  x[11] = fabs(fmin(x[2], scale));
  out[0] = vload_half(1, x);
  out[1] = convert_int(x[2]);
}
