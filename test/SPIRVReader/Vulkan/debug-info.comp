// Types are described as variables hold them, with a byte for a bool. Lines alone give a line table.
// RUN: %glsl %s -gV && %kernel | FileCheck %s
// RUN: %kernel | %write - > /dev/null
// CHECK-DAG: name: "State", {{.*}} size: 512,
// CHECK-DAG: name: "flags", {{.*}} size: 24, offset: 8,
// CHECK-DAG: name: "turn", {{.*}} size: 128, offset: 64,
// CHECK-DAG: name: "ends", {{.*}} size: 256, offset: 256,
// CHECK-DAG: !DIBasicType(name: "bool", size: 8,
// RUN: %glsl %s -g && %kernel | FileCheck %s --check-prefix=LINES
// LINES: store float {{.*}} !dbg ![[#STORE:]]
// LINES: ![[#STORE]] = !DILocation(line: [[#@LINE+8]],
#version 460
layout(binding = 0) buffer Out { float result; };
struct State { bool isOn; bvec3 flags; mat2 turn; vec3 ends[2]; };
void main() {
  State state;
  state.ends[1] = vec3(1);
  // This store is the only one of a float.
  result = state.ends[1].x;
}
