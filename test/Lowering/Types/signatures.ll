; A value crosses a call in a legal type: in vectors, where one scalar will not do.
; RUN: %write %s > /dev/null
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

; CHECK: declare spir_func { <2 x i64>, i1 } @imported(<2 x i64>, <4 x i64>, <8 x i16>, i8 signext, ptr byval([8 x float]) align 32)
declare spir_func {i128, i1} @imported(i128 noundef, i192, <5 x i16>, i8 signext, ptr byval(<5 x float>))

; CHECK-LABEL: define spir_func i1 @caller(ptr %p)
; CHECK: call spir_func { <2 x i64>, i1 } @imported(<2 x i64> <i64 -2, i64 -1>, <4 x i64> <i64 3, i64 0, i64 0, i64 0>, <8 x i16> zeroinitializer, i8 signext 4, ptr byval([8 x float]) align 32 %p)
define spir_func i1 @caller(ptr %p) {
  %pair = tail call spir_func {i128, i1} @imported(i128 -2, i192 3, <5 x i16> zeroinitializer, i8 signext 4, ptr byval(<5 x float>) %p)
  %flag = extractvalue {i128, i1} %pair, 1
  ret i1 %flag
}

; CHECK: declare spir_func { <16 x i8>, <16 x i8> } @long()
declare spir_func <20 x i8> @long()
