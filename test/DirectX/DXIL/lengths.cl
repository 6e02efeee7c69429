// The squares of these lanes are out of a float's range.
// RUN: %opencl %s -o %t.ll
// RUN: %compare %t.ll k f32[]=3e20,4e20,3e-25,-4e-25,0,0,-inf,5,3,4 f32[20] --group-size 5 --tolerance 1e-6 | FileCheck %s
// RUN: %compare %t.ll fast f32[]=3,4 f32[4] --group-size 1 --tolerance 1e-3 | FileCheck %s --check-prefix=FAST
// RUN: not grep maxnum %t.dxil.ll

// CHECK: arg1: 0.{{(6|599)[0-9]*}} 0.{{(8|799)[0-9]*}} 1.25 1.25 0.{{(6|599)[0-9]*}} -0.{{(8|799)[0-9]*}} 1.25 1.25 0 0 0 0 -1 0 inf inf
kernel void k(global const float2 *in, global float4 *out) {
  float2 v = in[get_global_id(0)];
  float unit = v.y != 0 ? fabs(v.y) : 1;
  out[get_global_id(0)] = (float4)(normalize(v), length(v) / unit, distance(v, (float2)0) / unit);
}

// FAST: arg1: 0.6{{[0-9]*}} 0.8{{[0-9]*}} 5 10
kernel void fast(global const float2 *in, global float4 *out) {
  *out = (float4)(fast_normalize(*in), fast_length(*in), fast_distance(*in, -*in));
}
