// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll
// RUN: %roundtrip %t.ll --spirv-ext=+SPV_KHR_subgroup_rotate | FileCheck %s
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPIRV
// RUN: not llvm-spirv %t.ll --spirv-max-version=1.2 -o %t.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: %write %t.ll | not grep OpExtension
// RUN: %execute %t.spv turn i32[8] --global 4 --local 4 | FileCheck %s --check-prefix=RESULT
// CONSUMER-FAULT: lavapipe: The results are for a sub-group of four, and it has room for more.

// SPIRV: OpExtension "SPV_KHR_subgroup_rotate"
// SPIRV: OpGroupNonUniformRotateKHR %uint %uint_3 %{{.*}} %uint_1 %uint_2
// CHECK: @_Z16sub_group_rotateii(
// CHECK: @_Z26sub_group_clustered_rotateiij({{.*}}, i32 1, i32 2)
// REFUSED: --spirv-ext=+SPV_KHR_subgroup_rotate
// RESULT: arg0: 3 0 1 2 1 0 3 2
kernel void turn(global int *out) {
  int x = get_sub_group_local_id();
  out[x] = sub_group_rotate(x, -1);
  out[x + 4] = sub_group_clustered_rotate(x, 1, 2);
}
