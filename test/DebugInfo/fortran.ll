; RUN: %debug %s %{shader-200} > %t.back.ll
; RUN: FileCheck %s < %t.back.ll
; RUN: %dwarf < %t.back.ll
; RUN: %debug %s 2>%t.err | FileCheck %s --check-prefix=OLD
; RUN: FileCheck %s --check-prefix=WARN < %t.err
; RUN: %write %s > /dev/null
; RUN: %write %s %{shader-100} > /dev/null

; CHECK-DAG: !DICompileUnit(language: DW_LANG_Fortran08,
; CHECK-DAG: !DISubprogram(name: "main", {{.*}} DISPFlagMainSubprogram
; CHECK-DAG: !DIModule(scope: null, name: "physics",
; CHECK-DAG: !DIImportedEntity(tag: DW_TAG_imported_module,
; CHECK-DAG: !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
; CHECK-DAG: !DISubrange(lowerBound: -2, upperBound: 2)
; CHECK-DAG: [[N:![0-9]+]] = !DILocalVariable(name: "n",
; CHECK-DAG: !DISubrange(count: [[N]])
; CHECK-DAG: !DIStringType(name: "character(n)", stringLength: [[N]])
; CHECK-DAG: dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_deref, DW_OP_lit0, DW_OP_ne))
; CHECK-DAG: !DISubrange(lowerBound: 1, upperBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref), stride: 4)
; CHECK-DAG: !DIGlobalVariableExpression(var: {{.*}}, expr: !DIExpression(DW_OP_constu, 7, DW_OP_stack_value))

; OLD-DAG: !DISubrange(count: 5)
; OLD-DAG: !DISubrange(count: !{{[0-9]+}})
; OLD-DAG: !DIGlobalVariableExpression(var: {{.*}}, expr: !DIExpression(DW_OP_constu, 7, DW_OP_stack_value))
; WARN-DAG: leaves out modules
; WARN-DAG: leaves out the contents of complex numbers
; WARN-DAG: leaves out the lower bounds of arrays
; WARN-DAG: leaves out the contents of strings
; WARN-DAG: leaves out the contents of arrays that have descriptors

target triple = "spir64"

define spir_func void @main() !dbg !3 {
  ret void, !dbg !DILocation(line: 9, scope: !3)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran08, file: !1, emissionKind: FullDebug, globals: !{!7})
!1 = !DIFile(filename: "main.f90", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "main", file: !1, line: 1, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !0, retainedNodes: !{!9, !10, !11, !12, !13, !14})
!4 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!5 = !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
!6 = !DIModule(scope: !0, name: "physics", file: !1, line: 1)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression(DW_OP_constu, 7, DW_OP_stack_value))
!8 = distinct !DIGlobalVariable(name: "days", scope: !6, file: !1, line: 2, type: !4, isLocal: false, isDefinition: true)
!9 = !DILocalVariable(name: "n", scope: !3, type: !4)
!10 = !DILocalVariable(name: "fixed", scope: !3, type: !DICompositeType(tag: DW_TAG_array_type, baseType: !5, elements: !{!DISubrange(lowerBound: -2, upperBound: 2)}))
!11 = !DILocalVariable(name: "automatic", scope: !3, type: !DICompositeType(tag: DW_TAG_array_type, baseType: !4, elements: !{!DISubrange(count: !9)}))
!12 = !DILocalVariable(name: "text", scope: !3, type: !DIStringType(name: "character(n)", stringLength: !9))
!13 = !DILocalVariable(name: "grown", scope: !3, type: !15)
!14 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !3, entity: !6, file: !1, line: 5)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, elements: !{!16}, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_deref, DW_OP_lit0, DW_OP_ne))
!16 = !DISubrange(lowerBound: 1, upperBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref), stride: 4)
