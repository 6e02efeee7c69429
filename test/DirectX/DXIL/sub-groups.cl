// A sub-group is a wave. On PoCL and on the host, it is the whole of this small group.
// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll
// RUN: %compare %t.ll k i32[]=5,-7,2,9 i32[48] --group-size 4 | FileCheck %s
// CHECK: arg1: 4 0 9 -7 -7 4 1 0 2 -7 13 -2

// RUN: not dx-translate --prepare-dxil %t.ll --kernel=numbered --group-size=4 2>&1 | FileCheck %s --check-prefix=NUMBERED
// NUMBERED: has nothing for '__spirv_BuiltInSubgroupId

kernel void k(global const int *in, global int *out) {
  int x = in[get_local_id(0)];
  out += 12 * get_local_id(0);
  *out++ = get_sub_group_size(), *out++ = get_sub_group_local_id();
  *out++ = sub_group_reduce_add(x), *out++ = sub_group_reduce_min(x), *out++ = sub_group_reduce_max((uint)x);
  *out++ = sub_group_reduce_max(0.5f * x), *out++ = !!sub_group_any(x < 0), *out++ = !!sub_group_all(x < 0);
  *out++ = sub_group_broadcast(x, 2), *out++ = sub_group_shuffle_xor((char)x, 1), *out++ = sub_group_ballot(x > 0).x;
  *out++ = sub_group_reduce_min((long)x << 40) >> 42;
}

kernel void numbered(global int *out) { *out = get_sub_group_id(); }
