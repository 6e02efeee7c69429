; A target may give zero for a clock or a return address, and a user may still import one.
; RUN: %write %s 2> %t.log | FileCheck %s
; RUN: FileCheck %s --check-prefix=WARNING < %t.log
; RUN: %write %s --spirv-allow-unknown-intrinsics | grep 'llvm.readcyclecounter" Import'
target triple = "spir64"

; WARNING: warning: llvm.readcyclecounter always gives zero
; WARNING: warning: llvm.returnaddress always gives zero
; CHECK: [[NULL:%[0-9]+]] = OpConstantNull
; CHECK: OpReturnValue %ulong_0
; CHECK: OpReturnValue [[NULL]]
define spir_func i64 @now() {
  %r = call i64 @llvm.readcyclecounter()
  ret i64 %r
}

define spir_func ptr @caller() {
  %r = call ptr @llvm.returnaddress(i32 0)
  ret ptr %r
}
