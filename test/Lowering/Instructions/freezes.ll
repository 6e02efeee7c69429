; What is frozen has one value, so neither undef nor a poison flag may reach it.
; RUN: %write %s | FileCheck %s --implicit-check-not=OpUndef --implicit-check-not=NoSignedWrap --implicit-check-not=Volatile
; CHECK: OpDecorate %whole SaturatedConversion
; CHECK: OpIAdd
; CHECK: OpBitwiseAnd %uint %{{.*}} %uint_31
target triple = "spir64"

define spir_func <2 x i32> @f(i32 noundef %x, i1 noundef %c) {
  %sum = add nsw i32 %x, 1
  %shifted = shl i32 %sum, %x
  %maybe = select i1 %c, i32 %shifted, i32 undef
  %half = insertelement <2 x i32> poison, i32 %maybe, i32 0
  %r = freeze <2 x i32> %half
  ret <2 x i32> %r
}

; Nor does a buffer that the kernel only reads need more.
; CHECK: OpLoad
; CHECK-NEXT: OpStore
define spir_kernel void @copy(ptr addrspace(1) %out, ptr addrspace(1) readonly %in) {
  %given = load i32, ptr addrspace(1) %in
  %fixed = freeze i32 %given
  store i32 %fixed, ptr addrspace(1) %out
  ret void
}

; A builtin gives some value, and so does a conversion that saturates.
; CHECK: s_mad24 %whole
; CHECK-NEXT: OpReturnValue
declare spir_func i32 @_Z5mad24iii(i32, i32, i32)
define spir_func i32 @index(float noundef %x) {
  %whole = fptosi float %x to i32
  %sum = call spir_func i32 @_Z5mad24iii(i32 %whole, i32 3, i32 1)
  %fixed = freeze i32 %sum
  ret i32 %fixed
}
