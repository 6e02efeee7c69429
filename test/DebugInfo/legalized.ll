; A split value keeps a fragment for each part, and code that replaces an instruction keeps its line.
; RUN: %roundtrip %s | FileCheck %s

target triple = "spir64"

; CHECK: #dbg_value(i64 %{{.*}}, [[WIDE:![0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 0, 64),
; CHECK-NEXT: #dbg_value(i64 %{{.*}}, [[WIDE]], !DIExpression(DW_OP_LLVM_fragment, 64, 64),
; CHECK: #dbg_value(i32 undef, [[WIDE]], !DIExpression(),
; Clang names an address space in every expression.
; CHECK-NEXT: #dbg_value(i64 %{{.*}}, [[WIDE]], !DIExpression(DW_OP_LLVM_fragment, 0, 64),
; CHECK: @_Z3clzi({{.*}} !dbg [[LINE:![0-9]+]]
; CHECK: [[LINE]] = !DILocation(line: 3,
define spir_func i32 @f(ptr %p, i32 %n) !dbg !3 {
  %wide = load i128, ptr %p, !dbg !4
  #dbg_value(i128 %wide, !5, !DIExpression(), !4)
  #dbg_value(i128 %wide, !5, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !4)
  #dbg_value(i128 %wide, !5, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !4)
  store i128 %wide, ptr %p, !dbg !4
  %odd = trunc i32 %n to i24, !dbg !4
  %zeros = call i24 @llvm.ctlz.i24(i24 %odd, i1 false), !dbg !DILocation(line: 3, scope: !3)
  %result = zext i24 %zeros to i32, !dbg !4
  ret i32 %result, !dbg !4
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, column: 3, scope: !3)
!5 = !DILocalVariable(name: "wide", scope: !3, type: !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed))
