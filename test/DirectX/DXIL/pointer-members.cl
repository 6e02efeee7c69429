// A struct's pointer is known beside an indexed array. One that is itself chosen by an index takes a branch.
// RUN: split-file %s %t.d
// RUN: %opencl %t.d/kernels.cl -cl-std=CL2.0 -o %t.O2.ll
// RUN: %opencl %t.d/kernels.cl -cl-std=CL2.0 -O0 -o %t.O0.ll
// DEFINE: %{prepare} = dx-translate --prepare-dxil --group-size=4
// RUN: %{prepare} %t.O2.ll --kernel=beside | FileCheck %s
// RUN: %{prepare} %t.O0.ll --kernel=beside | FileCheck %s
// RUN: %{prepare} %t.O2.ll --kernel=changed | FileCheck %s
// RUN: %{prepare} %t.O0.ll --kernel=changed | FileCheck %s
// CHECK: [[WORD:%[0-9]+]] = load i32, ptr
// CHECK: [[REAL:%[0-9]+]] = bitcast i32 [[WORD]] to float
// CHECK: call void @llvm.dx.resource.store.rawbuffer{{.*}} float [[REAL]])

// RUN: %opencl %t.d/reference.cl -o %t.ll
// RUN: %compare %t.ll by_value i32[1] i32[1] i32[1] i8=1 --prepare %t.d/chosen.ll --group-size 1 | FileCheck %s --check-prefix=CHOSEN
// RUN: %compare %t.ll context i32[1] i32[1] i32[1] i8=1 --prepare %t.d/chosen.ll --group-size 1 | FileCheck %s --check-prefix=CHOSEN
// CHOSEN: arg1: 0
// CHOSEN-NEXT: arg2: 1

// RUN: %compare %t.ll overwritten f32[1] f32[1] i32=8 --prepare %t.O0.ll --group-size 1 | FileCheck %s --check-prefix=OVERWRITTEN
// OVERWRITTEN: arg0: 0
// OVERWRITTEN-NEXT: arg1: 1

// RUN: not %{prepare} %t.O0.ll --kernel=open 2>&1 | FileCheck %s --check-prefix=OPEN
// OPEN: it is not known how much of the context this reaches

//--- kernels.cl
typedef struct { global float *out; float weights[4]; global float *other; } Job;

kernel void beside(Job job, int i) { *job.out = job.weights[i]; }

kernel void changed(Job job, int i, int j) {
  job.weights[i] = 2;
  *job.other = job.weights[j];
}

typedef struct { global float *out; } Target;
kernel void overwritten(Target job, Target next, int n) {
  for (int i = 0; i < n; ++i)
    ((char *)&job)[i] = ((char *)&next)[i];
  *job.out = 1;
}

typedef struct { global float *out; float rest[0]; } Open;
kernel void open(global Open *context, int i) { *context->out = context->rest[i]; }

//--- reference.cl
kernel void by_value(global int *first, global int *a, global int *b, char second) { *(second ? b : a) = 1; }
kernel void context(global int *first, global int *a, global int *b, char second) { *first = 2, *(second ? b : a) = 1; }
kernel void overwritten(global float *first, global float *next, int n) { *(n ? next : first) = 1; }

//--- chosen.ll
target triple = "spir64"
%Buffers = type { ptr addrspace(1), [2 x ptr addrspace(1)] }

define spir_kernel void @by_value(ptr byval(%Buffers) %all, i1 %second) {
  %i = select i1 %second, i64 1, i64 0
  %slot = getelementptr %Buffers, ptr %all, i64 0, i32 1, i64 %i
  %chosen = load ptr addrspace(1), ptr %slot
  store i32 1, ptr addrspace(1) %chosen
  ret void
}

define spir_kernel void @context(ptr addrspace(1) %all, i1 %second) {
  %first = load ptr addrspace(1), ptr addrspace(1) %all
  store i32 2, ptr addrspace(1) %first
  %i = select i1 %second, i64 1, i64 0
  %slot = getelementptr %Buffers, ptr addrspace(1) %all, i64 0, i32 1, i64 %i
  %chosen = load ptr addrspace(1), ptr addrspace(1) %slot
  store i32 1, ptr addrspace(1) %chosen
  ret void
}
