; The host passes the bytes of the original type. What is no scalar or vector arrives as a byval struct.
; RUN: %write %s | FileCheck %s
; RUN: %execute %t.spv add i64[3] i64=-1,2,3 i32=5 | FileCheck %s --check-prefix=SUM
; CHECK: OpDecorate %x FuncParamAttr ByVal
; SUM: arg0: 4 3 3

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

define spir_kernel void @add(ptr addrspace(1) %o, i192 %x, i32 %y) {
  %z = zext i32 %y to i192
  %s = add i192 %x, %z
  store i192 %s, ptr addrspace(1) %o
  ret void
}
