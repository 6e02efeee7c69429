// A barrier must order what other work-items write, so such a buffer is not noalias.
// RUN: %glsl %s && %kernel | FileCheck %s --check-prefixes=CHECK,ALONE
// RUN: %glsl %s -DSHARING && %kernel | FileCheck %s --check-prefixes=CHECK,SHARING
// CHECK: @main(ptr addrspace(1) noalias readonly %In, i64 %In.size,
// ALONE-SAME: ptr addrspace(1) noalias %Out,
// SHARING-SAME: ptr addrspace(1) %Out,
// CHECK-SAME: ptr addrspace(1) %Flag,
// CHECK: load i32, ptr addrspace(1) %In,
// CHECK: load volatile i32, ptr addrspace(1) %Flag
// CHECK: fmul float
// CHECK: fadd float
#version 460
layout(local_size_x = 2) in;
layout(binding = 0) restrict readonly buffer In { int source; };
layout(binding = 1) restrict buffer Out { float target; };
layout(binding = 2) coherent buffer Flag { int flag; };
void main() {
  precise float sum = float(source) * float(flag) + 1;
#ifdef SHARING
  barrier();
#endif
  target = sum;
}
