// An address may be a number for a while, and may lie in private, local or constant memory.
// RUN: %opencl %s -o %t.ll
// RUN: %opencl %s -O0 -o %t.O0.ll
// RUN: %opencl %s --target=spir -o %t.32.ll
// DEFINE: %{arguments} = i32[]=1,2,3,4,5,6,7,8 i32[]=10,20,30,40 i32[12] --group-size 2
// RUN: %compare %t.ll k %{arguments} | FileCheck %s
// RUN: not grep max_size %t.json
// RUN: %compare %t.ll k %{arguments} --prepare %t.O0.ll | FileCheck %s
// RUN: %compare %t.ll k %{arguments} --prepare %t.32.ll | FileCheck %s
// RUN: grep max_size %t.json

// CHECK: arg2: 5 4 10 111 60 20 5 8 2 116 60 1

constant char *constant names[] = {"zero", "one", "two"};

typedef struct Node {
  struct Node *next;
  int value;
} Node;

kernel void k(global const int *a, global const int *b, global int *out) {
  local uintptr_t addresses[2];
  int i = get_local_id(0);
  out += 6 * i;
  uintptr_t address = (uintptr_t)(a + i + 1);
  out[0] = *(global const int *)((address + 15) & ~(uintptr_t)15);
  out[1] = address % 16;
  uintptr_t both = (uintptr_t)a ^ (uintptr_t)b;
  out[2] = ((global const int *)(both ^ (uintptr_t)(i ? b : a)))[i];
  out[3] = names[a[i]][0];

  Node nodes[3];
  for (int n = 0; n < 3; ++n)
    nodes[n] = (Node){a[n] < 3 ? nodes + a[n] : 0, b[n]};
  out[4] = 0;
  for (Node *node = nodes; node; node = node->next)
    out[4] += node->value;

  addresses[i] = (uintptr_t)(i ? b + 1 : a);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[5] = *(global const int *)addresses[1 - i];
}
