; spirv-link keeps each module's copy of a link-once symbol. Other producers write no guard against that.
; RUN: %write %s --spirv-ext=+SPV_KHR_linkonce_odr | grep -v 'count.once\|spirv.link' | spirv-as - -o %t.plain.spv
; RUN: spirv-link --create-library %t.plain.spv %t.plain.spv -o %t.both.spv
; RUN: %read %t.both.spv | FileCheck %s --implicit-check-not=@count.

; CHECK: @count = linkonce_odr
; CHECK: define linkonce_odr spir_func void @reset()
; CHECK: store i32 0, ptr addrspace(1) @count,
; CHECK: define internal spir_func void @reset.
; CHECK: store i32 0, ptr addrspace(1) @count,

target triple = "spir64"

@count = linkonce_odr addrspace(1) global i32 1

define linkonce_odr spir_func void @reset() {
  store i32 0, ptr addrspace(1) @count
  ret void
}
