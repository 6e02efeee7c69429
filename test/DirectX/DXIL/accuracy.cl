// Math is as exact as OpenCL asks, on doubles too, though DXIL has hardly a function for them.
// RUN: %opencl %s -o %t.ll
// RUN: %compare %t.ll doubles f64[]=0.5,-2.5,3.5,1e-310,1e300,4503599627370497,-0.7,inf,2 f64[128] --group-size 8 --tolerance 1e-15 \
// RUN:   | FileCheck %s --check-prefix=DOUBLES
// RUN: %compare %t.ll floats f32[]=1e9,1.0000001 f32[4] --group-size 1 --tolerance 1e-6 | FileCheck %s --check-prefix=FLOATS

// Only a call that allows it gets Direct3D's own function.
// RUN: dx-translate --prepare-dxil %t.ll --kernel=floats --group-size=1 | not grep llvm.sin
// RUN: %opencl %s -cl-fast-relaxed-math -o %t.fast.ll
// RUN: %compare %t.ll quick f32[]=0.4,1.7 f32[16] --prepare %t.fast.ll --group-size 1 --tolerance 1e-4 > /dev/null
// RUN: grep llvm.sin %t.dxil.ll

// DOUBLES: arg1: 0 1 0 0 1 0.7071067811865476
kernel void doubles(global const double *in, global double *out) {
  double x = in[get_local_id(0)], y = in[get_local_id(0) + 1];
  int exponent;
  out += 16 * get_local_id(0);
  *out++ = floor(x), *out++ = ceil(x), *out++ = trunc(x), *out++ = rint(x), *out++ = round(x);
  *out++ = sqrt(x), *out++ = sqrt(x) * 1e155, *out++ = rsqrt(x), *out++ = x / y, *out++ = fma(x, y, -x * y);
  *out++ = sin(x), *out++ = log(x), *out++ = fmod(x, y), *out++ = frexp(x, &exponent), *out++ = exponent;
  *out++ = convert_float_rtp(x);
}

// FLOATS: arg1: 0.54584{{[0-9]*}} 1 1.1283
kernel void floats(global const float *in, global float *out) {
  float x = in[1], square = x * x;
  *out++ = sin(in[0]), *out++ = fma(x, x, -square) * 0x1p46f, *out++ = 1 / tgamma(0.5f + x), *out++ = erf(x);
}

kernel void quick(global const float *in, global float *out) {
  float x = in[0], y = in[1];
  *out++ = sin(x), *out++ = tan(x), *out++ = acos(x), *out++ = atan2(-x, -y), *out++ = tanh(x), *out++ = exp(x), *out++ = log10(y);
  *out++ = pow(y, x), *out++ = pown(-y, 3), *out++ = asinh(-y), *out++ = acosh(y), *out++ = atanh(x), *out++ = rsqrt(y);
}
