// utils/run_vulkan.py, on which the tests of shaders rely.
// RUN: %opencl %s -cl-std=CL2.0 | %vulkan - > /dev/null

// A partial group takes a dispatch of its own.
// RUN: %execute %t.spv ids i32[8] --global 5 --local 2 --offset 1 | FileCheck %s --check-prefix=IDS
// IDS: arg0: 0 230 230 231 231 132 0 0
kernel void ids(global int *out) {
  out[get_global_id(0)] = 100 * get_local_size(0) + 10 * get_num_groups(0) + get_group_id(0);
}

// So do the groups past 65,535.
// RUN: %execute %t.spv last i32[2] --global 70000 --local 1 | FileCheck %s --check-prefix=LAST
// LAST: arg0: 70000 69999
kernel void last(global int *out) {
  atomic_inc(out);
  atomic_max(out + 1, get_group_id(0));
}

// RUN: %execute %t.spv mixed i64[5] struct:i8=1:i64=2:i16=3,4 null arg0 | FileCheck %s --check-prefix=MIXED
// MIXED: arg0: 1 2 4 1 1
// MIXED-NOT: arg
struct Record { char a; long b; short c[2]; };
kernel void mixed(global long *out, struct Record r, global int *none, global long *same) {
  out[0] = r.a, out[1] = r.b, out[2] = r.c[1], out[3] = !none, out[4] = out == same;
}

// These arguments are too large for push constants.
// RUN: %execute %t.spv large i32[2] struct:i32[40]=5,6 local[8] --global 2 | FileCheck %s --check-prefix=LARGE
// LARGE: arg0: 6 5
struct Table { int entries[40]; };
kernel void large(global int *out, struct Table table, local int *shared) {
  shared[get_local_id(0)] = table.entries[38 + get_local_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_local_id(0)] = shared[get_local_id(0) ^ 1];
}

// RUN: %execute %t.spv count i32[1] --launches 3 | FileCheck %s --check-prefix=COUNT
// COUNT: arg0: 13
global int counter = 10;
global int *global volatile current = &counter;
kernel void count(global int *out) { *out = ++*current; }

// RUN: not %execute %t.spv large i32[2] struct:i32[40] local[1000000] 2>&1 | FileCheck %s --check-prefix=LAYER
// LAYER: error: the validation layer says:
// LAYER: maxComputeSharedMemorySize
// RUN: not %execute %t.spv large i32[2] i32=1 local[8] 2>&1 | grep 'takes 160 bytes, not 4'
// RUN: not %execute %t.spv count i32=1 2>&1 | grep 'argument 0 must be Buffer'
// RUN: not %execute %t.spv count 2>&1 | grep 'count takes 1 arguments, not 0'
// RUN: not %execute %t.spv other 2>&1 | grep 'the module has no kernel other'
