; Metadata that passes the verifier, and describes no program, still gives a module.
; RUN: %debug %s | FileCheck %s
; RUN: %debug %s %{shader-200} | FileCheck %s
; RUN: %roundtrip %s | FileCheck %s
; RUN: %roundtrip %s %{shader-100} | FileCheck %s

; CHECK: ret void, !dbg
; CHECK: !DILocalVariable(name: "cut",

target triple = "spir"

define spir_func void @f() !dbg !3 {
  #dbg_value(!{}, !5, !DIExpression(), !4)
  #dbg_value(i64 -1, !5, !DIExpression(DW_OP_LLVM_extract_bits_sext, 0, 4), !4)
  #dbg_value(<5 x half> zeroinitializer, !5, !DIExpression(), !4)
  #dbg_value(ptr @f, !5, !DIExpression(), !4)
  #dbg_value(ptr addrspace(99) null, !5, !DIExpression(), !4)
  #dbg_declare(ptr poison, !5, !DIExpression(), !4)
  ret void, !dbg !4
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_Cobol85, file: !1, emissionKind: FullDebug, retainedTypes: !{!6, !8, !10, !12, !13, !14, !15})
!1 = !DIFile(filename: "f", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 0, scope: !3)
!5 = !DILocalVariable(name: "cut\00short", scope: !3)
!6 = distinct !DIDerivedType(tag: DW_TAG_typedef, name: "self", baseType: !7, scope: !6)
!7 = distinct !DIDerivedType(tag: DW_TAG_const_type, baseType: !6)
!8 = distinct !DICompositeType(tag: DW_TAG_structure_type, scope: !9, elements: !{!1, !"text", !8, !11, !3})
!9 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !8)
!10 = distinct !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !{!1})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "itself", baseType: !8, offset: 99999999999)
!12 = !DICompositeType(tag: DW_TAG_enumeration_type, elements: !{!1, !DIEnumerator(name: "huge", value: 99999999999999999999999)})
!13 = !DICompositeType(tag: DW_TAG_variant_part)
!14 = !DIDerivedType(tag: DW_TAG_inheritance, baseType: null)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, dwarfAddressSpace: 99)
