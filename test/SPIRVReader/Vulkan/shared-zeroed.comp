// Each work-group zeroes a variable that has an initializer.
// RUN: %glsl %s
// RUN: %compare i32[]=0,6,6,6,0,0 --groups 2 | FileCheck %s
// CHECK: arg0: 1 2 2 1 2 2
#version 460
#extension GL_EXT_null_initializer : require
layout(local_size_x = 3) in;
layout(binding = 0) buffer Data { int data[]; };
shared int counts[7] = {};
void count(int key) { atomicAdd(counts[key], 1); }
void main() {
  uint i = gl_GlobalInvocationID.x;
  count(data[i]);
  barrier();
  data[i] = counts[data[i]];
}
