// Vulkan has unnormalized samplers only for plain 1D and 2D images. Others get a normalized twin.
// RUN: %opencl %s -cl-std=CL2.0 | %vulkan - | FileCheck %s

// CHECK-DAG: LiteralSampler %uint_0 %uint_{{[01]}} %uint_20
// CHECK-DAG: LiteralSampler %uint_0 %uint_{{[01]}} %uint_21
// RUN: %execute %t.spv literal f32[4] image2d[2,1]:R:f32=1,2 image3d[1,1,2]:R:f32=3,4 | FileCheck %s --check-prefix=LITERAL
// LITERAL: arg0: 2 0 4 0
kernel void literal(global float *out, read_only image2d_t plane, read_only image3d_t volume) {
  const sampler_t border = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
  out[0] = read_imagef(plane, border, (int2)(1, 0)).x;
  out[1] = read_imagef(plane, border, (int2)(-1, 0)).x;
  out[2] = read_imagef(volume, border, (int4)(0, 0, 1, 0)).x;
  out[3] = read_imagef(volume, border, (int4)(0, 0, 2, 0)).x;
}

// The twin serves the plain image too.
// CHECK-DAG: NormalizedSamplerMaskPushConstant
// DEFINE: %{shared} = %execute %t.spv shared f32[2] image2d[4,1]:R:f32=1,2,3,4 image3d[1,1,4]:R:f32=10,20,30,40
// RUN: %{shared} sampler=clamp_to_edge f32=2 | FileCheck %s --check-prefix=NEAREST
// RUN: %{shared} sampler=clamp_to_edge,linear f32=2 | FileCheck %s --check-prefix=LINEAR
// RUN: %{shared} sampler=normalized,repeat f32=1.3 | FileCheck %s --check-prefix=REPEAT
// NEAREST: arg0: 3 30
// LINEAR: arg0: 2.5 25
// REPEAT: arg0: 2 20
kernel void shared(global float *out, read_only image2d_t plane, read_only image3d_t volume, sampler_t sampler,
                   float at) {
  out[0] = read_imagef(plane, sampler, (float2)(at, 0.5f)).x;
  out[1] = read_imagef(volume, sampler, (float4)(0.5f, 0.5f, at, 0)).x;
}

// For many x, x / 41 * 41 is less than x. Each place on an edge must still be in its own texel.
// RUN: %execute %t.spv edges i32[1] image3d[41,1,1]:R:i32=0,1 sampler --global 41 | FileCheck %s --check-prefix=EDGES
// EDGES: arg0: 41
kernel void edges(global int *right, read_only image3d_t volume, sampler_t sampler) {
  int x = get_global_id(0);
  atomic_add(right, read_imagei(volume, sampler, (float4)(x, 0, 0, 0)).x == x % 2);
}
