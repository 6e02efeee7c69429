// A trap stops its group at the next barrier, and no other group.
// DEFINE: %{data} = i32[]=5,6,-7,8,1,2,3,4
// DEFINE: %{groups} = --global 8 --local 4
// DEFINE: %{run} = \
// DEFINE:   %execute %t.spv rounds i32[]=5,6,7,8,9,0,7,8 local[16] i32=3 %{groups} | FileCheck %s --check-prefix=ROUNDS && \
// DEFINE:   %execute %t.spv choice %{data} i32[]=1 %{groups} | FileCheck %s --check-prefix=CHOICE && \
// DEFINE:   %execute %t.spv last %{data} %{groups} | FileCheck %s --check-prefix=LAST && \
// DEFINE:   %execute %t.spv copy %{data} local[16] %{groups} | FileCheck %s --check-prefix=COPY && \
// DEFINE:   %execute %t.spv sum %{data} %{groups} | FileCheck %s --check-prefix=SUM && \
// DEFINE:   %execute %t.spv subgroup_sum %{data} %{groups} | FileCheck %s --check-prefix=SUM && \
// DEFINE:   %execute %t.spv both %{data} %{groups} | FileCheck %s --check-prefix=SUM && \
// DEFINE:   %execute %t.spv shuffled %{data} %{groups} | FileCheck %s --check-prefix=SHUFFLE && \
// DEFINE:   %execute %t.spv sums %{data} i32=2 %{groups} | FileCheck %s --check-prefix=SUMS && \
// DEFINE:   %execute %t.spv twice %{data} i32=0 %{groups} | FileCheck %s --check-prefix=TWICE && \
// DEFINE:   %execute %t.spv twice %{data} i32=9 %{groups} | FileCheck %s --check-prefix=SECOND
// RUN: %opencl %s -cl-std=CL2.0 -O0 -g | %write - > /dev/null
// RUN: %{run}
// RUN: %opencl %s -cl-std=CL2.0 -O2 | %write - > /dev/null
// RUN: %{run}

int checked(int value) {
  if (value < 0)
    __builtin_trap();
  return value;
}

__attribute__((noinline)) int rotated(local int *slots, int value) {
  size_t id = get_local_id(0);
  slots[id] = checked(value);
  barrier(CLK_LOCAL_MEM_FENCE);
  value = slots[(id + 1) % get_local_size(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  return value;
}

// The second group traps in its second round.
// ROUNDS: arg0: 5 2 3 4 -1 6 7 8
kernel void rounds(global int *data, local int *slots, int count) {
  int value = data[get_global_id(0)];
  for (int round = 0; round < count; ++round) {
    value = rotated(slots, value) - 1;
    data[get_global_id(0)] = value;
  }
}

// Which barrier comes next is decided after the trap.
// CHOICE: arg0: 5 6 -7 8 11 12 13 14
kernel void choice(global int *data, global const int *which) {
  int value = checked(data[get_global_id(0)]);
  if (*which) {
    barrier(CLK_GLOBAL_MEM_FENCE);
    value += 10;
  } else {
    value += 20;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  data[get_global_id(0)] = value;
}

// After the last barrier there is nothing to stop the others at.
// LAST: arg0: 6 7 -7 9
kernel void last(global int *data) {
  barrier(CLK_GLOBAL_MEM_FENCE);
  data[get_global_id(0)] = checked(data[get_global_id(0)]) + 1;
}

// COPY: arg0: 5 6 -7 8 5 5 5 5
kernel void copy(global int *data, local int *slots) {
  int value = checked(data[get_global_id(0)]);
  event_t done = async_work_group_copy(slots, data + 4 * get_group_id(0), 4, 0);
  wait_group_events(1, &done);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  data[get_global_id(0)] = value + slots[3 - get_local_id(0)];
}

// SUM: arg0: 5 6 -7 8 10 10 10 10
kernel void sum(global int *data) {
  data[get_global_id(0)] =
      work_group_reduce_add(checked(data[get_global_id(0)]));
}

#pragma OPENCL EXTENSION cl_khr_subgroups : enable
kernel void subgroup_sum(global int *data) {
  data[get_global_id(0)] =
      sub_group_reduce_add(checked(data[get_global_id(0)]));
}

kernel void both(global int *data) {
  int total = sub_group_reduce_add(checked(data[get_global_id(0)]));
  barrier(CLK_GLOBAL_MEM_FENCE);
  data[get_global_id(0)] = total;
}

// SHUFFLE: arg0: 5 6 -7 8 2 2 2 2
kernel void shuffled(global int *data) {
  data[get_global_id(0)] =
      sub_group_shuffle(checked(data[get_global_id(0)]), 1);
}

// The first group traps in its second round.
// SUMS: arg0: 5 6 -7 8 61 62 63 64
kernel void sums(global int *data, int count) {
  int own = data[get_global_id(0)], total = 1;
  for (int round = 0; round < count; ++round) {
    total = sub_group_reduce_add(checked(round ? own : total));
    barrier(CLK_GLOBAL_MEM_FENCE);
    total = work_group_reduce_max(total) * 6;
  }
  data[get_global_id(0)] = total + own;
}

// Two checks share a trap, on both sides of a barrier.
// TWICE: arg0: 5 6 -7 8 0 1 2 3
// SECOND: arg0: 4 5 -8 7 0 1 2 3
kernel void twice(global int *data, int limit) {
  int value = data[get_global_id(0)];
  checked(value + limit);
  barrier(CLK_GLOBAL_MEM_FENCE);
  data[get_global_id(0)] = --value;
  checked(value + 1);
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (get_group_id(0) == 0)
    data[get_global_id(0)] = 99;
}
