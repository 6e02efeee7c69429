; RUN: %write %s | FileCheck %s --check-prefix=ON --implicit-check-not=ContractionOff
; RUN: %write %s --spirv-fp-contract=off | FileCheck %s --check-prefix=OFF
; RUN: %write %s --spirv-fp-contract=fast | not grep ContractionOff

; ON: OpExecutionMode %through_call ContractionOff
; ON: OpExecutionMode %through_import ContractionOff
; OFF-COUNT-3: ContractionOff

target triple = "spir64"

declare spir_func void @elsewhere()

define internal spir_func float @strict(float %a) {
  %product = fmul float %a, %a
  %sum = fadd float %product, %a
  ret float %sum
}

define spir_kernel void @through_call(float %a) {
  call spir_func float @strict(float %a)
  ret void
}

define spir_kernel void @through_import() {
  call spir_func void @elsewhere()
  ret void
}

define spir_kernel void @contracted(float %a) {
  %product = fmul contract float %a, %a
  %sum = fadd contract float %product, %a
  ret void
}
