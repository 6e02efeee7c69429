// A hint such as nsw raises one module's version, and not the other's.
// RUN: %opencl %s -DLIBRARY | %write - --spirv-max-version=1.4 | grep 'Version: 1.4' && mv %t.spv %t.library.spv
// RUN: %opencl %s | %write - | grep 'Version: 1.0'
// RUN: spirv-link --use-highest-version %t.library.spv %t.spv -o %t.both.spv && spirv-val %t.both.spv
// RUN: %execute %t.both.spv test i32[]=4 | FileCheck %s
// CHECK: arg0: 5
int next(int n);
#ifdef LIBRARY
int next(int n) { return n + 1; }
#else
kernel void test(global int *n) { *n = next(*n); }
#endif
