// Strict mode changes nothing that the validator accepts.
// RUN: %opencl %s -O1 -g -gdwarf-4 -o %t.ll
// RUN: %write %t.ll %{full} > %t.full
// RUN: grep -q DebugTypeMember %t.full
// RUN: %write %t.ll | diff %t.full -
// RUN: %write %t.ll %{shader-100} %{full} > %t.full
// RUN: %write %t.ll %{shader-100} | diff %t.full -

typedef int Count;
struct Pair {
  Count counts[2];
  float weight;
};

kernel void weigh(global struct Pair *pair, float scale) {
  float scaled = pair->weight * scale;
  pair->weight = scaled + pair->counts[1];
}
