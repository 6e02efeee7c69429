// Each kind of image is read, written and measured.
// RUN: %opencl %s -cl-std=CL2.0 | %vulkan - | FileCheck %s
// CHECK-DAG: OpCapability Sampled1D
// CHECK-DAG: OpCapability Image1D
// CHECK-DAG: OpCapability SampledBuffer
// CHECK-DAG: OpCapability ImageBuffer
// CHECK-DAG: OpCapability StorageImageReadWithoutFormat
// CHECK-DAG: OpCapability StorageImageWriteWithoutFormat
// CHECK-DAG: OpDecorate %{{.*}} NonReadable
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_gl_msaa_sharing : enable

constant sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// RUN: %execute %t.spv lines image1d[3]:R:i8=-1,2,-3 image1d_buffer[2]:R:u16=40000,5 image1d[2]:R:i16 \
// RUN:   image1d_buffer[3]:R:u32 i32[4] | FileCheck %s --check-prefix=LINES
// LINES: arg2: -3 -1
// LINES: arg3: 0 5 40000
// LINES: arg4: 3 2 2 3
kernel void lines(read_only image1d_t line, read_only image1d_buffer_t buffer, write_only image1d_t line_out,
                  write_only image1d_buffer_t buffer_out, global int4 *widths) {
  write_imagei(line_out, 0, read_imagei(line, edge, 7));
  write_imagei(line_out, 1, read_imagei(line, 0));
  write_imageui(buffer_out, 2, read_imageui(buffer, 0));
  write_imageui(buffer_out, 1, read_imageui(buffer, 1));
  *widths = (int4)(get_image_width(line), get_image_width(buffer), get_image_width(line_out),
                   get_image_width(buffer_out));
}

// A layer is rounded to even, and clamped.
// RUN: %execute %t.spv arrays image1d_array[2,3]:R:f32=1,2,3,4,5,6 image2d_array[1,2,2]:R:f32=1,2,3,4 \
// RUN:   image2d_array[2,1,3]:R:f32 i32[5] | FileCheck %s --check-prefix=ARRAYS
// ARRAYS: arg2: 2 5 6 4 3 0
// ARRAYS: arg3: 3 2 1 2 3
kernel void arrays(read_only image1d_array_t rows, read_only image2d_array_t planes, write_only image2d_array_t out,
                   global int *sizes) {
  write_imagef(out, (int4)(0, 0, 0, 0), read_imagef(rows, edge, (float2)(1.0f, 0.5f)));
  write_imagef(out, (int4)(1, 0, 0, 0), read_imagef(rows, edge, (float2)(0.9f, 1.5f)));
  write_imagef(out, (int4)(0, 0, 1, 0), read_imagef(rows, edge, (int2)(9, 9)));
  write_imagef(out, (int4)(1, 0, 1, 0), read_imagef(planes, edge, (int4)(0, 1, 1, 0)));
  write_imagef(out, (int4)(0, 0, 2, 0), read_imagef(planes, (int4)(0, 0, 1, 0)));
  sizes[0] = get_image_array_size(rows);
  sizes[1] = get_image_array_size(planes);
  vstore2(get_image_dim(planes), 1, sizes);
  sizes[4] = get_image_array_size(out);
}

// RUN: %execute %t.spv volumes image3d[1,2,2]:RG:f16=1,2,3,4,5,6,7,8 image3d[1,1,2]:RG:f16 i32[8] \
// RUN:   | FileCheck %s --check-prefix=VOLUMES
// VOLUMES: arg1: 7 8 5 6
// VOLUMES: arg2: 1 2 2 0 1 1 0 0
kernel void volumes(read_only image3d_t in, write_only image3d_t out, global int4 *facts) {
  write_imageh(out, (int4)(0), read_imageh(in, edge, (int4)(5)));
  write_imageh(out, (int4)(0, 0, 1, 0), read_imageh(in, (int4)(0, 0, 1, 0)));
  facts[0] = get_image_dim(in);
  facts[1].xy = (int2)(get_image_channel_order(in) == CLK_RG, get_image_channel_data_type(out) == CLK_HALF_FLOAT);
}

// RUN: %execute %t.spv depths image2d[2,1]:R:f32=0.25,0.5 image2d[2,1]:R:f32 | FileCheck %s --check-prefix=DEPTHS
// DEPTHS: arg1: 0.5 0.25
kernel void depths(read_only image2d_depth_t in, write_only image2d_depth_t out) {
  write_imagef(out, (int2)(0, 0), read_imagef(in, edge, (int2)(1, 0)));
  write_imagef(out, (int2)(1, 0), read_imagef(in, (int2)(0, 0)));
}

// A barrier orders only the texels that are not private.
// CHECK-LABEL: %reverse = OpFunction
// CHECK: OpImageRead {{.*}} NonPrivateTexel|SignExtend
// CHECK: OpImageWrite {{.*}} NonPrivateTexel|SignExtend
// RUN: %execute %t.spv reverse image2d[12,1]:R:i32=1,2,3,4,5,6,7,8,9,10,11,12 --global 12 --local 12 \
// RUN:   | FileCheck %s --check-prefix=REVERSE
// REVERSE: arg0: -12 -11 -10 -9 -8 -7 -6 -5 -4 -3 -2 -1
kernel void reverse(read_write image2d_t both) {
  int x = get_local_id(0);
  int4 texel = read_imagei(both, (int2)(get_image_width(both) - 1 - x, 0));
  work_group_barrier(CLK_IMAGE_MEM_FENCE);
  write_imagei(both, (int2)(x, 0), -texel);
}

// The runner has no multisampled images, so this is only validated.
// CHECK-LABEL: %samples = OpFunction
// CHECK-DAG: OpImageFetch {{.*}} Sample %
// CHECK-DAG: OpImageQuerySamples
// CHECK-DAG: OpImageQuerySize %
kernel void samples(read_only image2d_msaa_t in, global float *out, int sample) {
  *out = read_imagef(in, (int2)(0), sample).x + get_image_num_samples(in) + get_image_width(in);
}
