// RUN: %opencl %s -cl-std=CL2.0 | %vulkan - | FileCheck %s

// Two arrays that trade places share a variable, and still need no words.
// RUN: %execute %t.spv swapping f32[]=1,2,3,4 i32=3 --global 4 --local 4 | FileCheck %s --check-prefix=SWAP
// CHECK: OpVariable %_ptr_Workgroup__arr_float_uint_8 Workgroup
// SWAP: arg0: 7 4 5 6
kernel void swapping(global float *data, int rounds) {
  local float first[4], second[4];
  local float *from = first, *to = second;
  size_t i = get_local_id(0);
  from[i] = data[i];
  for (int round = 0; round < rounds; ++round) {
    barrier(CLK_LOCAL_MEM_FENCE);
    to[i] = from[(i + 1) % 4] + 1;
    local float *old = from;
    from = to;
    to = old;
  }
  data[i] = from[i];
}

// A byte is stored atomically into a word that neighbours write too.
// RUN: %execute %t.spv bytes x32[2] --global 8 --local 8 | FileCheck %s --check-prefix=BYTES
// CHECK-LABEL: %bytes = OpFunction
// CHECK: OpAtomicAnd
// CHECK: OpAtomicOr
// BYTES: arg0: {{(0x)?}}04030201 {{(0x)?}}08070605
kernel void bytes(global uint *out) {
  local uint words[2];
  size_t i = get_local_id(0);
  ((local uchar *)words)[i] = i + 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (i < 2)
    out[i] = words[i];
}

// Atomics of two widths, and on a float, reach one array.
// RUN: %execute %t.spv widths u32[4] local[16] --global 8 --local 8 | FileCheck %s --check-prefix=WIDTHS
// WIDTHS: arg0: 4294967288 7 24 2
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
kernel void widths(global uint *out, local ulong *cells) {
  local uint *words = (local uint *)cells;
  size_t i = get_local_id(0);
  if (i < 2)
    cells[i] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atom_add(cells, 0xFFFFFFFFul);
  atomic_add(words + 2, 3);
  atomic_xchg((local float *)words + 3, 2.0f);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (i < 4)
    out[i] = i < 3 ? words[i] : (uint)as_float(words[3]);
}

// Addresses that are kept in memory lead into the heap, where two arguments follow the variables.
// RUN: %execute %t.spv kept i32[]=0,1,2,3 local[4] local[40] --global 4 | FileCheck %s --check-prefix=KEPT
// KEPT: arg0: 110 120 130 40
kernel void kept(global int *data, local int *small, local int *large) {
  local int fixed;
  int own = 40;
  int *volatile places[] = {&fixed, small, large + 9, &own};
  fixed = 10, *small = 20, large[9] = 30;
  int *chosen = places[data[get_global_id(0)]];
  data[get_global_id(0)] = *chosen + (to_local(chosen) ? 100 : 0);
}
