// Loops lose no update, even where work-items share a word.
// RUN: %opencl %s -cl-std=CL2.0 | %write - > /dev/null
// RUN: %execute %t.spv count u8[4] f32[1] --global 800 --local 4 | FileCheck %s
// CHECK: arg0: 200 200 200 200
// CHECK: arg1: 400
kernel void count(global uchar *bytes, global float *sum) {
  __atomic_fetch_add(&bytes[get_global_id(0) % 4], 1, __ATOMIC_RELAXED);
  __atomic_fetch_add(sum, 0.5f, __ATOMIC_RELAXED);
}
