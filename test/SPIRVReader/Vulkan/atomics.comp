// RUN: %glsl %s
// RUN: %compare i32[]=0,0,5,5,0,-1,0,0 f32[]=0.5 | FileCheck %s
// CHECK: arg0: 6 -3 -1 9 15 -16 1 0
// CHECK: arg2: 6.5
// RUN: %kernel | FileCheck %s --check-prefix=IR
// IR: call spir_func i32 @_Z10atomic_addPU3AS1Vii(
// IR: call spir_func i32 @_Z10atomic_maxPU3AS1Vjj(
// IR: atomicrmw fadd ptr addrspace(1) %Real, float %{{.+}} syncscope("device") monotonic
#version 460
#extension GL_EXT_shader_atomic_float : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { int sum, least; uint most; int swapped, ors, ands, winners; };
layout(binding = 1) buffer Real { float real; };
void main() {
  int i = int(gl_LocalInvocationIndex);
  atomicAdd(sum, i);
  atomicMin(least, -i);
  atomicMax(most, uint(-i));
  atomicOr(ors, 1 << i);
  atomicAnd(ands, ~(1 << i));
  if (atomicCompSwap(swapped, 5, 9) == 5)
    atomicExchange(winners, 1);
  atomicAdd(real, float(i));
}
