; RUN: %debug %s 2>%t.err | FileCheck %s --check-prefixes=CHECK,PLAIN,SINGLE
; RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning < %t.err
; RUN: spirv-dis %t.spv | not grep Float64
; RUN: %debug %s --spirv-allow-extra-diexpressions | FileCheck %s --check-prefixes=CHECK,EXTRA,SINGLE
; RUN: %debug %s %{shader-200} | FileCheck %s --check-prefixes=CHECK,EXTRA,LISTS
; RUN: %roundtrip %s | FileCheck %s --check-prefix=STRICT
; RUN: %roundtrip %s %{shader-100} | FileCheck %s --check-prefix=STRICT

; WARN: warning: debug information leaves out values that take further DWARF operations
; WARN: warning: debug information leaves out values whose DWARF expressions SPIR-V cannot hold
; WARN: warning: debug information leaves out values that are computed from several others
; WARN: warning: debug information leaves out labels

target triple = "spir64"

define spir_func i32 @f(i32 %a, i32 %b, ptr %p, i1 %c) !dbg !3 {
entry:
; CHECK: #dbg_value(i32 %a, [[X:![0-9]+]], !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value),
  #dbg_value(i32 %a, !5, !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value), !4)

; What cannot be said is optimized out, and no more of the variable than that.
; PLAIN-NEXT: #dbg_value(i32 undef, {{.*}}, !DIExpression(DW_OP_LLVM_fragment, 32, 32),
; EXTRA-NEXT: #dbg_value(i32 %a, {{.*}}, !DIExpression(DW_OP_constu, 3, DW_OP_mul, DW_OP_stack_value, DW_OP_LLVM_fragment, 32, 32),
  #dbg_value(i32 %a, !6, !DIExpression(DW_OP_constu, 3, DW_OP_mul, DW_OP_stack_value, DW_OP_LLVM_fragment, 32, 32), !4)
; CHECK-NEXT: #dbg_value(i32 undef, [[X]], !DIExpression(),
  #dbg_value(i32 %a, !5, !DIExpression(DW_OP_plus_uconst, 4294967296, DW_OP_stack_value), !4)

; SINGLE-NEXT: #dbg_value(i32 undef, [[X]], !DIExpression(),
; LISTS-NEXT: #dbg_value(!DIArgList(i32 %a, i32 %b), [[X]], !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value),
  #dbg_value(!DIArgList(i32 %a, i32 %b), !5, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !4)
; PLAIN-NEXT: #dbg_value(i32 %b, [[X]], !DIExpression(),
; EXTRA-NEXT: #dbg_value(!DIArgList(i32 %b), [[X]], !DIExpression(DW_OP_LLVM_arg, 0),
  #dbg_value(!DIArgList(i32 %b), !5, !DIExpression(DW_OP_LLVM_arg, 0), !4)

; The device may have no doubles.
; CHECK-NEXT: #dbg_value(i64 4607182418800017408,
  #dbg_value(double 1.0, !6, !DIExpression(), !4)
  #dbg_label(!7, !4)

; CHECK: #dbg_declare(ptr %field, [[X]], !DIExpression(),
; STRICT: #dbg_value(ptr %field, {{.*}}, !DIExpression(DW_OP_deref),
  %field = getelementptr i32, ptr %p, i64 1, !dbg !4
  #dbg_declare(ptr %field, !5, !DIExpression(), !4)
  br i1 %c, label %then, label %join

then:
  %sum = add i32 %a, %b
  br label %join

; A value that does not dominate the record would make the module invalid.
; CHECK: %merged = phi
; CHECK-NEXT: #dbg_value(i32 undef, [[X]],
; CHECK-NEXT: #dbg_value(i32 %merged, [[X]],
join:
  %merged = phi i32 [ %a, %entry ], [ %sum, %then ], !dbg !4
  #dbg_value(i32 %sum, !5, !DIExpression(), !4)
  #dbg_value(i32 %merged, !5, !DIExpression(), !4)
  ret i32 %merged
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, column: 3, scope: !3)
!5 = !DILocalVariable(name: "x", scope: !3, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
!6 = !DILocalVariable(name: "y", scope: !3, type: !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float))
!7 = !DILabel(scope: !3, name: "again", file: !1, line: 2)
