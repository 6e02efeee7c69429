// Each work-item has its own Private variables, and a function gets only those that it needs.
// RUN: %glsl %s
// RUN: %kernel | FileCheck %s --check-prefix=IR
// IR: define spir_kernel void @main(ptr addrspace(1) %Data, i64 %Data.size)
// IR: %total = alloca i32
// IR: define internal spir_func void @"add(i1;"(ptr %amount, ptr %total)
// IR: define internal spir_func void @"finish("(ptr %total, ptr addrspace(1) %Data, i64 %Data.size)
// RUN: %compare i32[]=0,1,2,3,4 --groups 2 | FileCheck %s
// CHECK: arg0: 0 405 406 407 408
#version 460
layout(local_size_x = 2) in;
layout(binding = 0) buffer Data { int skipped; int data[]; };
int total = 4;
void add(int amount) { total += amount; }
void finish() {
  add(100 * data.length());
  data[gl_GlobalInvocationID.x] = total;
}
void main() {
  add(data[gl_GlobalInvocationID.x]);
  finish();
}
