// The default output validates whole, with either kind of pointer, and keeps its variables.
// RUN: %opencl %s -O0 -g -o %t.ll
// RUN: %roundtrip %t.ll 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=TEXT
// RUN: %roundtrip %t.ll --spirv-ext=+SPV_KHR_untyped_pointers | FileCheck %s
// RUN: %roundtrip %t.ll --spirv-ext=+SPV_KHR_untyped_pointers %{shader-100} | FileCheck %s
// RUN: %opencl %s -O2 -g | %write - --spirv-ext=+SPV_KHR_untyped_pointers > /dev/null
// TEXT: DebugSource %{{[0-9]+}} %{{[0-9]+}}
// CHECK: #dbg_{{declare|value}}(ptr %
// CHECK-DAG: DIGlobalVariable(name: "weights"
// CHECK-DAG: DIGlobalVariable(name: "tile"
// CHECK-DAG: DICompositeType(tag: DW_TAG_structure_type, name: "Span"
// CHECK-DAG: DILocalVariable(name: "span"
typedef struct {
  int first, last;
} Span;
constant int weights[2] = {3, 4};

kernel void measure(global Span *spans, global void *opaque) {
  local int tile[4];
  Span span = *spans;
  tile[span.first] = weights[span.last];
  volatile int scratch[2] = {span.first, tile[0]};
  spans->last = scratch[span.last];
}
