; A multiplication or an addition counts for ContractionOff however it is spelled.
; RUN: %write %s | FileCheck %s --implicit-check-not=ContractionOff
; CHECK: OpExecutionMode %product ContractionOff
; CHECK: OpExecutionMode %addend ContractionOff

target triple = "spir64"

declare spir_func float @_Z12__spirv_FMulff(float, float)

define spir_kernel void @product(ptr addrspace(1) %out, float %x) {
  %square = call spir_func float @_Z12__spirv_FMulff(float %x, float %x)
  %sum = fadd contract float %square, %x
  store float %sum, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @addend(ptr addrspace(1) %out, float %x) {
  %half = fmul float %x, 0.5
  %sum = call float @llvm.fmuladd.f32(float %x, float %x, float %half)
  store float %sum, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @free(ptr addrspace(1) %out, float %x) {
  %sum = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  store float %sum, ptr addrspace(1) %out
  ret void
}
