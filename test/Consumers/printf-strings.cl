// The rule IndexPrintfStrings.
// RUN: %opencl %s | %write - | not grep OpBitcast
// RUN: %execute %t.spv say i32=12 | FileCheck %s
// CHECK: 12 months
kernel void say(int count) { printf("%d %s\n", count, "months"); }
