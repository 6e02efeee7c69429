// A module declares only what it uses, whatever is allowed.
// RUN: %opencl %s -o %t.ll
// RUN: %vulkan %t.ll | FileCheck %s
// RUN: %vulkan %t.ll --spirv-ext=+all | FileCheck %s
// RUN: %vulkan %t.ll --spirv-target=vulkan1.3 | FileCheck %s
// RUN: %vulkan %t.ll --spirv-target=vulkan1.4 | FileCheck %s
// CHECK:      Version: 1.5
// CHECK:      Schema
// CHECK-NEXT: OpCapability Shader
// CHECK-NEXT: OpCapability Int64
// CHECK-NEXT: OpCapability PhysicalStorageBufferAddresses
// CHECK-NEXT: OpExtension "SPV_KHR_non_semantic_info"
// CHECK-NEXT: OpExtInstImport "NonSemantic.ClspvReflection.5"

// RUN: not llvm-spirv %t.ll -o %t.spv --spirv-target=vulkan1.2 --spirv-max-version=1.4 2>&1 | FileCheck %s --check-prefix=OLD
// OLD: error: a Vulkan shader {{.*}}1.5
// RUN: not llvm-spirv %t.ll -o %t.spv --spirv-target=vulkan1.2 --spirv-ext=-SPV_KHR_non_semantic_info 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SILENT
// SILENT: error: the reflection of a Vulkan shader {{.*}}SPV_KHR_non_semantic_info
kernel void copy(global int *to, global const int *from) { to[get_global_id(0)] = from[get_global_id(0)]; }
