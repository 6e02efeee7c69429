; RUN: %debug %s | FileCheck %s --check-prefixes=CHECK,SUM
; RUN: %debug %s %{shader-200} | FileCheck %s --check-prefixes=CHECK,SUM
; RUN: %debug %s %{shader-100} 2>%t.err | FileCheck %s --check-prefixes=CHECK,NOSUM
; RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning < %t.err

; CHECK: !DIFile(filename: "main.cl", directory: "/src",
; SUM-SAME: checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef",
; NOSUM-NOT: checksum
; CHECK-SAME: source: "void f() {}\0A")
; SUM: !DIFile(filename: "part.h", directory: "/include", checksumkind: CSK_SHA1, checksum: "0123456789abcdef0123456789abcdef01234567", source: "short")
; WARN: warning: debug information leaves out the checksums of files

; The validator refuses a line that lies outside the text.
; RUN: %roundtrip %s %{shader-100} | FileCheck %s --check-prefix=STRICT
; RUN: %roundtrip %s | FileCheck %s --check-prefix=STRICT
; STRICT: !DIFile(filename: "main.cl", {{.*}} source: "void f() {}\0A")
; STRICT: !DIFile(filename: "part.h", directory: "/include")

; Long text is continued, where the flavour can.
; RUN: %python -X utf8 %S/Inputs/deep.py text 200000 > %t.ll
; RUN: opt -S %t.ll | grep -o 'source: .*' > %t.text
; RUN: %roundtrip %t.ll %{shader-100} | grep -o 'source: .*' | cmp - %t.text
; RUN: %debug %t.ll %{shader-200} | grep -o 'source: .*' | cmp - %t.text
; RUN: %write %t.ll %{full} 2>&1 >/dev/null | FileCheck %s --check-prefix=LONG
; LONG: warning: debug information leaves out the text of files above 256 KiB

target triple = "spir64"

define spir_func void @f() !dbg !3 {
  ret void, !dbg !DILocation(line: 1, column: 11, scope: !3)
}

define spir_func void @g() !dbg !5 {
  ret void, !dbg !DILocation(line: 70, column: 1, scope: !5)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "main.cl", directory: "/src", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef", source: "void f() {}\0A")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0, type: !DISubroutineType(types: !{null}))
!4 = !DIFile(filename: "/include/part.h", directory: "/src", checksumkind: CSK_SHA1, checksum: "0123456789abcdef0123456789abcdef01234567", source: "short")
!5 = distinct !DISubprogram(name: "g", file: !4, line: 70, spFlags: DISPFlagDefinition, unit: !0, type: !DISubroutineType(types: !{null}))
