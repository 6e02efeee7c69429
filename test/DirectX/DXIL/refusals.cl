// RUN: %opencl %s -O0 -o %t.ll
// DEFINE: %{refuse} = not dx-translate --prepare-dxil %t.ll --group-size=4 2>&1

// RUN: %{refuse} | FileCheck %s --check-prefix=WHICH
// WHICH: choose one of the kernels with --kernel: {{.*}}made_up

// RUN: %{refuse} --kernel=made_up | FileCheck %s --check-prefix=MADE-UP
// MADE-UP: it is not known which buffer the pointer is in
// MADE-UP-NEXT: store
kernel void made_up(long address) { *(global int *)address = 1; }

// The address of another buffer does not make this one known.
// RUN: %{refuse} --kernel=mixed | FileCheck %s --check-prefix=MADE-UP
kernel void mixed(global int *a, long address) { *(address ? (global int *)address : a) = 1; }

// RUN: %{refuse} --kernel=kept | FileCheck %s --check-prefix=KEPT
// KEPT: a pointer cannot be kept in a buffer
typedef struct { global int *target; } Link;
kernel void kept(global long *a, global int *b) { ((global Link *)a)->target = b; }

// RUN: %{refuse} --kernel=recursive | FileCheck %s --check-prefix=RECURSIVE
// RECURSIVE: a shader cannot be recursive: count -> count
int count(int n) { return n ? count(n - 1) + 1 : 0; }
kernel void recursive(global int *a) { *a = count(*a); }

// RUN: %{refuse} --kernel=wide | FileCheck %s --check-prefix=WIDE
// WIDE: no atomics of 64 bits
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
kernel void wide(local long *a) { atom_inc(a); }

// RUN: %{refuse} --kernel=counting | FileCheck %s --check-prefix=ATOMIC
// ATOMIC: no atomics on buffers
// ATOMIC-NEXT: atomicrmw add
kernel void counting(global int *a) { atomic_inc(a); }

// RUN: %{refuse} --kernel=bytes | FileCheck %s --check-prefix=BYTES
// BYTES: storing single bytes to a buffer needs atomics
// BYTES-NEXT: store i8
kernel void bytes(global char *a) { a[get_global_id(0)] = 1; }

// RUN: %{refuse} --kernel=special --spirv-math-library=%t.missing | FileCheck %s --check-prefix=LIBRARY
// LIBRARY: needs libclc's SPIR-V build as the math library, but '{{.*}}missing' cannot be read
kernel void special(global float *a) { *a = erf(*a); }

// RUN: %{refuse} --kernel=printing | FileCheck %s --check-prefix=PRINTF
// PRINTF: the DirectX back end has nothing for '{{.*}}printf
kernel void printing(int x) { printf("%d", x); }

// RUN: %{refuse} --kernel=roomy | FileCheck %s --check-prefix=ROOMY
// ROOMY: 'roomy' has 40000 bytes of local memory, and Direct3D allows 32768
kernel void roomy(global int *a) { local int all[10000]; all[a[0]] = 1; a[1] = all[a[2]]; }

// RUN: not dx-translate --prepare-dxil %t.ll --kernel=crowded 2>&1 | FileCheck %s --check-prefix=CROWDED
// RUN: %{refuse} --kernel=crowded | FileCheck %s --check-prefix=CONFLICT
// RUN: not dx-translate --prepare-dxil %t.ll --kernel=bytes 2>&1 | FileCheck %s --check-prefix=NO-SIZE
// CROWDED: has the group size 64,32,1; Direct3D takes from 1 to 1024 threads
// CONFLICT: requires the group size 64,32,1, not 4,1,1
// NO-SIZE: has no reqd_work_group_size; give --group-size
__attribute__((reqd_work_group_size(64, 32, 1))) kernel void crowded(void) {}
