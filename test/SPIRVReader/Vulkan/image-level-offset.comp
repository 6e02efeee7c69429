// An offset counts the texels of the level that is sampled, which is the last one if the level of detail is beyond it.
// RUN: %glsl %s
// RUN: %compare image2d[8,1]/2:R:f32=0,0,0,0,0,0,0,0,1,2,3,4 sampler=normalized,clamp_to_edge f32[2] --skip opencl --skip optimized | FileCheck %s
// CHECK: arg2: 2 2
#version 460
layout(local_size_x = 1) in;
layout(binding = 0) uniform texture2D pyramid;
layout(binding = 1) uniform sampler nearest;
layout(binding = 2) buffer Out { float results[]; };
void main() {
  results[0] = textureLodOffset(sampler2D(pyramid, nearest), vec2(0.125, 0.5), 1, ivec2(1, 0)).x;
  results[1] = textureLodOffset(sampler2D(pyramid, nearest), vec2(0.125, 0.5), 3, ivec2(1, 0)).x;
}
