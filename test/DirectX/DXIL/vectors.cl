// DXIL has no vectors, and may neither store nor compute with an undefined value.
// RUN: %opencl %s -o %t.ll
// RUN: %compare %t.ll k f32[]=1,4,16,0.25 f32[16] f64[2] i32=1 --group-size 1 | FileCheck %s
// CHECK: arg1: 1 0.5 0.25 2 7 8 1 4 4 9 16 0.25 1 1 1 0
// CHECK: arg2: 1.0000000000000002 1072693249

// RUN: %dxil %t.ll --kernel=unset --group-size=1 | FileCheck %s --check-prefix=UNSET
// UNSET: rawBufferStore.f32({{.*}}, float %{{.*}}, float %{{.*}}, float %{{.*}}, float 0.000000e+00, i8 15

// What the validator can see to be wrong must go, even if it is never run.
// RUN: %opencl %s -O0 -o %t.O0.ll
// RUN: %dxil %t.O0.ll --kernel=indefinite --group-size=1 > /dev/null

kernel void k(global const float4 *in, global float4 *out, global double *wide, int lane) {
  float4 v = *in, changed = v;
  out[0] = rsqrt(v);
  // The back end cannot take apart a vector that starts with constants.
  out[1] = (float4)(7, 8, v.x, v.y);
  changed[lane] = 9, changed.x = v[lane];
  out[2] = changed;
  out[3] = convert_float4(-(v > 0.5f));
  wide[0] = as_double((uint2)(lane, 0x3FF00000));
  uint2 words = as_uint2(wide[0] * v.x);
  wide[1] = words.x + words.y;
}

kernel void unset(global float3 *points) { *points *= 2; }

kernel void indefinite(global float *out, int zero, local int *unused) {
  local int few[2];
  int none = 0, far = 9;
  float large = INFINITY, never;
  few[zero] = 1;
  if (zero)
    *out = log(large) + acos(large) + powr(large, *out) + zero / none + few[far] + never;
}
