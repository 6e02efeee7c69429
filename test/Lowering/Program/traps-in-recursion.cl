// RUN: %opencl %s -O0 | not llvm-spirv - -o %t.spv 2>&1 | FileCheck %s
// CHECK: error: {{.*}}a kernel that can trap must have its barriers inlined
void descend(int depth) {
  barrier(CLK_LOCAL_MEM_FENCE);
  if (depth)
    descend(depth - 1);
}

kernel void start(int depth) {
  if (depth < 0)
    __builtin_trap();
  descend(depth);
}
