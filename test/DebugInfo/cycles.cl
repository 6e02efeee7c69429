// Each type is read back once, with or without forward references.
// RUN: %opencl %s -O0 -g -o %t.ll
// DEFINE: %{check} = grep DW_TAG_structure_type | sed 's/.* name: //' | sort | FileCheck %s --implicit-check-not=file:
// RUN: %debug %t.ll | %{check}
// RUN: %debug %t.ll %{shader-200} | %{check}
// RUN: %roundtrip %t.ll | %{check}
// RUN: %roundtrip %t.ll %{shader-100} | %{check}

// CHECK: "Edge", file: {{.*}} size: 128, elements:
// CHECK: "Node", file: {{.*}} size: 256, elements:
// CHECK: "Opaque", file: {{.*}} flags: DIFlagFwdDecl)

struct Node;
struct Edge {
  global struct Node *to;
  global struct Edge *next;
};
struct Node {
  struct Edge first;
  global const struct Node *parent;
  global struct Opaque *payload;
};

void visit(global struct Edge *edge, global struct Node *node) {}
