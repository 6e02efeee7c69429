// Blocks in shared memory overlay each other. The tests' device has the feature off.
// RUN: %glsl %s
// RUN: %compare i32[2] --skip as-is | FileCheck %s
// CHECK: arg0: 11 20
#version 460
#extension GL_EXT_shared_memory_block : require
layout(local_size_x = 2) in;
layout(binding = 0) buffer Out { int data[]; };
shared Pairs { ivec2 pairs[2]; };
shared Tail { layout(offset = 4) int tail[3]; };
void main() {
  int i = int(gl_LocalInvocationIndex);
  pairs[i] = 10 * (i + 1) + ivec2(0, 1);
  barrier();
  data[i] = tail[i];
}
