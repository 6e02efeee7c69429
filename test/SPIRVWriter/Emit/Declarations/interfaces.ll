; From SPIR-V 1.4 on, an entry point lists every variable that it reaches, also
; through calls and initializers. Before, it lists only builtins.
; RUN: %write %s --spirv-max-version=1.6 | FileCheck %s --check-prefix=NEW
; RUN: %write %s --spirv-max-version=1.3 | FileCheck %s --check-prefix=OLD

; NEW: OpEntryPoint Kernel %first "first" %__spirv_BuiltInGlobalLinearId %holder %held{{$}}
; NEW: OpEntryPoint Kernel %second "second" %other{{$}}
; OLD: OpEntryPoint Kernel %first "first" %__spirv_BuiltInGlobalLinearId{{$}}
; OLD: OpEntryPoint Kernel %second "second"{{$}}

target triple = "spir64"

@held = addrspace(1) global i32 0
@holder = addrspace(1) global ptr addrspace(1) @held
@other = addrspace(1) global i32 0

declare spir_func i64 @_Z29__spirv_BuiltInGlobalLinearIdv()

define internal spir_func void @helper() {
  %p = load ptr addrspace(1), ptr addrspace(1) @holder
  %id = call spir_func i64 @_Z29__spirv_BuiltInGlobalLinearIdv()
  %next = add nsw i64 %id, 1
  store i64 %next, ptr addrspace(1) %p
  ret void
}

define spir_kernel void @first() {
  call spir_func void @helper()
  ret void
}

define spir_kernel void @second() {
  store i32 1, ptr addrspace(1) @other
  ret void
}
