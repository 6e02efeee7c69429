// An offset counts texels, and a function may get any of the images and samplers.
// RUN: %glsl %s
// RUN: %compare image2d[4,1]:RGBA:f32=1,0,0,0,2,0,0,0,3,0,0,0,4,0,0,0 image2d[1,1]:RGBA:f32=9 sampler=normalized,repeat sampler=normalized,clamp_to_edge,linear f32[8] | FileCheck %s
// CHECK: arg4: 1 9 4 1.5 3 2 4 4
#version 460
#extension GL_EXT_samplerless_texture_functions : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform texture2D ramp;
layout(binding = 1) uniform texture2D flat_;
layout(binding = 2) uniform sampler tiled;
layout(binding = 3) uniform sampler blurred;
layout(binding = 4) buffer Out { float results[]; };
float look(texture2D t, sampler s, float u) { return textureLod(sampler2D(t, s), vec2(u, 0.5), 0).x; }
void main() {
  results[0] = look(ramp, tiled, 1.125);
  results[1] = look(flat_, tiled, 1.125);
  results[2] = look(ramp, blurred, 1.125);
  results[3] = look(ramp, blurred, 0.25);
  results[4] = textureLodOffset(sampler2D(ramp, tiled), vec2(0.125, 0.5), 0, ivec2(-2, 0)).x;
  results[5] = textureProjLod(sampler2D(ramp, tiled), vec3(0.75, 1, 2), 0).x;
  results[6] = texelFetchOffset(ramp, ivec2(1, 0), 0, ivec2(2, 0)).x;
  results[7] = textureSize(ramp, 0).x;
}
