// The shader's stride counts vectors of four words, and the kernel's counts halves.
// RUN: %glsl %s
// RUN: %kernel | FileCheck %s --check-prefix=IR
// RUN: %kernel | %write - --spirv-ext=+SPV_KHR_cooperative_matrix > /dev/null
// IR: call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0) @{{.*}}CooperativeMatrixLoadKHR{{.*}}PU3AS1Dhii(ptr addrspace(1) %In, i32 0, i32 16)
// RUN: %compare f16[128]=1,2,0,0,0,0,0,0,9,9,9,9,9,9,9,9 f32[64] --skip opencl --skip optimized | FileCheck %s
// CHECK: arg2: 3.5 6.5 0.5 0.5 0.5 0.5 0.5 0.5 3.5 6.5 0.5
#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(constant_id = 0) const int N = 8;
layout(binding = 0) readonly buffer In { uvec4 words[]; };
layout(binding = 1) buffer Out { float results[]; };
void main() {
  coopmat<float16_t, gl_ScopeSubgroup, N, N, gl_MatrixUseA> a;
  coopmat<float16_t, gl_ScopeSubgroup, N, N, gl_MatrixUseB> b;
  coopMatLoad(a, words, 0, 2, gl_CooperativeMatrixLayoutRowMajor);
  coopMatLoad(b, words, 0, 2, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(coopMatMulAdd(a, b, coopmat<float, gl_ScopeSubgroup, N, N, gl_MatrixUseAccumulator>(0.5)), results, 0, N,
               gl_CooperativeMatrixLayoutRowMajor);
}
