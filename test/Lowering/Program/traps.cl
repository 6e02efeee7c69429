// A trap ends its own work-item, in every caller, and no other.
// RUN: %opencl %s -O0 -g | %write - 2>&1 | FileCheck %s --check-prefix=TEXT --implicit-check-not=warning --implicit-check-not='"checked" Export'
// RUN: %execute %t.spv fill i32[4] --global 4 --local 1 | FileCheck %s
// RUN: %opencl %s -O2 | %write - --spirv-whole-program > /dev/null
// RUN: %execute %t.spv fill i32[4] --global 4 --local 1 | FileCheck %s
// CHECK: arg0: 10 11 1 13
// TEXT: OpEntryPoint Kernel %fill
__attribute__((noinline, noreturn)) static void fail(void) { __builtin_trap(); }

__attribute__((noinline)) int checked(int id) {
  if (id == 2)
    fail();
  return id + 10;
}

kernel void fill(global volatile int *out) {
  int id = get_global_id(0);
  out[id] = 1;
  out[id] = checked(id);
}
