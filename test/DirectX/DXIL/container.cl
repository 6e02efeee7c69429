// The container is the one that llc makes of the prepared module.
// RUN: %opencl %s -o %t.ll
// RUN: dx-translate --compile-dxil --load=%{back-end} %t.ll --group-size=8 --manifest=%t.json -o %t.dxil
// RUN: dx-translate --prepare-dxil %t.ll --group-size=8 --manifest=%t.prepared.json | llc -load=%{back-end} -filetype=obj -o %t.llc.dxil
// RUN: diff %t.json %t.prepared.json
// RUN: %python %S/../Support/dxil_rules.py %t.dxil > %t.ours
// RUN: %python %S/../Support/dxil_rules.py %t.llc.dxil | diff %t.ours -

// The back end would write contract as fast.
// RUN: %opencl %s -ffp-contract=fast | %dxil - --group-size=8 | FileCheck %s --check-prefix=STRICT
// RUN: %opencl %s -cl-fast-relaxed-math -fdenormal-fp-math=preserve-sign | %dxil - --group-size=8 | FileCheck %s --check-prefix=FAST
// STRICT: = fdiv float
// STRICT: "fp32-denorm-mode"="preserve"
// FAST: = fdiv fast float
// FAST-NOT: fp32-denorm-mode

// RUN: rm -f %t.none
// RUN: not dx-translate --compile-dxil --load=%t.missing %t.ll --group-size=8 -o %t.none 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: not test -e %t.none
// MISSING: the back end cannot be loaded: {{.*}}missing

// RUN: llc --version | grep dxil || not dx-translate --compile-dxil %t.ll --group-size=8 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: this LLVM has no DirectX back end; make a plug-in of it with scripts/build-directx-back-end

kernel void k(global float *data, float by) { data[get_global_id(0)] /= by; }
