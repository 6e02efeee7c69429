; What SPIR-V cannot say of a symbol is in strings, which need no version, capability or extension.
; RUN: %write %s 2> %t.err | FileCheck %s --implicit-check-not=OpExtension
; RUN: count 0 < %t.err
; RUN: %read %t.spv | FileCheck %s --check-prefix=BACK
; RUN: %execute %t.spv sum i32[1] | FileCheck %s --check-prefix=RESULT

; CHECK: Version: 1.0
; CHECK-DAG: OpString "spirv.link;linkage=linkonce_odr;comdat=group;selection=largest;symbol=table"
; CHECK-DAG: OpString "spirv.link;linkage=weak;symbol=limit"
; CHECK-DAG: OpString "spirv.link;linkage=extern_weak;import=optional"
; CHECK-DAG: OpString "spirv.link;colour=blue;symbol=helper.static.{{[0-9a-f]+}}"
; CHECK-DAG: OpString "spirv.link;era=modern;"
; RESULT: arg0: 17

; A driver may not discard an export, so what was link-once is weak.
; BACK: @table = weak_odr addrspace(2) constant
; BACK: @optional = extern_weak
; BACK: define weak spir_func i32 @limit(
; BACK: define internal spir_func i32 @helper() #[[#ATTRIBUTES:]]
; BACK: define internal spir_func i32 @inlinable(
; BACK: attributes #[[#ATTRIBUTES]] = {{.*}} "spirv.link.colour"="blue"
; BACK: !{!"era", !"modern"}

target triple = "spir64-unknown-unknown"

$group = comdat largest

@table = linkonce_odr addrspace(2) constant i32 2, comdat($group)
@optional = extern_weak addrspace(2) constant i32

define weak spir_func i32 @limit(i32 %n) {
  ret i32 %n
}

define internal spir_func i32 @helper() "spirv.link.colour"="blue" {
  %n = load i32, ptr addrspace(2) @table
  ret i32 %n
}

define available_externally spir_func i32 @inlinable(i32 %n) {
  %more = add i32 %n, 15
  ret i32 %more
}

define spir_kernel void @sum(ptr addrspace(1) %out) {
  %a = call spir_func i32 @helper()
  %b = call spir_func i32 @limit(i32 %a)
  %c = call spir_func i32 @inlinable(i32 %b)
  store i32 %c, ptr addrspace(1) %out
  ret void
}

!spirv.LinkRecords = !{!0}
!0 = !{!"era", !"modern"}
