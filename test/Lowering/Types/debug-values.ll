; Each part describes its fragment of a variable. A computed location is marked as optimized out.
; RUN: %write %s > /dev/null
; RUN: llvm-spirv -s -S %s -o - | FileCheck %s

; CHECK-LABEL: @f
; CHECK: [[LOW:%.*]] = load i64, {{.*}} !dbg
; CHECK: [[HIGH:%.*]] = load i64, {{.*}} !dbg
; CHECK-NEXT: #dbg_value(i64 [[LOW]], ![[WIDE:[0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 0, 64),
; CHECK-NEXT: #dbg_value(i64 [[HIGH]], ![[WIDE]], !DIExpression(DW_OP_LLVM_fragment, 64, 64),
; CHECK-NEXT: #dbg_value(i32 poison, ![[WIDE]], !DIExpression(),
; CHECK-NEXT: #dbg_value(i32 16777215, ![[WIDE]], !DIExpression(DW_OP_LLVM_fragment, 8, 24),
; CHECK-NEXT: #dbg_value(i32 poison, ![[WIDE]], !DIExpression(DW_OP_LLVM_fragment, 8, 4294967295),
; CHECK-NEXT: store

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr %p) !dbg !3 {
  %x = load i128, ptr %p, !dbg !6
    #dbg_value(i128 %x, !4, !DIExpression(), !6)
    #dbg_value(i128 %x, !4, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !6)
    #dbg_value(i24 -1, !4, !DIExpression(DW_OP_LLVM_fragment, 8, 24), !6)
    #dbg_value(i128 %x, !4, !DIExpression(DW_OP_LLVM_fragment, 8, 4294967295), !6)
  store volatile i128 %x, ptr %p, !dbg !6
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "wide.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !7, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "wide", scope: !3, file: !1, line: 2, type: !5)
!5 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!6 = !DILocation(line: 2, scope: !3)
!7 = !DISubroutineType(types: !{null})
