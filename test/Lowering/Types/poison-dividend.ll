; A division may be speculated on a dividend that is poison, so it branches on a frozen test.
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv tenth x64[]=100,0,0,10 | grep 'arg0: 0x0*a 0x0* 0x0* 0x0*1$'
; CHECK: [[WORD:%.*]] = load volatile i32
; CHECK: [[FROZEN:%.*]] = trunc i32 [[WORD]] to i1
; CHECK: [[BOTH:%.*]] = and i1 [[FROZEN]], true
; CHECK: br i1 [[BOTH]]
target triple = "spir64"

define spir_kernel void @tenth(ptr addrspace(1) %data) {
  %dividends = load <2 x i128>, ptr addrspace(1) %data, align 8
  %quotients = udiv <2 x i128> %dividends, <i128 10, i128 10>
  store <2 x i128> %quotients, ptr addrspace(1) %data, align 8
  ret void
}
