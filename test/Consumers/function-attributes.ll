; The rules NoPure and NoWriteForNoAccess, and other attributes that consumers read in two ways.
; RUN: %write %s | FileCheck %s --implicit-check-not=NoReadWrite --implicit-check-not=MaxByteOffset
; RUN: %write %s --spirv-max-version=1.6 | not grep MaxByteOffset

target triple = "spir64"

; CHECK: OpDecorate %unused FuncParamAttr NoWrite
; CHECK: %computes = OpFunction %uint Const
define spir_func i32 @computes(ptr readnone %unused) willreturn memory(none) {
  ret i32 1
}

; That four bytes can be read does not stop the function from reading more.
; CHECK: %reads = OpFunction %uint None
define spir_func i32 @reads(ptr dereferenceable(4) %p) willreturn memory(read) {
  %next = getelementptr i32, ptr %p, i64 9
  %value = load i32, ptr %next
  ret i32 %value
}

; A driver could move the call of a Const function into or out of a branch.
; CHECK: %votes = OpFunction %uint None
define spir_func i32 @votes() convergent willreturn memory(none) {
  ret i32 1
}
