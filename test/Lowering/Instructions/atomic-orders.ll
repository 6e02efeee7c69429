; A loop keeps the order and the scope, and an extension makes it needless.
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s
; RUN: %write %s > /dev/null
; RUN: %write %s --spirv-ext=+SPV_EXT_shader_atomic_float_add | FileCheck %s --check-prefix=NATIVE
; NATIVE: OpAtomicFAddEXT
target triple = "spir64"

; CHECK-LABEL: @sum(
; CHECK: cmpxchg volatile ptr addrspace(3) %p, {{.*}} syncscope("workgroup") release monotonic, align 4
define spir_func float @sum(ptr addrspace(3) %p) {
  %old = atomicrmw volatile fadd ptr addrspace(3) %p, float 1.0 syncscope("workgroup") release
  ret float %old
}

; CHECK-LABEL: @narrow(
; CHECK: cmpxchg ptr addrspace(1) %{{.*}}, i32 %{{.*}} syncscope("device") seq_cst acquire, align 4
define spir_func void @narrow(ptr addrspace(1) %p) {
  cmpxchg ptr addrspace(1) %p, i8 1, i8 2 syncscope("device") seq_cst acquire
  ret void
}

; CHECK-LABEL: @pair(
; CHECK: cmpxchg ptr addrspace(1) %p, i64
define spir_func void @pair(ptr addrspace(1) %p, <2 x float> %x) {
  atomicrmw fadd ptr addrspace(1) %p, <2 x float> %x monotonic
  ret void
}
