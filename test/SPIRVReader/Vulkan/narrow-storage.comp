// RUN: %glsl %s
// RUN: %compare u8[]=1,2,3,4,5,6,7,8 f16[]=1.5,0,9,9 | FileCheck %s
// CHECK: arg0: 1 4 3 2 5 6 7 8
// CHECK: arg2: 1.5 3 9 9
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
layout(binding = 0, scalar) buffer Bytes { uint8_t first; u8vec3 three; };
layout(binding = 1) buffer Halves { float16_t halves[]; };
void main() {
  three = three.zyx;
  halves[1] = float16_t(float(halves[0]) * 2);
}
