// A kernel and its callees, exported or not, see the same variables in local memory.
// DEFINE: %{hip} = clang -x hip --offload=spirv64 --offload-device-only -nogpulib -nogpuinc -S -emit-llvm %s -o -
// RUN: %{hip} -O0 -g | %write - --spirv-verify-regularize-passes | FileCheck %s --check-prefix=SPIRV
// RUN: %execute %t.spv mix i32[]=5,0 | FileCheck %s
// RUN: %{hip} -O2 | %write - --spirv-verify-regularize-passes | FileCheck %s --check-prefix=SPIRV
// RUN: %execute %t.spv mix i32[]=5,0 | FileCheck %s
// CHECK: arg0: 11 6
// SPIRV: LinkageAttributes "total" Export
#define DEVICE __attribute__((device, noinline))

static __attribute__((shared)) int First, Others[4];

static DEVICE void spread() { Others[2] = First + 1; }
extern "C" DEVICE int total() {
  spread();
  return First + Others[2];
}

extern "C" __attribute__((global)) void mix(int *Data) {
  First = Data[0];
  Data[0] = total();
  Data[1] = Others[2];
}
