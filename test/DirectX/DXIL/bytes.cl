// The back end drops each cast of an i8, and crashes on one that is a phi or becomes a float.
// RUN: %opencl %s -o %t.ll
// RUN: %opencl %s -O0 -o %t.O0.ll
// DEFINE: %{arguments} = i8[]=-16,100,-128,127,0,-1,7,-77 i32[64] u8[16] --group-size 4
// RUN: %compare %t.ll k %{arguments} | FileCheck %s
// RUN: %compare %t.ll k %{arguments} --prepare %t.O0.ll | FileCheck %s

// Neither bytes nor shorts ask the device for 16-bit types, unless a buffer is to store a short.
// RUN: not grep nativelowprec %t.dxil.ll

// CHECK: arg1: -16 1 84 -2 240
// CHECK: arg2: 127 128 100 240

kernel void k(global const char *in, global int *out, global uchar *pixels) {
  int i = get_local_id(0);
  char x = in[i], y = in[i + 1], sum = 0;
  uchar u = x, v = y;
  bool odd = false;
  for (int n = 0; n <= i + 1; ++n)
    sum += in[n], odd ^= in[n] < 0;
  out += 16 * i;
  *out++ = x, *out++ = u > 200, *out++ = sum, *out++ = (char)(x >> 3), *out++ = (float)u, *out++ = odd;
  *out++ = min(x, y), *out++ = max(u, v), *out++ = abs(x), *out++ = popcount(x) + 10 * clz(u), *out++ = rotate(u, v);
  *out++ = add_sat(x, y), *out++ = (char)(x / (y | 1)), *out++ = (short)(x * 999) / (short)7, *out++ = (char)(0.5f * x);
  switch (x) {
  case -16: *out = any(vload4(1, in)); break;
  case -128: *out = as_int(vload4(0, in) * x); break;
  case 127: *out = 9; break;
  }
  // The offset shows that these four bytes are one word.
  vstore4(as_uchar4(vload4(i & 1, in).wzyx), i, pixels);
}
