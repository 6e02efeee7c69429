; RUN: %write %s | FileCheck %s
; CHECK: OpExtInst %float %{{.*}} native_sin
; CHECK: OpExtInst %float %{{.*}} sin
; CHECK: OpExtInst %double %{{.*}} sin
target triple = "spir64"

define spir_func void @f(float %x, double %y) {
  call afn float @llvm.sin.f32(float %x)
  call float @llvm.sin.f32(float %x)
  call afn double @llvm.sin.f64(double %y)
  ret void
}
