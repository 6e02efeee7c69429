; Each is named once, with its function, and one run finds them all.
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not=error:
target triple = "spir64"

; CHECK: error: a device cannot throw exceptions
; CHECK-NEXT: in 'throws'
declare void @__cxa_rethrow()
define spir_func void @throws() {
  call void @__cxa_rethrow()
  unreachable
}

; CHECK: error: the address of 'flat' is used as a private pointer
; CHECK-NEXT: in 'leaks'
; CHECK: --spirv-default-address-space=generic
@flat = internal global i32 0
define spir_func ptr @leaks() {
  ret ptr @flat
}

; CHECK: jump.c:7:3: error: 'indirectbr' has no meaning on a device
; CHECK-NEXT: in 'jumps'
define spir_func void @jumps() !dbg !3 {
  indirectbr ptr blockaddress(@jumps, %next), [label %next], !dbg !5
next:
  ret void
}

; CHECK: error: an atomic must be aligned to its size
; CHECK-NEXT: in 'misaligned'
@aligned = addrspace(1) global i64 0, align 8
define spir_func void @misaligned(ptr addrspace(1) %p) {
  atomicrmw add ptr addrspace(1) %p, i64 1 seq_cst, align 4
  atomicrmw add ptr addrspace(1) @aligned, i64 1 seq_cst, align 4
  ret void
}

; CHECK: error: llvm.addressofreturnaddress.p0 cannot be translated: SPIR-V does not show the call stack
define spir_func ptr @caller() {
  %r = call ptr @llvm.addressofreturnaddress.p0()
  ret ptr %r
}

; CHECK: error: {{.*}}x86_fp80
; CHECK-NEXT: in 'extended'
define spir_func double @extended(double %x) {
  %wide = fpext double %x to x86_fp80
  %r = fptrunc x86_fp80 %wide to double
  ret double %r
}

; CHECK: error: an alloca {{.*}} needs the extension SPV_INTEL_variable_length_array
; CHECK-NEXT: in 'chain'
define spir_func void @chain(i1 %again) {
entry:
  br label %loop
loop:
  %previous = phi ptr [null, %entry], [%link, %loop]
  %link = alloca ptr
  store ptr %previous, ptr %link
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK: error: a pointer cannot be cast from CrossWorkgroup to Function storage
; CHECK: --spirv-default-address-space=generic
define spir_func ptr @flattens(ptr addrspace(1) %p) {
  %r = addrspacecast ptr addrspace(1) %p to ptr
  ret ptr %r
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2)
!2 = !DIFile(filename: "jump.c", directory: "")
!3 = distinct !DISubprogram(name: "jumps", file: !2, unit: !1, type: !4, spFlags: DISPFlagDefinition)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 7, column: 3, scope: !3)
