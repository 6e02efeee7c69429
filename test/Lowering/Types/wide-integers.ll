; A kernel takes an i128 as its sixteen bytes. This divides -(2^100 + 5) by 2^65 + 1.
; RUN: %write %s | FileCheck %s --check-prefix=SPIRV
; RUN: %execute %t.spv divide x64[4] x64=0xfffffffffffffffb,0xffffffefffffffff x64=1,2 | FileCheck %s
; CHECK: arg0: 0xfffffff800000001 0xffffffffffffffff 0x00000007fffffffa 0xfffffffffffffffe

; The division's loop does not part a variable from the entry block.
; SPIRV: OpLabel
; SPIRV-NEXT: OpVariable

; The tie between two floats is broken by a bit in the lowest limb, and 2^152 overflows.
; RUN: %execute %t.spv to_float x32[1] x64=0,0,0x1000001,0 x64=0,0 | FileCheck %s --check-prefix=INFINITE
; RUN: %execute %t.spv to_float x32[1] x64=0,0x1000001,0,0 x64=0,0 | FileCheck %s --check-prefix=EVEN
; RUN: %execute %t.spv to_float x32[1] x64=0,0x1000001,0,0 x64=1,0 | FileCheck %s --check-prefix=UP
; INFINITE: arg0: 0x7f800000
; EVEN: arg0: 0x6b800000
; UP: arg0: 0x6b800001

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

define spir_kernel void @divide(ptr addrspace(1) %out, i128 %a, i128 %b) {
  %quotient = sdiv i128 %a, %b
  %late = alloca i128
  store volatile i128 %quotient, ptr %late
  %kept = load volatile i128, ptr %late
  store i128 %kept, ptr addrspace(1) %out
  %remainder = srem i128 %a, %b
  %next = getelementptr i128, ptr addrspace(1) %out, i64 1
  store i128 %remainder, ptr addrspace(1) %next
  ret void
}

define spir_kernel void @to_float(ptr addrspace(1) %out, i256 %a, i128 %b) {
  %wide = zext i128 %b to i256
  %sum = add i256 %a, %wide
  %real = uitofp i256 %sum to float
  store float %real, ptr addrspace(1) %out
  ret void
}
