// An array of buffers is that many arguments, and variables on one binding are one. The tests' host binds no arrays.
// RUN: %glsl %s
// RUN: %compare i32[]=1 i32[]=2,0 i32[]=3,0,0 f32[4] --groups 3 --skip as-is | FileCheck %s
// CHECK: arg6: 11 22 33 1
// RUN: llvm-spirv --spirv-print-report %t.shader.spv | FileCheck %s --check-prefix=REPORT
// REPORT: Number of arguments: 8
// REPORT: Argument 4 (void* inputs.2): buffer, storage-buffer descriptor, set 0, binding 5, element 2
// REPORT-NEXT: Argument 5 (ulong inputs.2.size): buffer-size, storage-buffer descriptor, set 0, binding 5, element 2
// REPORT-NEXT: Argument 6 (void* Floats): buffer, storage-buffer descriptor, set 1, binding 0
// REPORT: Required group size: 1 1 1
#version 460
layout(local_size_x = 1) in;
layout(set = 1, binding = 0) buffer Floats { float floats[]; };
layout(set = 1, binding = 0) buffer Bits { uint bits[]; };
layout(set = 0, binding = 5) readonly buffer In { int data[]; } inputs[3];
void main() {
  uint i = gl_WorkGroupID.x;
  floats[i] = 10 * inputs[i].data[0] + inputs[i].data.length();
  if (i == 0)
    bits[3] = 0x3F800000;
}
