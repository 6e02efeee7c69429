// clang finds the tool on PATH, and passes it flags of its own.
// RUN: clang -x hip --offload=spirv64 -nogpulib -nogpuinc --offload-device-only --no-gpu-bundle-output %s -o %t.spv
// RUN: spirv-val %t.spv
// RUN: %read %t.spv | FileCheck %s
// CHECK: define {{.*}}spir_kernel void @_Z4fillPi(

__attribute__((global)) void fill(int *out) { *out = 1; }
