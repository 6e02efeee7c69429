; A call may change a variable whose assignments are tracked, so the last value assigned would be wrong.
; RUN: %roundtrip %s | FileCheck %s

target triple = "spir64"

define spir_func void @f(i32 %a) !dbg !3 {
  %pair = alloca [2 x i32], !DIAssignID !6
; CHECK: #dbg_value(ptr %pair, [[PAIR:![0-9]+]], !DIExpression(DW_OP_deref),
  #dbg_assign(i1 poison, !5, !DIExpression(), !6, ptr %pair, !DIExpression(), !4)
  %second = getelementptr [2 x i32], ptr %pair, i64 0, i64 1
  store i32 %a, ptr %second, !DIAssignID !7
; CHECK: #dbg_value(ptr %pair, [[PAIR]], !DIExpression(DW_OP_plus_uconst, 4, DW_OP_deref, DW_OP_LLVM_fragment, 32, 32),
  #dbg_assign(i32 %a, !5, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !7, ptr %pair, !DIExpression(DW_OP_plus_uconst, 4), !4)

; The store is gone, so memory is behind.
; CHECK-NEXT: #dbg_value(i32 undef, [[PAIR]], !DIExpression({{.*}}DW_OP_LLVM_fragment, 0, 32),
  #dbg_assign(i32 1, !5, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !8, ptr %pair, !DIExpression(), !4)
; The memory is gone, so nothing can change the value unseen.
; CHECK-NEXT: #dbg_value(i32 2, [[PAIR]], !DIExpression(DW_OP_LLVM_fragment, 0, 32),
  #dbg_assign(i32 2, !5, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !8, ptr poison, !DIExpression(), !4)

; A declaration that the validator refuses becomes a value too, of its own fragment.
; CHECK-NEXT: #dbg_value(ptr %second, [[PAIR]], !DIExpression(DW_OP_deref, DW_OP_LLVM_fragment, 32, 32),
  #dbg_declare(ptr %second, !5, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef, DW_OP_LLVM_fragment, 32, 32), !4)
  call spir_func void @change(ptr %pair), !dbg !4
  ret void
}

declare spir_func void @change(ptr)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, column: 3, scope: !3)
!5 = !DILocalVariable(name: "pair", scope: !3, type: !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed))
!6 = distinct !DIAssignID()
!7 = distinct !DIAssignID()
!8 = distinct !DIAssignID()
