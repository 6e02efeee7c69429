; RUN: %write %s --spirv-verify-regularize-passes | FileCheck %s --check-prefix=SPIRV --implicit-check-not=Import --implicit-check-not=message
; RUN: %execute %t.spv check i32[1] i32=0 | FileCheck %s --check-prefix=TRAPPED
; RUN: %execute %t.spv check i32[1] i32=1 | FileCheck %s --check-prefix=TRAPPED
; RUN: %execute %t.spv check i32[1] i32=2 | FileCheck %s --check-prefix=TRAPPED
; RUN: %execute %t.spv check i32[1] i32=3 | FileCheck %s --check-prefix=TRAPPED
; RUN: %execute %t.spv check i32[1] i32=4 | FileCheck %s --check-prefix=PASSED
; TRAPPED: arg0: 1
; PASSED: arg0: 2
; SPIRV: OpEntryPoint
target triple = "spir64-unknown-unknown"

@message = private constant [4 x i8] c"bad\00"

declare void @__assert_fail(ptr, ptr, i32, ptr)
declare void @_ZNSt3__122__libcpp_verbose_abortEPKcz(ptr, ...)
declare void @_ZSt9terminatev()
declare void @__cxa_throw(ptr, ptr, ptr)

define linkonce_odr void @_ZSt27__throw_bad_optional_accessv() noreturn {
  call void @__cxa_throw(ptr null, ptr @message, ptr null)
  unreachable
}

define spir_kernel void @check(ptr addrspace(1) %out, i32 %which) {
  store i32 1, ptr addrspace(1) %out
  switch i32 %which, label %passed [ i32 0, label %asserts  i32 1, label %aborts  i32 2, label %terminates  i32 3, label %throws ]
asserts:
  call void @__assert_fail(ptr @message, ptr @message, i32 7, ptr null)
  br label %passed
aborts:
  call void (ptr, ...) @_ZNSt3__122__libcpp_verbose_abortEPKcz(ptr @message, i32 %which)
  unreachable
terminates:
  call void @_ZSt9terminatev()
  unreachable
throws:
  call void @_ZSt27__throw_bad_optional_accessv()
  unreachable
passed:
  store i32 2, ptr addrspace(1) %out
  ret void
}
