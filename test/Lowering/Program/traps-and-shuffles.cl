// A trap stops its group ahead of a loop or branch that has a non-uniform
// operation.
// DEFINE: %{data} = i32[]=5,6,-7,8,1,2,3,4 i32=2 --global 8 --local 4
// DEFINE: %{run} = \
// DEFINE:   %execute %t.spv loop %{data} | FileCheck %s --check-prefix=LOOP && \
// DEFINE:   %execute %t.spv branch %{data} | FileCheck %s --check-prefix=BRANCH && \
// DEFINE:   %execute %t.spv after %{data} | FileCheck %s --check-prefix=AFTER
// RUN: %opencl %s -cl-std=CL2.0 -O0 | %write - > /dev/null
// RUN: %{run}
// RUN: %opencl %s -cl-std=CL2.0 -O2 | %write - > /dev/null
// RUN: %{run}

int checked(int value) {
  if (value < 0)
    __builtin_trap();
  return value;
}

// LOOP: arg0: 5 6 -7 8 7 8 9 10
kernel void loop(global int *data, int count) {
  int value = checked(data[get_global_id(0)]);
  do
    value += sub_group_shuffle(value, 1);
  while (--count);
  data[get_global_id(0)] = value;
}

// BRANCH: arg0: 5 6 -7 8 2 2 2 2
kernel void branch(global int *data, int count) {
  int value = checked(data[get_global_id(0)]);
  if (count)
    data[get_global_id(0)] = sub_group_shuffle(value, 1);
}

// AFTER: arg0: 11 12 -7 14 3 4 5 6
kernel void after(global int *data, int count) {
  int value = data[get_global_id(0)];
  if (count)
    data[get_global_id(0)] = checked(value + sub_group_shuffle(value, 1));
}

// RUN: %opencl %s -cl-std=CL2.0 -DINSIDE -o %t.ll
// RUN: not llvm-spirv %t.ll 2>&1 | FileCheck %s --check-prefix=INSIDE
// INSIDE-COUNT-2: error: {{.*}}a trap is in the same loop or branch as a non-uniform
#ifdef INSIDE
kernel void inside(global int *data, int count) {
  while (count--)
    data[get_global_id(0)] =
        sub_group_shuffle(checked(data[get_global_id(0)]), 1);
}

kernel void with_barrier(global int *data, int count) {
  while (count--) {
    int value = checked(data[get_global_id(0)]);
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = sub_group_shuffle(value, 1);
  }
}
#endif
