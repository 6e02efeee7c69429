// RUN: %opencl %s -O0 -cl-std=CL1.2 | %roundtrip - > %t.ll
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPIRV
// RUN: %execute %t.spv count i32[8] i64[1] --global 8 | FileCheck %s
// RUN: %write %t.ll > /dev/null
// RUN: %execute %t.spv count i32[8] i64[1] --global 8 | FileCheck %s

// They are relaxed, and the new value comes before the comparator.
// SPIRV: OpAtomicCompareExchange %uint %{{.*}} %uint_1 %uint_0 %uint_0 %uint_9 %uint_0

// CHECK: arg0: 8 -8 -3 -1 9 0 255 -16
// CHECK: arg1: 34359738368
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
kernel void count(global int *out, global long *wide) {
  int id = get_global_id(0);
  atomic_inc(out);
  atomic_dec(out + 1);
  atomic_min(out + 2, id - 3);
  atomic_max((global uint *)out + 3, (uint)(id - 3));
  atomic_cmpxchg(out + 4, 0, 9);
  atomic_cmpxchg(out + 5, 1, 9);
  atomic_or(out + 6, 1 << id);
  atomic_sub(out + 7, 2);
  atom_add(wide, 1L << 32);
}
