// Builtins work across vectors that are longer than a shader's, and through any pointer.
// RUN: %opencl %s -cl-std=CL2.0 -O0 | %vulkan - > /dev/null
// RUN: %execute %t.spv lanes i32[28] i32[]=10,11,12,13,14,15,16,-17 u32[]=7,8,1,15 | FileCheck %s --check-prefix=LANES
// RUN: %execute %t.spv pointers f32[]=1.5,-2.25,8,0,0,0,0,0,0 i32[3] local[16] | FileCheck %s --check-prefix=POINTERS
// RUN: %execute %t.spv geometry f32[10] f32=3,4,12,0 f32=0,0,1,0 | FileCheck %s --check-prefix=GEOMETRY
// RUN: %execute %t.spv halves x16[]=0x3c00,0x4000,0x0001,0xffff,0,0,0,0xffff,0,0,0,0xffff | FileCheck %s --check-prefix=HALVES

// LANES: arg0: -17 10 11 -17 -17 -10 11 17 11 10 11 -17 1 0 1 0 0 0 0 0 0 0 0 -1 1 1 1 0
kernel void lanes(global int *out, global const int8 *in, global const uint4 *mask) {
  int8 x = *in;
  vstore4(shuffle(x, *mask), 0, out);
  vstore4(shuffle2(x, -x, *mask), 1, out);
  vstore4(shuffle(x, (uint4)(1, 8, 9, 7)), 2, out);
  vstore4((int4)(any(x), all(x), all((int16)(x | INT_MIN, -1 - (x & 1))), any((int16)(0))), 3, out);
  vstore8(isnan(sqrt(convert_float8(x))), 2, out);
  vstore4(select((int8)1, (int8)0, x).hi, 6, out);
}

// POINTERS: arg0: 0.75 -0.5625 0.5 0.5 0.75 0 1 -3 8
// POINTERS: arg1: 1 2 4
kernel void pointers(global float *f, global int *exponents, local float3 *whole) {
  float3 x = vload3(0, f);
  int3 exponent;
  vstore3(frexp(x, &exponent), 0, f);
  vstore3(exponent, 0, exponents);
  vstore3(fract(x, whole), 1, f);
  vstore3(*whole, 2, f);
}

// GEOMETRY: arg0: 4 -3 0 0 12 13 13 5 0.5 1
kernel void geometry(global float *out, float4 a, float4 b) {
  vstore4(cross(a, b), 0, out);
  out[4] = dot(a, b);
  // The squares would overflow and underflow.
  out[5] = length(a * 0x1p100f) * 0x1p-100f;
  out[6] = length(a.xyz * 0x1p-100f) * 0x1p100f;
  out[7] = fast_distance(a, b * 12);
  out[8] = smoothstep(2.0f, 4.0f, a.x);
  out[9] = fast_normalize(b * 4).z;
}

// Only the aligned forms leave a gap after three lanes.
// HALVES: arg0: 0x3c00 0x4000 0x0001 0x4000 0x4400 0x0002 0x0000 0xffff 0xbc00 0xc000 0x8001 0xffff
kernel void halves(global half *h) {
  float3 x = vloada_half3(0, h);
  vstore_half3(2 * x, 1, h);
  vstorea_half3_rtn(x * -0.9999f, 2, h);
}
