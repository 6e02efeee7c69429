; A variable cannot be a member of a composite, even where it has the member's type.
; RUN: %write %s | FileCheck %s
; CHECK: [[BYTE:%.*]] = OpSpecConstantOp {{%.*}} PtrAccessChain %byte %uint_0
; CHECK: [[WORD:%.*]] = OpSpecConstantOp {{%.*}} Bitcast %word
; CHECK: OpSpecConstantComposite {{%.*}} [[BYTE]] [[WORD]]

target triple = "spir64-unknown-unknown"

@byte = internal addrspace(1) global i8 5
@word = internal addrspace(1) global i32 7
@table = addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) @byte, ptr addrspace(1) @word]
