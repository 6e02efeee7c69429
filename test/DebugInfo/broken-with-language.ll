; Broken debug info goes whole, also from the module flag in which the reader notes a unit's language.
; RUN: llvm-spirv -s -S %s -o - 2>&1 | FileCheck %s --implicit-check-not=DICompileUnit
; RUN: %write %s > /dev/null
; CHECK: warning: ignoring broken debug info
; CHECK: !"wchar_size"
target triple = "spir64"

define spir_func void @f() {
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3, !4, !5}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, retainedTypes: !{!2})
!1 = !DIFile(filename: "a.cl", directory: "/")
!2 = !DISubroutineType(flags: DIFlagLValueReference | DIFlagRValueReference, types: !{})
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 2, !"Source Lang Literal", !{!{!0, i32 107}}}
!5 = !{i32 1, !"wchar_size", i32 4}
