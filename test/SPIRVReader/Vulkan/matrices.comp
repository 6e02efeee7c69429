// A column of a row-major matrix is strided, and the layout reaches through arrays.
// RUN: %glsl %s
// RUN: %compare f32[]=0,0,0,0,0,0,0,0,1,2,3,0,4,5,6,0,2,0,0,0,0,4,0,0,1,0,8,0 f32[28] i32[]=1,2 | FileCheck %s
// CHECK: arg2: 3 6 1 4 2 5 3 6 0.5 0 0 64 0 0.25 0 0 -0.0625 0 0.125 0 0 7 0 8 1 0
#version 460
layout(local_size_x = 1) in;
layout(binding = 0) buffer In { layout(row_major) mat3x2 rows[2]; mat3 square; };
layout(binding = 1) buffer Out { vec2 column; mat3x2 columns; vec3 top; float scale; vec3 middle; vec3 bottom;
                                 layout(row_major) mat2 changed; mat2 small; };
layout(push_constant) uniform Pushed { int which, at; };
void main() {
  column = rows[which][at];
  columns = rows[which];
  mat3 inverted = inverse(square);
  top = abs(inverted[0]), middle = abs(inverted[1]), bottom = vec3(inverted[2].x, abs(inverted[2].yz));
  scale = determinant(square);
  changed[which] = vec2(7, 8);
  small[0].x = (inverse(mat4(2)) * vec4(2)).w;
}
