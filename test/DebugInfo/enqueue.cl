// Clang gives the kernel that wraps a block no subprogram, and -O2 inlines the block into it. Its variables must come back.
// RUN: %opencl %s -cl-std=CL2.0 -O2 -g -o %t.ll
// RUN: %roundtrip %t.ll 2>&1 | FileCheck %s --implicit-check-not=malformed --implicit-check-not="not valid"
// RUN: %roundtrip %t.ll %{shader-100} 2>&1 | FileCheck %s --implicit-check-not=malformed --implicit-check-not="not valid"
// CHECK: define {{.*}} @__launch_block_invoke_kernel({{.*}} !dbg
// CHECK-NOT: define
// CHECK: #dbg_
kernel void launch(global int *out, int step) {
  enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(4), ^{ *out += step; });
}
