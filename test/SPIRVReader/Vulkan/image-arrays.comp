// A combined image and sampler is two arguments, and an array that many pairs. The tests' host binds neither.
// CONSUMER-FAULT: intel-gpu: It does not link a read of integers without a sampler, in OpenCL C too.
// RUN: %glsl %s
// RUN: %compare image2d[2,1]:RGBA:f32=1,0,0,0,2,0,0,0 sampler=normalized,repeat image2d[2,1]:RGBA:f32=3,0,0,0,4,0,0,0 sampler=normalized,clamp_to_edge image1d_buffer[2]:RGBA:i32=5,0,0,0,6,0,0,0 f32[2] --groups 2 --skip as-is | FileCheck %s
// CHECK: arg5: 15 46
#version 460
layout(local_size_x = 1) in;
layout(binding = 0) uniform sampler2D pictures[2];
layout(binding = 1) uniform isamplerBuffer table;
layout(binding = 2) buffer Out { float results[]; };
void main() {
  int i = int(gl_WorkGroupID.x);
  results[i] = 10 * textureLod(pictures[i], vec2(1.25, 0.5), 0).x + texelFetch(table, i).x;
}
