// Arithmetic is IEEE's, in each width that the module computes in.
// RUN: %opencl %s | %vulkan - | FileCheck %s --check-prefix=STRICT
// RUN: %execute %t.spv cancel f32[]=1,1e10 i32=0 | FileCheck %s --check-prefix=RESULT
// STRICT-DAG: OpExecutionMode %cancel SignedZeroInfNanPreserve 32
// STRICT-DAG: OpExecutionMode %cancel RoundingModeRTE 32
// STRICT-NOT: Preserve 64
// STRICT: OpDecorate %{{.*}} NoContraction
// RESULT: arg0: 0 0

// Fast math leaves only the conversion strict, as that has no flags.
// RUN: %opencl %s -cl-fast-relaxed-math | %vulkan - | FileCheck %s --check-prefix=FAST
// FAST-NOT: SignedZeroInfNanPreserve
// FAST: OpEntryPoint
// FAST-NOT: {{SignedZeroInfNanPreserve|FPFastMathMode}}
// FAST: OpDecorate %[[CONVERTED:[0-9]+]] NoContraction
// FAST-NOT: {{NoContraction|FPFastMathMode}}
// FAST: %[[CONVERTED]] = OpConvertSToF
kernel void cancel(global float *data, int count) {
  data[0] = (data[0] + data[1]) - data[1];
  data[1] *= count;
}
