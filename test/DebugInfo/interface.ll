; An entry point lists the variables that only its debug info names.
; RUN: %write %s | FileCheck %s
; CHECK: OpEntryPoint Kernel %k "k" %table

target triple = "spirv64v1.4"

@table = addrspace(1) global [4 x i32] zeroinitializer
@second = addrspace(1) global ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @table, i64 1)

define spir_kernel void @k() !dbg !3 {
  #dbg_value(ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @table, i64 1), !5, !DIExpression(), !4)
  ret void, !dbg !4
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, column: 3, scope: !3)
!5 = !DILocalVariable(name: "p", scope: !3, type: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64))
