// OpSelect takes no opaque type, in any version.
// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll && grep 'select .*spirv.DeviceEvent' %t.ll
// RUN: %write %t.ll | FileCheck %s
// CHECK: [[EVENT:%.+]] = OpPhi
// CHECK: OpReleaseEvent [[EVENT]]
void release(int first, clk_event_t a, clk_event_t b) { release_event(first ? a : b); }
