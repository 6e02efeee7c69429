; The validator's grammar has the line and the parent of DebugModuleINTEL in each other's place, so
; it cannot check the first module.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_debug_module --spirv-strict-debug-info=false -o %t.spv
; RUN: llvm-spirv -to-text %t.spv -o - | FileCheck %s
; RUN: %read %t.spv | FileCheck %s --check-prefix=BACK
; RUN: %roundtrip %s --spirv-strict-debug-info=false 2>&1 | FileCheck %s --check-prefix=WITHHELD --implicit-check-not=DIModule

; CHECK: Capability DebugInfoModuleINTEL
; CHECK: Extension "SPV_INTEL_debug_module"

; BACK: !DIGlobalVariable(name: "g", scope: [[MODULE:![0-9]+]],
; BACK: [[MODULE]] = !DIModule(scope: null, name: "physics", configMacros: "-DX", includePath: "/include", file: !{{[0-9]+}}, line: 3, isDecl: true)

; WITHHELD: warning: debug information leaves out modules
; WITHHELD: --spirv-ext=+SPV_INTEL_debug_module
; WITHHELD: !DIGlobalVariable(name: "g",

target triple = "spir64"

@g = addrspace(1) global i32 0, !dbg !3

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, emissionKind: FullDebug, globals: !{!3})
!1 = !DIFile(filename: "physics.f90", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
!4 = distinct !DIGlobalVariable(name: "g", scope: !5, file: !1, line: 4, type: !6, isLocal: false, isDefinition: true)
!5 = !DIModule(scope: !0, name: "physics", configMacros: "-DX", includePath: "/include", file: !1, line: 3, isDecl: true)
!6 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
