// RUN: %opencl %s -cl-std=CL2.0 -O0 | %vulkan - > /dev/null
// DEFINE: %{strided} = %execute %t.spv strided i8[15] i8[]=1,2,3,4,5,6,7,8,9,10 i32=1 --global 3,1 --local 3,1
// RUN: %{strided} | FileCheck %s
// RUN: %opencl %s -cl-std=CL2.0 -O2 | %vulkan - > /dev/null
// RUN: %{strided} | FileCheck %s
// CHECK: arg0: 1 0 0 3 0 0 5 0 0 7 0 0 9 0 0

__attribute__((noinline)) event_t gather(local char *to, global const char *from, event_t earlier) {
  return async_work_group_strided_copy(to, from, 5, 2, earlier);
}

kernel void strided(global char *out, global const char *in, int slot) {
  local char staged[5];
  event_t events[2];
  events[1 - slot] = async_work_group_copy(staged, in, 0, 0);
  events[slot] = gather(staged, in, events[1 - slot]);
  wait_group_events(2, events);
  event_t done = async_work_group_strided_copy(out, staged, 5, 3, 0);
  wait_group_events(1, &done);
}

// Three lanes are copied as four, and there are more work-items than elements.
// RUN: %execute %t.spv wide i32[8] i32[]=1,2,3,4,5,6,7,8 i64[16] i64[16]=5,6 local[128] --global 4,2 --local 4,2 \
// RUN:   | FileCheck %s --check-prefix=WIDE
// WIDE: arg0: 1 2 3 4 5 6 7 8
// WIDE: arg2: 5 6 5 6 5 6 5 6 5 6 5 6 5 6 5 6
kernel void wide(global int3 *out, global const int3 *in, global long16 *long_out, global const long16 *long_in,
                 local long16 *long_staged) {
  local int3 staged[2];
  event_t done = async_work_group_copy(staged, in, 2, 0);
  async_work_group_copy(long_staged, long_in, 1, done);
  wait_group_events(1, &done);
  done = async_work_group_copy(out, staged, 2, 0);
  async_work_group_copy(long_out, long_staged, 1, done);
  wait_group_events(1, &done);
}
