// OpenCL's geometric functions take at most four lanes, so longer vectors follow the formulas. The tests' device lacks such vectors.
// RUN: %glsl %s
// RUN: %compare f32[]=1,1,1,1,2,2,2,3 f32[3] --skip as-is | FileCheck %s
// CHECK: arg2: 5 10 3
#version 460
#extension GL_EXT_long_vector : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer In { vector<float, 8> given; };
layout(binding = 1) buffer Out { float results[]; };
void main() {
  results[0] = length(given);
  results[1] = distance(given, -given);
  results[2] = round(5 * normalize(given)[7]);
}
