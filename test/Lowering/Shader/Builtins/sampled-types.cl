// An image that is read as floats and as integers has a variable for each, at one binding.
// RUN: %opencl %s -cl-std=CL2.0 | %vulkan - | FileCheck %s
// CHECK-COUNT-2: OpDecorate %{{.*}} Binding 1
// CHECK-DAG: OpTypeImage %float 2D
// CHECK-DAG: OpTypeImage %uint 2D
// RUN: %execute %t.spv first f32[1] image2d[1,1]:R:f32=1.5 --partially-bound | FileCheck %s --check-prefix=FLOAT
// RUN: %execute %t.spv first f32[1] image2d[1,1]:R:i8=-2 --partially-bound | FileCheck %s --check-prefix=SIGNED
// RUN: %execute %t.spv first f32[1] image2d[1,1]:R:u8=254 --partially-bound | FileCheck %s --check-prefix=UNSIGNED
// FLOAT: arg0: 1.5
// SIGNED: arg0: -2
// UNSIGNED: arg0: 254
kernel void first(global float *out, read_only image2d_t in) {
  switch (get_image_channel_data_type(in)) {
  case CLK_SIGNED_INT8: *out = read_imagei(in, (int2)(0)).x; break;
  case CLK_UNSIGNED_INT8: *out = read_imageui(in, (int2)(0)).x; break;
  default: *out = read_imagef(in, (int2)(0)).x;
  }
}
