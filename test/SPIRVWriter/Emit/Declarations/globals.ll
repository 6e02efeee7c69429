; RUN: %write %s | FileCheck %s --implicit-check-not='%internal Linkage' --implicit-check-not='%from_host Constant'

target triple = "spir64"

; CHECK-DAG: OpDecorate %exported LinkageAttributes "exported" Export
; CHECK-DAG: OpDecorate %exported Alignment 16
; CHECK-DAG: OpDecorate %imported LinkageAttributes "imported" Import
; CHECK-DAG: OpDecorate %table Constant
; CHECK-DAG: OpDecorate %from_host LinkageAttributes "from_host" Export
; CHECK-DAG: OpDecorate %shared LinkageAttributes "shared" Export

; A variable is declared before the one that points into it.
; CHECK: %table = OpVariable {{.*}} UniformConstant
; CHECK: OpSpecConstantOp {{.*}} PtrAccessChain
; CHECK: OpSpecConstantComposite
; CHECK: %pointing = OpVariable
@pointing = addrspace(1) global { ptr addrspace(2) } { ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @table, i64 4) }
@table = addrspace(2) constant [2 x i32] [i32 1, i32 2]
@exported = addrspace(1) global i32 1, align 16
@imported = external addrspace(1) global i32
@internal = internal addrspace(1) global i32 2
@from_host = internal addrspace(1) externally_initialized constant i32 3
@shared = linkonce_odr addrspace(1) global i32 4
