; The rule NoExtendedArithmetic. A result goes through a slot, or is returned.
; RUN: %write %s | not grep 'MulExtended %\|Carry %\|Borrow %'
; RUN: %execute %t.spv test i32[8] i32=-2 i32=-1 | FileCheck %s
; CHECK: arg0: -3 1 -1 1 2 -3 2 0

target triple = "spir64"

%pair = type { i32, i32 }

declare spir_func void @_Z17__spirv_IAddCarryii(ptr addrspace(1) sret(%pair), i32, i32)
declare spir_func void @_Z18__spirv_ISubBorrowii(ptr addrspace(1) sret(%pair), i32, i32)
declare spir_func void @_Z20__spirv_UMulExtendedjj(ptr addrspace(1) sret(%pair), i32, i32)
declare spir_func %pair @_Z20__spirv_SMulExtendedii(i32, i32)

define spir_kernel void @test(ptr addrspace(1) %sum, i32 %x, i32 %y) {
  %difference = getelementptr %pair, ptr addrspace(1) %sum, i64 1
  %unsigned = getelementptr %pair, ptr addrspace(1) %sum, i64 2
  %signed = getelementptr %pair, ptr addrspace(1) %sum, i64 3
  call spir_func void @_Z17__spirv_IAddCarryii(ptr addrspace(1) sret(%pair) %sum, i32 %x, i32 %y)
  call spir_func void @_Z18__spirv_ISubBorrowii(ptr addrspace(1) sret(%pair) %difference, i32 %x, i32 %y)
  call spir_func void @_Z20__spirv_UMulExtendedjj(ptr addrspace(1) sret(%pair) %unsigned, i32 %x, i32 %y)
  %product = call spir_func %pair @_Z20__spirv_SMulExtendedii(i32 %x, i32 %y)
  store %pair %product, ptr addrspace(1) %signed
  ret void
}
