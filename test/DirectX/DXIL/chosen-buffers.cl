// A pointer that may be in several objects takes a branch at each access.
// PoCL's to_local takes any pointer.
// RUN: %opencl %s -cl-std=CL2.0 '-Dto_local(p)=0' -o %t.ll
// RUN: %opencl %s -cl-std=CL2.0 -o %t.O2.ll
// RUN: %opencl %s -cl-std=CL2.0 -O0 -o %t.O0.ll
// DEFINE: %{arguments} = i32[]=1,2,3,4 i32[]=10,20,30,40 i32[4] i32[16] --group-size 4
// RUN: %compare %t.ll k %{arguments} --prepare %t.O2.ll | FileCheck %s
// RUN: %compare %t.ll k %{arguments} --prepare %t.O0.ll | FileCheck %s
// CHECK: arg2: 0 5 0 5
// CHECK: arg3: 10 1 0 1 2 20 1 2 30 0 0 4 4 4 1 1

// A buffer that is only chosen for reading stays read-only.
// RUN: tr -d ' \n' < %t.json | FileCheck %s --check-prefix=MANIFEST
// MANIFEST: "arg0","kind":"buffer","register":"t0"
// MANIFEST-SAME: "arg1","kind":"buffer","register":"t1"

kernel void k(global const int *a, global const int *b, global int *c, global int *out) {
  local int shared[4];
  int i = get_local_id(0), own[2] = {0, 0};
  global const int *all[3] = {a, b, c};
  out += 4 * i;
  out[0] = (i & 1 ? a : b)[i];
  out[1] = all[i % 3][i];
  int *any = i & 1 ? (int *)c + i : i & 2 ? (int *)shared + i : own + a[0];
  *any = 5;
  out[2] = any == c + i;
  out[3] = i == 0 ? own[1] / 5 : i == 2 ? shared[2] - 1 : i == 1 ? 2 * !!to_global(any) : !to_local(any);
}

// RUN: %compare %t.ll optional null i32[2] --group-size 1 | FileCheck %s --check-prefix=ABSENT
// RUN: %compare %t.ll optional i32[]=7 i32[2] --group-size 1 | FileCheck %s --check-prefix=PRESENT
// ABSENT: arg1: -1 1
// PRESENT: arg1: 7 1
kernel void optional(global const int *maybe, global int *out) {
  out[0] = maybe ? *maybe : -1;
  out[1] = get_work_dim();
}

// Null shows in more than a comparison of the pointer with it.
// RUN: %compare %t.ll absent null null null i32[2] i64=0 --group-size 1 | FileCheck %s --check-prefix=NULLS
// NULLS: arg3: 1 1
kernel void absent(global const int *a, global const int *b, global const int *c, global int *out, ulong bits) {
  out[0] = a == b;
  out[1] = ((ulong)c | bits) == 0;
}
