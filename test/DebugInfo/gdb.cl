// A kernel goes there and back, is compiled for the host, and is debugged.
// RUN: %opencl %s -O0 -g -o %t.ll
// RUN: echo 'void walk(int *, int); int main(void) { int out; walk(&out, 6); }' > %t.main.c
// DEFINE: %{session} = %dwarf && clang %t.main.c %t.o -o %t.exe && \
// DEFINE:   gdb -nx -batch -ex 'break gdb.cl:41' -ex run -ex 'print area' -ex 'print box.height' \
// DEFINE:   -ex 'print box.next->width' -ex 'print box.flag' -ex 'print box.shade' -ex 'print grid' \
// DEFINE:   %t.exe | FileCheck %s
// RUN: %debug %t.ll | %{session}
// RUN: %debug %t.ll %{shader-200} | %{session}
// RUN: %roundtrip %t.ll %{shader-100} | %{session}

// CHECK: Breakpoint 1, {{.*}} (out=0x{{.*}}, side=6) at {{.*}}gdb.cl:41
// CHECK: $1 = 42
// CHECK: $2 = 7
// CHECK: $3 = 2
// CHECK: $4 = -3
// CHECK: $5 = Dark
// CHECK: $6 = {{[{][{]}}1, 2, 3}, {4, 5, 6{{[}][}]}}

enum Shade { Dark = -1, Light = 1 };

// Clang lets an extension turn bit fields on.
#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
typedef struct Box {
  int width, height;
  int spare : 5, flag : 3;
  enum Shade shade;
  struct Box *next;
} Box;

kernel void walk(global int *out, int side) {
  Box inner, box;
  inner.width = 2;
  box.width = side, box.height = side + 1;
  box.spare = 0, box.flag = -3;
  box.shade = Dark, box.next = &inner;
  int grid[2][3];
  for (int i = 0; i < 6; ++i)
    grid[i / 3][i % 3] = i + 1;
  int area = box.width * box.height;
  *out = area;
}
