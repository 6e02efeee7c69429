// What LLVM's own back end and spirv-opt write reads, and computes the same.
// REQUIRES: llvm-20+
// DEFINE: %{check} = %read %t.other.spv | %write - > /dev/null && \
// DEFINE:   %execute %t.spv sums i32[]=1,2,3,4 --global 4 --local 4 | FileCheck %s
// RUN: %opencl %s -o %t.ll
// RUN: llc -O0 -mtriple=spirv64 -filetype=obj %t.ll -o %t.other.spv
// RUN: %{check}
// RUN: %opencl %s -O0 | %write - > /dev/null && spirv-opt -O %t.spv -o %t.other.spv
// RUN: %{check}
// CHECK: arg0: 1 3 6 10
kernel void sums(global int *numbers) {
  local int copy[4];
  event_t done = async_work_group_copy(copy, numbers, 4, 0);
  wait_group_events(1, &done);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  int sum = 0;
  for (size_t at = 0; at <= get_local_id(0); ++at)
    sum += copy[at];
  numbers[get_global_id(0)] = sum;
}
