// A conditional expression of literals is a phi before optimization, and a select after it.
// DEFINE: %{hip} = clang -x hip --offload=spirv64 --offload-device-only -nogpulib -nogpuinc -S -emit-llvm %s -o -
// RUN: %{hip} -O0 | %write - --spirv-verify-regularize-passes | FileCheck %s --check-prefix=SPIRV
// RUN: %execute %t.spv count i32=3 | FileCheck %s
// RUN: %{hip} -O2 | %write - --spirv-verify-regularize-passes | FileCheck %s --check-prefix=SPIRV
// RUN: %execute %t.spv count i32=3 | FileCheck %s
// CHECK: first: 0
// CHECK-NEXT: then: 1
// CHECK-NEXT: then: 2
// RUN: %execute %t.spv name i32=1 | FileCheck %s --check-prefix=NAME
// NAME: one

// No literal may be left in global memory.
// SPIRV-NOT: OpVariable %_ptr_CrossWorkgroup__arr
// SPIRV: printf
extern "C" __attribute__((device)) int printf(const char *, ...);

extern "C" __attribute__((global)) void count(int Limit) {
  for (int I = 0; I < Limit; ++I)
    printf(I ? "then: %d\n" : "first: %d\n", I);
}

extern "C" __attribute__((global)) void name(int I) {
  printf("%s\n", I == 0 ? "zero" : I == 1 ? "one" : "many");
}
