// An optimized kernel calls the function that clang has inlined into it.
// REQUIRES: llvm-21+
// RUN: %opencl %s -o %t.ll
// RUN: %write %t.ll | FileCheck %s
// RUN: %execute %t.spv blur i32[4] i32[]=1,20,300,4000 i32=3 --global 4 --local 4 | FileCheck %s --check-prefix=RESULT
// RESULT: arg0: 941 12620 8303 4062

// CHECK: %blur = OpFunction
// CHECK-NOT: OpLoad
// CHECK: OpFunctionCall %void %__clang_ocl_kern_imp_blur
// CHECK-NEXT: OpReturn
// CHECK: %__clang_ocl_kern_imp_blur{{.*}} = OpFunction %void Inline

// The call has a place in the kernel's own scope.
// RUN: %opencl %s -gline-tables-only | llvm-spirv -s -S | opt -S | FileCheck %s --check-prefix=DEBUG
// DEBUG: define {{.*}} @blur(
// DEBUG-NEXT: call {{.*}} @__clang_ocl_kern_imp_blur{{.*}} !dbg

// A whole program needs only the kernel.
// RUN: %write %t.ll --spirv-whole-program | FileCheck %s --check-prefix=WHOLE --implicit-check-not=OpFunctionCall
// WHOLE: %blur = OpFunction

kernel void blur(global int *restrict out, global const int *restrict in, int taps) {
  local int shared[4];
  size_t self = get_local_id(0);
  shared[self] = in[self];
  barrier(CLK_LOCAL_MEM_FENCE);
  int sum = 0;
#pragma nounroll
  for (int tap = 0; tap < taps; ++tap)
    sum += shared[(self + tap) % 4] * (tap + 1);
  out[self] = sum;
}
