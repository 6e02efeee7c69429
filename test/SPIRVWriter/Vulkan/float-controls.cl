// Arithmetic is IEEE's, in each width that the module computes in.
// RUN: %opencl %s | %vulkan - | FileCheck %s --check-prefix=STRICT
// RUN: %execute %t.spv cancel f32[]=1,1e10 i32=0 | FileCheck %s --check-prefix=RESULT
// STRICT-DAG: OpExecutionMode %cancel SignedZeroInfNanPreserve 32
// STRICT-DAG: OpExecutionMode %cancel RoundingModeRTE 32
// STRICT-NOT: Preserve 64
// STRICT: OpDecorate %{{.*}} NoContraction
// RESULT: arg0: 0 0

// RUN: %opencl %s -cl-fast-relaxed-math | %vulkan - | FileCheck %s --check-prefix=FAST
// FAST-NOT: SignedZeroInfNanPreserve
// FAST: OpEntryPoint
// FAST-NOT: {{SignedZeroInfNanPreserve|NoContraction|FPFastMathMode}}
kernel void cancel(global float *data, int count) {
  data[0] = (data[0] + data[1]) - data[1];
  data[1] *= count;
}
