; Flags are hints, so they are dropped where the version does not have them.
; RUN: %write %s --spirv-max-version=1.6 | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: %write %s --spirv-max-version=1.3 | FileCheck %s --implicit-check-not=Wrap --implicit-check-not='OpDecorate %negated'

; NEW-DAG: OpDecorate %sum NoSignedWrap
; NEW-DAG: OpDecorate %sum NoUnsignedWrap
; NEW-DAG: OpDecorate %negated FPFastMathMode NSZ
; CHECK-DAG: OpDecorate %finite FPFastMathMode NotNaN|NotInf
; CHECK-DAG: OpDecorate %fast FPFastMathMode Fast

target triple = "spir64"

define spir_func void @f(i32 %i, float %x) {
  %sum = add nsw nuw i32 %i, 1
  %finite = fadd nnan ninf float %x, 1.0
  %fast = fmul fast float %x, 2.0
  %negated = fneg nsz float %x
  ret void
}
