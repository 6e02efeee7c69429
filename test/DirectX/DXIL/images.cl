// An image is a typed buffer, and the shader does the work of the sampler.
// CONSUMER-FAULT: intel-gpu: It does not link a read of integers without a sampler.
// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll
// RUN: %opencl %s -cl-std=CL2.0 -O0 -o %t.O0.ll

// RUN: %compare %t.ll copy image2d:3x2:rgba:u8=0,51,255,102,7 image2d:5x4:rgba:f32 i32[4] --group-size 5,4 --tolerance 1e-6 \
// RUN:   | FileCheck %s --check-prefix=COPY
// RUN: tr -d ' \n' < %t.json | FileCheck %s --check-prefix=MANIFEST
// COPY: arg1: 0 0.2 1 0.4 0 0.2 1 0.4
// COPY: arg2: 3 2 4277 4306
// MANIFEST: "kind":"image","views":[{"register":"t0","space":0,"texel":"float"}],"members":[{"name":"width","kind":"value","register":"b0"
// MANIFEST-SAME: "kind":"image","views":[{"register":"u0","space":0,"texel":"float"}]
constant sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void copy(read_only image2d_t from, write_only image2d_t to, global int4 *about) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(to, at, read_imagef(from, edge, at - 1));
  *about = (int4)(get_image_dim(from), get_image_channel_order(from), get_image_channel_data_type(from));
}

// These samplers clamp to a border, repeat, mirror and clamp to the edge, with both filters.
// DEFINE: %{points} = f32[]=0.1,0.3,0.55,0.9,-0.2,1.3,2.45,-1.6,0.95,0.05 f32[160] --group-size 4 --tolerance 1e-5
// DEFINE: %{images} = image2d:3x2:rgba:f32=1,2,4,8,16,32,64 image3d:2x2x2:rgba:f32=1,2,3,4,5,6,7 image1d_array:2x3:rgba:f32=9,8,7,6,5
// RUN: %compare %t.ll sampled %{images} sampler=0x14 sampler=0x27 sampler=0x19 %{points} | FileCheck %s --check-prefix=BORDER
// RUN: %compare %t.ll sampled %{images} sampler=0x25 sampler=0x17 sampler=0x29 %{points} --prepare %t.O0.ll
// RUN: %compare %t.ll sampled %{images} sampler=0x22 sampler=0x13 sampler=0x24 %{points}
// BORDER: arg7: 1 2 4 8

kernel void sampled(read_only image2d_t flat, read_only image3d_t deep, read_only image1d_array_t layers, sampler_t first,
                    sampler_t second, sampler_t third, global const float *points, global float4 *out) {
  float4 at = vload4(0, points + 2 * get_local_id(0));
  out += 10 * get_local_id(0);
  *out++ = read_imagef(flat, first, at.xy), *out++ = read_imagef(flat, second, at.xy), *out++ = read_imagef(flat, third, at.xy);
  *out++ = read_imagef(deep, first, at), *out++ = read_imagef(deep, second, at), *out++ = read_imagef(deep, third, at);
  *out++ = read_imagef(layers, first, at.xy), *out++ = read_imagef(layers, second, at.xy), *out++ = read_imagef(layers, third, at.xy);
}

// RUN: %compare %t.ll integers image1d_buffer:2:rgba:i32=-1,2,-3,4,5 image1d_buffer:2:rgba:i32=6,7,8 image2d_array:1x1x2:r:u32=1,2 \
// RUN:   i32[8] --group-size 2 | FileCheck %s --check-prefix=INTEGERS
// INTEGERS: arg2: 3 4
// INTEGERS: arg3: 6 7 8 6 5 -1 2 -3
kernel void integers(read_only image1d_buffer_t a, read_only image1d_buffer_t b, read_write image2d_array_t both, global int4 *out) {
  int i = get_local_id(0);
  if (i)
    out[i] = read_imagei(a, i);
  else
    out[i] = read_imagei(b, i);
  write_imageui(both, (int4)(0, 0, i, 0), read_imageui(both, (int4)(0, 0, i, 0)) + (uint)get_image_array_size(both));
}

// RUN: %opencl %s -cl-std=CL2.0 -DMIPMAPS | not dx-translate --prepare-dxil --kernel=levels --group-size=1 2>&1 | FileCheck %s --check-prefix=LEVELS
// LEVELS: an image is a typed buffer, which has no mipmaps
#ifdef MIPMAPS
#pragma OPENCL EXTENSION cl_khr_mipmap_image : enable
kernel void levels(read_only image2d_t from, global float4 *out) { *out = read_imagef(from, edge, out->xy, out->z); }
#endif
