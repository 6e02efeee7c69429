// RUN: %opencl %s -cl-std=CL2.0 -cl-kernel-arg-info > %t.ll
// RUN: %write %t.ll --preserve-ocl-kernel-arg-type-metadata-through-string | FileCheck %s
// RUN: %read %t.spv | FileCheck %s --check-prefix=BACK

// CHECK-DAG: OpExecutionMode %sized LocalSize 8 4 2
// CHECK-DAG: OpExecutionMode %sized LocalSizeHint 16 1 1
// CHECK-DAG: OpExecutionMode %sized VecTypeHint 262149
// CHECK-DAG: OpString "kernel_arg_type.sized.float*,uint,"
// CHECK-DAG: OpString "kernel_arg_type_qual.sized.restrict volatile,,"
// CHECK-DAG: OpSource OpenCL_C 200000
// CHECK-DAG: OpDecorate %data Volatile
// CHECK-DAG: OpDecorate %data FuncParamAttr NoAlias

// BACK: define spir_kernel void @sized
// BACK-SAME: !reqd_work_group_size [[SIZE:![0-9]+]]
// BACK: [[SIZE]] = !{i32 8, i32 4, i32 2}
__attribute__((reqd_work_group_size(8, 4, 2), work_group_size_hint(16, 1, 1),
               vec_type_hint(float4))) kernel void
sized(global volatile float *restrict data, uint count) {
  data[count] = 0;
}
