// Before SPIR-V 1.3, the shuffle of SPV_INTEL_subgroups stands in for the core ones.
// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll
// RUN: %write %t.ll --spirv-max-version=1.1 --spirv-ext=+SPV_INTEL_subgroups | FileCheck %s --implicit-check-not=NonUniform
// RUN: %execute %t.spv test i32[20] --global 4 --local 4 | FileCheck %s --check-prefix=RESULT
// RUN: not llvm-spirv %t.ll --spirv-max-version=1.1 -o %t.spv 2>&1 | FileCheck %s --check-prefix=NEITHER

// CHECK: OpSubgroupShuffleINTEL
// NEITHER: --spirv-max-version=1.3
// RESULT: arg0: 13 12 11 10 12 13 10 11 0 10 11 12 12 13 0 0 11 11 11 11
__attribute__((intel_reqd_sub_group_size(4))) kernel void test(global int *out) {
  int lane = get_sub_group_local_id(), own = 10 + lane;
  out[lane] = sub_group_shuffle(own, 3 - lane);
  out[4 + lane] = sub_group_shuffle_xor(own, 2);
  out[8 + lane] = sub_group_shuffle_up(own, 1) & -(lane >= 1);
  out[12 + lane] = sub_group_shuffle_down(own, 2) & -(lane < 2);
  out[16 + lane] = sub_group_non_uniform_broadcast(own, 1);
}
