// Entry points, execution modes, argument names and types, extensions and debug info need no flag to survive.
// CONSUMER-FAULT: khronos-15: It makes invalid IR of any module with two compilation units.
// RUN: %opencl %s -O0 -g -cl-std=CL2.0 -cl-kernel-arg-info -o %t.user.ll
// RUN: %opencl %s -O0 -g -cl-std=CL2.0 -DLIBRARY -o %t.library.ll
// RUN: llvm-spirv %t.user.ll -o %t.user.spv --spirv-debug-info-version=nonsemantic-shader-100 \
// RUN:   --preserve-ocl-kernel-arg-type-metadata-through-string
// RUN: llvm-spirv %t.library.ll -o %t.library.spv --spirv-ext=+SPV_KHR_bit_instructions
// RUN: llvm-spirv --link %t.user.spv %t.library.spv --validate -o %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpenCL.DebugInfo --implicit-check-not='%fused Contraction'
// CHECK-DAG: OpExtension "SPV_KHR_bit_instructions"
// CHECK-DAG: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
// CHECK-DAG: OpExecutionMode %caller LocalSize 4 2 1
// CHECK-DAG: OpExecutionMode %caller ContractionOff
// CHECK-DAG: OpEntryPoint Kernel %fused "fused"
// CHECK-DAG: OpSource OpenCL_C 200000
// CHECK-DAG: OpString "kernel_arg_type.caller.uint*,Point*,"
// CHECK-DAG: %Numbers = OpFunctionParameter %_ptr_CrossWorkgroup_uint

// RUN: %read %t.spv | FileCheck %s --check-prefix=DEBUG
// DEBUG-DAG: distinct !DISubprogram(name: "reversed"
// DEBUG-DAG: !DILocalVariable(name: "Numbers"

// The user's options win.
// RUN: llvm-spirv --link %t.user.spv %t.library.ll --spirv-debug-info-version=ocl-100 --validate --spirv-tools-dis -o - \
// RUN:   | grep OpenCL.DebugInfo.100
// RUN: llvm-spirv --link %t.user.spv %t.library.spv --spirv-ext=-SPV_KHR_bit_instructions --validate --spirv-tools-dis -o - \
// RUN:   | not grep OpBitReverse

#ifdef LIBRARY
uint reversed(uint Bits) { return __builtin_bitreverse32(Bits); }
#else
typedef struct {
  float X, Y;
} Point;
uint reversed(uint Bits);

__attribute__((reqd_work_group_size(4, 2, 1))) kernel void
caller(global uint *Numbers, global Point *Unused) {
  *Numbers = reversed(*Numbers);
}

kernel void fused(global float *X) {
#pragma clang fp contract(fast)
  X[0] = X[1] * X[2] + X[3];
}
#endif
