// OpenCL reaches a mipmap level only through a sampler. PoCL has no mipmaps, so lavapipe runs the kernel.
// RUN: %glsl %s
// RUN: %compare image2d[4,2]/3:R:f32=0,0,0,0,0,0,0,0,5,6,7 f32[4] i32[]=1 --skip opencl --skip optimized | FileCheck %s
// CHECK: arg1: 6 7 21 3
#version 460
#extension GL_EXT_samplerless_texture_functions : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform texture2D pyramid;
layout(binding = 1) buffer Out { float results[]; };
layout(push_constant) uniform Pushed { int level; };
void main() {
  results[0] = texelFetch(pyramid, ivec2(1, 0), level).x;
  results[1] = texelFetch(pyramid, ivec2(0, 0), 2).x;
  results[2] = dot(textureSize(pyramid, level), vec2(10, 1));
  results[3] = textureQueryLevels(pyramid);
}
