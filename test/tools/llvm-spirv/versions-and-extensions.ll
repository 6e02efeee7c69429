; RUN: %write %s | FileCheck %s --check-prefix=NONE
; RUN: %write %s --spirv-ext=+all,-SPV_KHR_expect_assume | FileCheck %s --check-prefix=NONE
; RUN: %write %s --spirv-ext=+SPV_KHR_expect_assume --spirv-ext -all | FileCheck %s --check-prefix=NONE
; NONE-NOT: OpAssumeTrueKHR

; RUN: %write %s --spirv-ext=-all,+SPV_KHR_expect_assume | FileCheck %s --check-prefix=USED
; RUN: %write %s --spirv-ext=-SPV_KHR_expect_assume,+all | FileCheck %s --check-prefix=USED
; USED: OpAssumeTrueKHR

;; Reading allows every extension, unless told otherwise.
; RUN: %read %t.spv | FileCheck %s --check-prefix=READ
; RUN: %status 18 llvm-spirv -r %t.spv --spirv-ext=-SPV_KHR_expect_assume | grep 'needs the extension SPV_KHR_expect_assume'
; READ: define {{.*}}@_Z4bumpl

; RUN: %write %s --spirv-max-version=1.1 | FileCheck %s --check-prefix=OLD
; RUN: %write %s --spirv-max-version=1.1 --spirv-max-version 1.4 | FileCheck %s --check-prefix=NEW
; RUN: not llvm-spirv -r %t.spv --spirv-max-version=1.3 2>&1 | FileCheck %s --check-prefix=TOO-NEW
; OLD: Version: 1.0
; NEW: Version: 1.4
; TOO-NEW: --spirv-max-version=1.4

; RUN: llvm-spirv %s -o %t.spv --spirv-max-version=1.4 --validate --spirv-ext=+SPV_KHR_expect_assume --explain-requirements 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WHY
; WHY:      remark: the output needs SPIR-V 1.4
; WHY-NEXT:   in 'bump(long)'
; WHY-NEXT:   at %sum = add nsw i64 %x, 1
; WHY:      remark: the output needs capability Int64
; WHY-NEXT:   in 'bump(long)'
; WHY:      remark: the output needs extension SPV_KHR_expect_assume
; WHY-NEXT:   in 'bump(long)'
; WHY-NEXT:   at call void @llvm.assume(i1 %small)

target triple = "spir64"

define spir_func i64 @_Z4bumpl(i64 %x) {
  %small = icmp ult i64 %x, 100
  call void @llvm.assume(i1 %small)
  %sum = add nsw i64 %x, 1
  ret i64 %sum
}
