// Constants size the work-group and arrays. One that the shader lacks is only a warning, as Vulkan ignores it.
// RUN: %glsl %s
// RUN: %compare i32[4] --spec-const "0:i32:4 1:i32:2" | FileCheck %s
// CHECK: arg0: 203 202 201 200
// RUN: %kernel --spec-const "0:i32:4 1:i32:2 9:i32:1" 2>&1 | FileCheck %s --check-prefix=IR
// IR: warning: the shader has no specialization constant 9
// IR: @unused = internal addrspace(3) global [2 x i32] undef
// IR: !reqd_work_group_size [[SIZE:![0-9]+]]
// IR: [[SIZE]] = !{i32 4, i32 1, i32 1}
// RUN: not %kernel --spec-const 1:i32:0 2>&1 | FileCheck %s --check-prefix=LENGTH
// LENGTH: the length of an array has no value; its specialization constants may need other values
// LENGTH: note: use --spec-const
// RUN: not %kernel --spec-const 0:i32:0 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: the work-group size is not three positive numbers
#version 460
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint parts = 1;
layout(binding = 0) buffer Out { int data[]; };
shared int unused[gl_WorkGroupSize.x / parts];
shared int all_[gl_WorkGroupSize.x];
void main() {
  uint i = gl_LocalInvocationIndex;
  all_[i] = int(i);
  barrier();
  data[i] = 100 * int(unused.length()) + all_[gl_WorkGroupSize.x - 1 - i];
}
