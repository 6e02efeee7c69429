// An image of several levels may not have an unnormalized sampler, even to read the first.
// RUN: %opencl %s -cl-std=CL2.0 | %vulkan - > /dev/null
// RUN: %execute %t.spv test f32[5] image2d[4,1]/3:R:f32=1,2,3,4,10,20,100 f32=1 | FileCheck %s
// CHECK: arg0: 20 100 100 2 3
#pragma OPENCL EXTENSION cl_khr_mipmap_image : enable

kernel void test(global float *out, read_only image2d_t in, float level) {
  const sampler_t normalized = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  const sampler_t plain = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  float2 at = (float2)(0.9f, 0.5f);
  out[0] = read_imagef(in, normalized, at, level).x;
  out[1] = read_imagef(in, normalized, at, level + 1).x;
  out[2] = read_imagef(in, normalized, at, (float2)(1, 0), (float2)(0, 1)).x;
  out[3] = read_imagef(in, plain, (int2)(1, 0)).x;
  out[4] = get_image_num_mip_levels(in);
}
