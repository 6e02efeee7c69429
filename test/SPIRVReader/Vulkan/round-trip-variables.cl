// Program-scope variables come back with the addresses in them. Records of printf go to one more argument.
// CONSUMER-FAULT: intel-gpu: It crashes on a function that takes an array by value.
// RUN: %opencl %s -cl-std=CL2.0 | %vulkan - > /dev/null
// RUN: llvm-spirv -r -S %t.spv -o %t.ll && FileCheck %s --check-prefix=IR < %t.ll
// RUN: %write %t.ll > /dev/null
// RUN: %execute %t.spv count i32[1] | FileCheck %s
// CHECK: arg0: 7
global int numbers[] = {5, 6};
global int *global cursor = &numbers[1];
kernel void count(global int *out) { *out = ++*cursor; }

// IR: define spir_kernel void @say(i32 %{{.+}}, ptr addrspace(1) %printf.buffer)
// RUN: %execute %t.spv say i32=42 i32[4] | FileCheck %s --check-prefix=SAY
// SAY: arg1: 2 {{[0-9]+}} 42 0
kernel void say(int number) { printf("%d\n", number); }
