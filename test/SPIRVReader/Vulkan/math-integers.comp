// A search that finds no bit gives -1, and the least integer is its own absolute value.
// RUN: %glsl %s
// RUN: %compare i32[]=0,-1,-2147483648,12 i32[36] | FileCheck %s
// CHECK: arg2: -1 0 31 2
// CHECK-SAME: -1 -1 30 3
// CHECK-SAME: -1 31 31 3
// CHECK-SAME: 0 1 -2147483648 12
// CHECK-SAME: 0 -1 -1 1
// CHECK-SAME: 0 -1 -3 5
// CHECK-SAME: 3 5 5 5
// CHECK-SAME: 0 -1 -2147483648 12
// CHECK-SAME: 33489024 -1140834304 -1 1
#version 460
layout(local_size_x = 1) in;
layout(binding = 0) readonly buffer In { ivec4 x; };
layout(binding = 1) writeonly buffer Out { ivec4 results[]; };
void main() {
  results[0] = findLSB(x);
  results[1] = findMSB(x);
  results[2] = findMSB(uvec4(x));
  results[3] = abs(x);
  results[4] = sign(x);
  results[5] = clamp(x, -3, 5);
  results[6] = ivec4(clamp(uvec4(x), 3, 5));
  results[7] = bitfieldExtract(x, x.x, 32) | bitfieldExtract(x, 32, x.x);
  results[8] = ivec4(packUnorm4x8(vec4(0.5, x.y, x.w, 0.004)), packHalf2x16(vec2(2, x.y)),
                     unpackSnorm4x8(x.z).w, unpackUnorm2x16(x.y).x);
}
