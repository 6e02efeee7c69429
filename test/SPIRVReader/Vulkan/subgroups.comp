// OpenCL has these on scalar numbers only, and no quads. PoCL lacks most of them, so lavapipe runs the kernel.
// RUN: %glsl %s
// RUN: %compare i32[32] --skip opencl --skip optimized | FileCheck %s
// CHECK: arg0: 6 12 0 1 2 3 2 1 6 12 0 0 2 2 2 1 6 12 1 1 2 1 2 1 6 12 3 0 2 0 2 1
// RUN: %kernel | FileCheck %s --check-prefix=IR
// RUN: %kernel | %write - > /dev/null
// IR-COUNT-2: call spir_func i32 @_Z32sub_group_non_uniform_reduce_addi(
// IR: call spir_func i32 @_Z21sub_group_shuffle_xor{{[ij]}}j(
// IR: call spir_func i32 @_Z22get_max_sub_group_sizev()
#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 4) in;
struct Results { ivec2 sums; int before, neighbour, third, opposite, odd, same; };
layout(binding = 0) buffer Out { Results results[]; };
void main() {
  int i = int(gl_SubgroupInvocationID);
  results[i] = Results(subgroupAdd(ivec2(i, 2 * i)), subgroupExclusiveAdd(i), int(subgroupShuffleXor(i % 2 == 1, 1)),
                       subgroupQuadBroadcast(i, 2), subgroupQuadSwapDiagonal(i),
                       int(subgroupBallotBitCount(subgroupBallot(i % 2 == 1))),
                       int(subgroupAllEqual(vec2(gl_SubgroupSize))) + 2 * int(subgroupAllEqual(ivec2(0, i))));
}
