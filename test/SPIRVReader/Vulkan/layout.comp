// Offsets and strides hold, and a store leaves padding and neighbours alone.
// RUN: %glsl %s
// RUN: %compare f32[]=1,2,3,4,5,6,7,8,9,10,11,12 f32[12]=-1 f32[7]=-1 f32[]=0,0,0,0,20,30 | FileCheck %s
// CHECK: arg2: 1 2 3 -1 5 -1 -1 -1 9 -1 30 20
// CHECK: arg4: -1 1 2 3 2 4 6
#version 460
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
struct Particle { vec3 at; };
layout(binding = 0, std140) uniform In { Particle first; float spread[2]; };
layout(binding = 1, std140) buffer Out { Particle copy; float gaps[1]; float one; layout(offset = 40) vec2 pair; };
layout(binding = 2, scalar) buffer Tight { float before; vec3 packed[2]; };
layout(push_constant) uniform Pushed { layout(offset = 16) vec2 pushed; };
void main() {
  copy = first;
  gaps[0] = spread[0];
  one = spread[1];
  pair = pushed.yx;
  packed[1] = first.at * 2;
  packed[0] = first.at;
}
