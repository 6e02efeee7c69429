// A long array with gaps is copied by a loop, and a large constant from a table.
// RUN: %glsl %s
// RUN: %kernel | FileCheck %s --check-prefix=IR
// IR: @table = private unnamed_addr addrspace(2) constant [16 x i32] [i32 2, i32 3,
// IR: call void @llvm.memcpy.p0.p2.i64(
// IR: each.body:
// IR: load i32, ptr addrspace(1)
// IR-NOT: load i32, ptr addrspace(1)
// IR: each.end:
// RUN: %compare i32[80]=1,0,0,0,2,0,0,0,3,0,0,0 i32[21] i32[80]=7 | FileCheck %s
// CHECK: arg2: 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 7
// CHECK: arg4: 1 7 7 7 2 7 7 7 3 7 7 7 1 7
#version 460
layout(local_size_x = 1) in;
layout(binding = 0, std140) uniform In { int wide[20]; };
layout(binding = 1, std430) buffer Out { int narrow[20]; int prime; };
layout(binding = 2, std140) buffer Again { int again[20]; };
const int primes[16] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};
void main() {
  narrow = wide;
  again = narrow;
  prime = primes[narrow[2]];
}
