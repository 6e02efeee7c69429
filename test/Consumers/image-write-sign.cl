// The rule NoSignOnImageWrite. Our reader still learns the sign, at any version.
// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll
// RUN: %roundtrip %t.ll | FileCheck %s
// RUN: spirv-dis %t.spv | not grep Extend
// RUN: %roundtrip %t.ll --spirv-max-version=1.0 | FileCheck %s
// RUN: %roundtrip %t.ll --spirv-target-env=SPV-IR | %roundtrip - | FileCheck %s
// A driver that loads SPIR-V 1.5 takes the operand. The compiler here does not, so this is not given to it.
// RUN: llvm-spirv %t.ll --spirv-max-version=1.5 -o %t.new.spv && spirv-val - < %t.new.spv
// RUN: spirv-dis %t.new.spv | grep 'OpImageWrite.*ZeroExtend'

// CHECK: call {{.*}}write_imagei
// CHECK: call {{.*}}write_imageui
kernel void fill(write_only image2d_t one, write_only image2d_t other, int4 colour) {
  write_imagei(one, (int2)0, colour);
  write_imageui(other, (int2)0, as_uint4(colour));
}
