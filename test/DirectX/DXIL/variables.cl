// A variable that some kernel writes is a buffer, which the host fills. One that none writes is a constant.
// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll
// RUN: %compare %t.ll k i32[3] i32=1 --group-size 1 | FileCheck %s
// RUN: tr -d ' \n' < %t.json | FileCheck %s --check-prefix=MANIFEST --implicit-check-not=untouched

// CHECK: arg0: 11 258 6
// MANIFEST: "variables":
// MANIFEST-DAG: {"name":"total","kind":"buffer","register":"u1","space":0,"used":true,"initial_bytes":"0a000000"}
// MANIFEST-DAG: {"name":"shared","kind":"buffer","register":"t0","space":0,"used":true,"initial_bytes":"01000201"}

// RUN: not dx-translate --prepare-dxil %t.ll --kernel=redirect --group-size=1 2>&1 | FileCheck %s --check-prefix=POINTER
// POINTER: a variable that is written cannot hold pointers

global int total = 10, untouched[2] = {5, 6};
global short shared[2] = {1, 258};
global int *global target = &total;

kernel void k(global int *out, int i) { out[0] = total += i, out[1] = shared[i], out[2] = untouched[i]; }
kernel void other(int i) { shared[i] = 0; }
kernel void redirect(void) { ++target; }
