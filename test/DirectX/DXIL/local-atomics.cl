// The back end can write only cmpxchg. The host lets all threads load before any exchanges, so each loop has to retry.
// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll
// RUN: %compare %t.ll k i32[16] local[64] --group-size 8 | FileCheck %s
// CHECK: arg0: 8 -36 49 -7 255 -256 1 15 8 -1

kernel void k(global int *out, local int *cells) {
  local ushort shorts[8];
  local atomic_int turn;
  int i = get_local_id(0);
  cells[i] = i == 5 ? -1 : 0;
  shorts[i] = i + 1;
  if (i == 0)
    atomic_store_explicit(&turn, 7, memory_order_release, memory_scope_work_group);
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_inc(cells), atomic_sub(cells + 1, i + 1), atomic_max(cells + 2, i * i), atomic_min(cells + 3, -i);
  atomic_or(cells + 4, 1 << i), atomic_and(cells + 5, ~(1 << i)), atomic_cmpxchg(cells + 6, 0, 1);
  atomic_fetch_add(&turn, 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[i] = i == 7 ? atomic_load(&turn) : cells[i];
  out[8 + i] = i == 1 ? -1 : shorts[7 - i];
}
