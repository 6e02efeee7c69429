// Ordinary arithmetic is an instruction or a few, and needs no library.
// RUN: %opencl %s -cl-std=CL2.0 | %vulkan - --spirv-math-library=%t.none > %t.txt
// RUN: FileCheck %s --implicit-check-not=OpFunctionCall --implicit-check-not=Float16 < %t.txt
// RUN: %execute %t.spv ordinary f32[]=9,-2.5,7,0,0,0,0,0 i32[]=-7,3,0 | FileCheck %s --check-prefix=RESULT
// RESULT: arg0: 3 2.5 -2.5 7 -15.5 -15.5 -3.6 9
// RESULT: arg1: 7 -3 -1

// CHECK-LABEL: %ordinary = OpFunction
kernel void ordinary(global float *f, global int *i) {
  float x = f[0], y = f[1], z = f[2];
  int m = i[0], n = i[1];
  // CHECK: OpExtInst %float %{{.*}} Sqrt
  f[0] = sqrt(x);
  // CHECK: OpBitwiseAnd %uint %{{.*}} %uint_2147483647
  f[1] = fabs(y);
  // CHECK: OpExtInst %float %{{.*}} NMin
  f[2] = fmin(x, y);
  // CHECK: OpExtInst %float %{{.*}} NClamp
  f[3] = clamp(x, y, z);
  // CHECK: OpExtInst %float %{{.*}} Fma
  f[4] = mad(x, y, z);
  // CHECK: OpExtInst %float %{{.*}} Fma
  f[5] = x * y + z;
  // CHECK: OpFDiv %float
  f[6] = x / y;
  // CHECK: OpExtInst %float %{{.*}} FMax
  f[7] = max(x, z);
  // CHECK: OpExtInst %uint %{{.*}} SAbs
  i[0] = abs(m);
  // An integer does not tell the sign of a zero, so nothing else is needed.
  // CHECK: [[WHOLE:%.*]] = OpExtInst %float %{{.*}} Floor
  // CHECK-NEXT: OpConvertFToS %uint [[WHOLE]]
  i[1] = floor(y);
  // CHECK-NOT: OpSRem
  i[2] = m % n;
}

// CHECK-LABEL: %native = OpFunction
kernel void native(global float4 *f) {
  // CHECK: OpExtInst %v4float %{{.*}} Sin
  // CHECK: OpExtInst %v4float %{{.*}} Exp2
  // CHECK: OpExtInst %v4float %{{.*}} Log
  // CHECK: OpExtInst %v4float %{{.*}} Pow
  // CHECK: OpExtInst %v4float %{{.*}} InverseSqrt
  // CHECK-NOT: OpSelect
  // CHECK: OpFDiv %v4float
  f[0] = native_sin(f[0]);
  f[1] = native_exp10(f[1]);
  f[2] = native_log(f[2]);
  f[3] = native_powr(f[3], f[4]);
  f[5] = native_rsqrt(f[5]);
  f[6] = native_divide(f[6], f[7]);
}

// A device without the type can load and store halves.
kernel void halves(global half *h) { vstore_half4(vload_half4(0, h) * 2, 1, h); }
