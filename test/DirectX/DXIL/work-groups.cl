// Asynchronous copies and work-group functions are made of local memory and barriers.
// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll
// RUN: %opencl %s -cl-std=CL2.0 -O0 -o %t.O0.ll
// RUN: %opencl %s -cl-std=CL2.0 -DREFERENCE -o %t.reference.ll
// RUN: %compare %t.reference.ll k i32[]=1,2,3,4,5,6 i32[4] --group-size 4 --prepare %t.ll | FileCheck %s
// RUN: %compare %t.reference.ll k i32[]=1,2,3,4,5,6 i32[4] --group-size 4 --prepare %t.O0.ll | FileCheck %s
// CHECK: arg1: 606 611 615 618

// PoCL has no work-group functions.
#ifdef REFERENCE
#define work_group_scan_inclusive_add(x) (int[]){6, 11, 15, 18}[i]
#define work_group_reduce_max(x) 6
#endif

kernel void k(global const int *in, global int *out) {
  local int tile[6];
  int i = get_local_id(0);
  event_t copied = async_work_group_copy(tile, in, 6, 0);
  wait_group_events(1, &copied);
  int x = tile[5 - i];
  out[i] = work_group_scan_inclusive_add(x) + 100 * work_group_reduce_max(x);
}
