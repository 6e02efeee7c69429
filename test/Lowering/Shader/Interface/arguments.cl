// RUN: %opencl %s -cl-kernel-arg-info | %vulkan - | FileCheck %s

// Each value starts a word of the push constants, and a vector of three takes the room of four.
// RUN: %execute %t.spv pushed i32[1] i8=1 i16=20 i32=100,200,300,0 f64=4000 | FileCheck %s --check-prefix=SMALL
// CHECK-DAG: ArgumentPointerPushConstant %[[KERNEL:[0-9]+]] %uint_0 %uint_{{[0-9]+}} %uint_8
// CHECK-DAG: ArgumentPodPushConstant %[[KERNEL]] %uint_1 %uint_{{[0-9]+}} %uint_1 %
// CHECK-DAG: ArgumentPodPushConstant %[[KERNEL]] %uint_3 %uint_{{[0-9]+}} %uint_16 %
// SMALL: arg0: 4321
kernel void pushed(global int *out, char a, short b, int3 c, double d) { *out = a + b + c.z + d; }

// What does not fit goes to a uniform buffer. Each work-item has its own copy of a struct.
// RUN: %execute %t.spv buffered i32[2] struct:i32=0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32 \
// RUN:   --global 2 | FileCheck %s --check-prefix=BUFFERED
// CHECK-DAG: ArgumentPodUniform %{{[0-9]+}} %uint_1 %uint_0 %uint_2 %uint_8 %uint_132
// BUFFERED: arg0: 132 31
typedef struct {
  int values[33];
} Many;
kernel void buffered(global int *out, Many many) {
  size_t i = get_global_id(0);
  many.values[32 - 2 * i] += 100;
  out[i] = many.values[32 - i];
}

// The range is cut into regions, and the last group is smaller.
// RUN: %execute %t.spv range i32[7] --global 5 --local 2 --offset 2 | FileCheck %s --check-prefix=RANGE
// RANGE: arg0: 0 0 5302 5302 5312 5312 5321
__attribute__((noinline)) int describe(void) {
  return 1000 * get_global_size(0) + 100 * get_num_groups(0) + 10 * get_group_id(0) + get_local_size(0);
}
kernel void range(global int *out) { out[get_global_id(0)] = describe(); }
