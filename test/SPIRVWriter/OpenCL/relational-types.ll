; No vector of bytes stands between an instruction's bools and the builtin's mask.
; RUN: %write %s | FileCheck %s --implicit-check-not=Int8
; CHECK: OpIsInf %v2bool
; CHECK: OpAll %bool

target triple = "spir64"

declare spir_func <2 x i32> @_Z5isinfDv2_f(<2 x float>)
declare spir_func i32 @_Z3allDv2_i(<2 x i32>)

define spir_func i32 @all_infinite(<2 x float> %x) {
  %mask = call spir_func <2 x i32> @_Z5isinfDv2_f(<2 x float> %x)
  %all = call spir_func i32 @_Z3allDv2_i(<2 x i32> %mask)
  ret i32 %all
}
