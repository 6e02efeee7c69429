// RUN: %opencl %s -cl-std=CL2.0 -cl-no-stdinc -include opencl-c.h -o %t.ll
// RUN: %roundtrip %t.ll --spirv-ext=+SPV_INTEL_subgroups | FileCheck %s
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPIRV
// RUN: not llvm-spirv %t.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: %opencl %s -cl-std=CL2.0 -cl-no-stdinc -include opencl-c.h -DNO_IMAGES | %write - | FileCheck %s --check-prefix=WITHHELD
// RUN: %execute %t.spv shuffle i32[16] --global 4 --local 4 | FileCheck %s --check-prefix=SHUFFLED
// RUN: %execute %t.spv swap u32[]=1,2,3,4,5,6,7,8 --global 4 --local 4 | FileCheck %s --check-prefix=SWAPPED
// CONSUMER-FAULT: lavapipe: The results are for a sub-group of four, and it has room for more.

// SPIRV: OpExtension "SPV_INTEL_subgroups"
// WITHHELD-NOT: OpExtension

// CHECK: @_Z23intel_sub_group_shuffleij(
// CHECK: @_Z27intel_sub_group_shuffle_xorij(
// CHECK: @_Z28intel_sub_group_shuffle_downiij(
// CHECK: @_Z26intel_sub_group_shuffle_upiij(
// SHUFFLED: arg0: 2 2 2 2 1 0 3 2 3 10 11 12 3 10 11 12
kernel void shuffle(global int *out) {
  int x = get_sub_group_local_id();
  out[x] = intel_sub_group_shuffle(x, 2);
  out[x + 4] = intel_sub_group_shuffle_xor(x, 1);
  out[x + 8] = intel_sub_group_shuffle_down(x, x + 10, 3);
  out[x + 12] = intel_sub_group_shuffle_up(x, x + 10, 1);
}

// CHECK: @_Z27intel_sub_group_block_read2PU3AS1Kj(
// CHECK: @_Z28intel_sub_group_block_write2PU3AS1jDv2_j(
// SWAPPED: arg0: 5 6 7 8 1 2 3 4
kernel void swap(global uint *rows) {
  intel_sub_group_block_write2(rows, intel_sub_group_block_read2(rows).yx);
}

#ifndef NO_IMAGES
// CHECK: @_Z30intel_sub_group_block_read_us414ocl_image2d_roDv2_i(
// REFUSED: --spirv-ext=+SPV_INTEL_subgroups
ushort4 fetch(image2d_t image, int2 at) {
  return intel_sub_group_block_read_us4(image, at);
}
#endif
