// DXIL has no unreachable, and each of its loops has one entry and an exit.
// RUN: %opencl %s -o %t.ll
// RUN: grep unreachable %t.ll
// RUN: %compare %t.ll k u32[32]=3,1,4,1,5,9,2,6 i32=5 --group-size 4 | FileCheck %s
// CHECK: arg0: 5

// RUN: %dxil %t.ll --kernel=hinted --group-size=1 | FileCheck %s --check-prefix=HINT
// HINT: "llvm.loop.unroll.

kernel void k(volatile global uint *out, int count) {
  uint i = get_local_id(0), x = i;
  out += 8 * i;
  switch (i & 3) {
  case 0: out[0] = 5; break;
  case 1: out[1] *= 7; break;
  case 2: out[2] += 9; break;
  case 3: out[3] ^= 1; break;
  }
  if (count > 100)
    for (;;)
      ++*out;
  if (i & 1)
    goto second;
first:
  x = out[x & 7] * 3 + 1;
second:
  out[x & 3 | 4] += x;
  if (--count > 0)
    goto first;
}

kernel void hinted(global int *out, int count) {
#pragma unroll 3
  for (int i = 0; i < count; ++i)
    out[i] *= i;
}
