// Each lane of a vector of bools has an address of its own, so work-items can share one.
// RUN: %glsl %s
// RUN: %compare i32[]=1,0,0,1 | FileCheck %s
// CHECK: arg0: 10 11 1 0
#version 460
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { int data[]; };
struct Votes { int count; bvec4 cast_; };
shared Votes votes;
void main() {
  uint i = gl_LocalInvocationIndex;
  votes.cast_[i] = data[i] != 0;
  barrier();
  Votes copy = votes;
  data[i] = int(!copy.cast_[3 - i]) + 10 * int(i < 2 && any(copy.cast_));
}
