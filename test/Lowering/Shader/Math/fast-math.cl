// Fast math takes GLSL.std.450, and minds the operands for which that is undefined.
// RUN: %opencl %s -cl-fast-relaxed-math | %vulkan - --spirv-math-library=%t.none \
// RUN:   | FileCheck %s --implicit-check-not=OpFunctionCall --implicit-check-not=OpBranchConditional
// RUN: %execute %t.spv fast i32[7] f32[]=-2,3,100,0 | FileCheck %s --check-prefix=RESULT
// RESULT: arg0: -800 400 100 200 14 0 9400

// CHECK: Pow
// CHECK: Pow
// CHECK: Tanh
// CHECK: Log2
// CHECK: Sin
// CHECK: Pow
// CHECK: Fma
kernel void fast(global int *out, global const float *x) {
  out[0] = rint(100 * pow(x[0], x[1]));
  out[1] = rint(100 * pown(x[0], 2));
  out[2] = rint(100 * tanh(x[2]));
  out[3] = rint(100 * log10(x[2]));
  out[4] = rint(100 * sin(x[1]));
  out[5] = rint(100 * pow(x[3], x[1]));
  out[6] = rint(100 * fma(x[0], x[1], x[2]));
}
