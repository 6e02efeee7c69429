// RUN: %glsl %s
// RUN: %compare u32[8] --groups 1,2 | FileCheck %s
// CHECK: arg0: 20000 20011 20102 20113 21200 21211 21302 21313
// RUN: %kernel | FileCheck %s --check-prefix=OPENCL
// OPENCL: call spir_func i64 @_Z14get_num_groupsj(i32 1)
// RUN: %kernel --spirv-target-env=SPV-IR | FileCheck %s --check-prefix=FRIENDLY
// FRIENDLY: call spir_func i64 @_Z28__spirv_BuiltInNumWorkgroupsi(i32 1)
// RUN: %kernel --spirv-target-env=SPV-IR --spirv-builtin-format=global | FileCheck %s --check-prefix=GLOBAL
// GLOBAL: load <3 x i64>, ptr addrspace(7) @__spirv_BuiltInNumWorkgroups
#version 460
layout(local_size_x = 2, local_size_y = 2) in;
layout(binding = 0) buffer Out { uint ids[]; };
void main() {
  uvec3 id = gl_GlobalInvocationID;
  ids[id.y * 2 + id.x] = 10000 * gl_NumWorkGroups.y + 1000 * gl_WorkGroupID.y + 100 * id.y +
                         10 * gl_LocalInvocationID[gl_WorkGroupID.z] + gl_LocalInvocationIndex;
}
