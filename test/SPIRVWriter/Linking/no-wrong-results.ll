; spirv-link keeps every definition of a name. It must refuse where the program would notice.
; RUN: split-file %s %t.in && cd %t.in
; RUN: llvm-spirv weak.ll --validate && llvm-spirv strong.ll --validate && llvm-spirv once.ll --validate
; RUN: not spirv-link weak.spv strong.spv 2>&1 | grep 'Too many external references.*"limit"'
; RUN: not spirv-link once.spv once.spv 2>&1 | grep 'Too many external references.*"count"'
; RUN: llvm-spirv once.ll --spirv-ext=+SPV_KHR_linkonce_odr --validate
; RUN: not spirv-link once.spv once.spv 2>&1 | grep 'Too many external references.*"count.once"'

; Drivers merge functions that have one name, so local ones have a second name too.
; RUN: sed 's/@limit/@other/; s/@adjust(i32 8)/@adjust(i32 1)/' weak.ll | llvm-spirv -o other.spv
; RUN: spirv-link strong.spv other.spv -o both.spv && spirv-val both.spv
; RUN: %execute both.spv from_weak i32[1] | grep 'arg0: 2$'
; RUN: %execute both.spv from_strong i32[1] | grep 'arg0: 24$'

;--- weak.ll
target triple = "spir64"
define internal spir_func i32 @adjust(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define weak spir_func i32 @limit() {
  %x = call spir_func i32 @adjust(i32 8)
  ret i32 %x
}
define spir_kernel void @from_weak(ptr addrspace(1) %out) {
  %x = call spir_func i32 @limit()
  store i32 %x, ptr addrspace(1) %out
  ret void
}

;--- strong.ll
target triple = "spir64"
define internal spir_func i32 @adjust(i32 %x) {
  %y = mul i32 %x, 3
  ret i32 %y
}
define spir_func i32 @limit() {
  %x = call spir_func i32 @adjust(i32 8)
  ret i32 %x
}
define spir_kernel void @from_strong(ptr addrspace(1) %out) {
  %x = call spir_func i32 @limit()
  store i32 %x, ptr addrspace(1) %out
  ret void
}

;--- once.ll
target triple = "spir64"
@count = linkonce_odr addrspace(1) global i32 0
