// RoundingModeRTZ holds wherever the kernel runs. lavapipe lacks the mode. To nearest, only the infinity and the 6 would be the same.
// RUN: %glsl %s -DWIDTH=32
// RUN: %compare f32[]=16777216,3,4099,4097,3e38,inf u32[]=16777219 i32[11] --skip as-is | FileCheck %s
// CHECK: arg4: 16777218 -16777218 16777215 16793602 -16793602 16793602 16777218 2139095039 2139095039 2139095040 6

// RUN: %glsl %s -DWIDTH=16
// RUN: %compare f32[]=2051,-1e9 u32[2] i32[2] --skip as-is | FileCheck %s --check-prefix=HALF
// HALF: arg4: 2050 -65504

// RUN: %kernel > %t.ll
// RUN: echo '!spirv.ExecutionMode = !{!900} !900 = !{ptr @main, i32 4463, i32 16}' >> %t.ll
// RUN: not llvm-spirv --spirv-target=vulkan1.2 %t.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=LISTED
// LISTED: a shader rounds to nearest, so it cannot have RoundingModeRTZ
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(capabilities = [4468], 4463, WIDTH);
layout(local_size_x = 1) in;
layout(binding = 0) buffer Floats { float f[]; };
layout(binding = 1) buffer Words { uint u[]; };
layout(binding = 2) buffer Out { int results[]; };
void main() {
#if WIDTH == 32
  results[0] = int(f[0] + f[1]);
  results[1] = int(-f[1] - f[0]);
  results[2] = int(f[0] - 0.25);
  results[3] = int(f[2] * f[3]);
  results[4] = int((mat2(f[2]) * -f[3])[1][1]);
  results[5] = int(outerProduct(vec2(1, f[2]), vec3(2, 3, f[3]))[2][1]);
  results[6] = int(float(u[0]));
  results[7] = floatBitsToInt(f[4] + f[4]);
  results[8] = floatBitsToInt((vec2(f[4]) * f[1]).y);
  results[9] = floatBitsToInt(f[5] * f[1] + f[1]);
  results[10] = int(f[1] + f[1]);
#else
  results[0] = int(float(float16_t(f[0])));
  results[1] = int(unpackHalf2x16(packHalf2x16(vec2(f[1]))).x);
#endif
}
