// An image has the access that its variable allows, and a work-item sees its own writes.
// CONSUMER-FAULT: intel-gpu: It does not link a read of integers without a sampler, in OpenCL C too.
// RUN: %glsl %s
// RUN: %kernel | FileCheck %s --check-prefix=IR
// IR: @main(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2) %counts,
// IR-SAME: target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 1) %volume)
// IR: call spir_func void @_Z13write_imageui14ocl_image2d_rwDv2_iDv4_j(
// IR-NEXT: call spir_func void @_Z9mem_fencej(i32 4)
// RUN: %compare image2d[2,1]:RGBA:u32=1,2,3,4,5,6,7,8 image2d[2,1]:RGBA:u32=100 image3d[1,1,2]:RGBA:i32 | FileCheck %s
// CHECK: arg1: 101 102 103 104 105 106 107 108
// CHECK: arg2: -101 2 1 2 -105 2 1 2
#version 460
layout(local_size_x = 2) in;
layout(binding = 0, rgba32ui) readonly uniform uimage2D source;
layout(binding = 1, rgba32ui) uniform uimage2D counts;
layout(binding = 2, rgba32i) writeonly uniform iimage3D volume;
void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  imageStore(counts, at, imageLoad(counts, at) + imageLoad(source, at));
  imageStore(volume, ivec3(0, 0, at.x), ivec4(-imageLoad(counts, at).x, imageSize(source), imageSize(volume).z));
}
