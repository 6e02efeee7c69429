// A device address is a global pointer, with the alignment and the stride that the shader gives it.
// RUN: %glsl %s
// RUN: %kernel | FileCheck %s
// RUN: %kernel | %write - > /dev/null
// CHECK: %[[HEAD:.+]] = load ptr addrspace(1), ptr addrspace(1) %Pushed, align 8
// CHECK: %next = getelementptr i8, ptr addrspace(1) %[[HEAD]], i64 8
// CHECK: %[[NEXT:.+]] = load ptr addrspace(1), ptr addrspace(1) %next, align 8
// CHECK: ptrtoint ptr addrspace(1) %[[NEXT]] to i64
// CHECK: %[[AFTER:.+]] = inttoptr i64 %{{.+}} to ptr addrspace(1)
// CHECK: store i32 7, ptr addrspace(1) %[[AFTER]], align 16
#version 460
#extension GL_EXT_buffer_reference2 : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 16) buffer Node { int value; Node next; };
layout(push_constant) uniform Pushed { Node head; };
void main() { (head.next + 1).value = 7; }
