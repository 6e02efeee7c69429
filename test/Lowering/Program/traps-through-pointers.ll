; A trap stops a caller that came through a pointer.
; RUN: %write %s --spirv-whole-program > /dev/null
; RUN: %execute %t.spv apply i32[4] --global 4 | FileCheck %s
; CHECK: arg0: 0 2 0 6

; PoCL lacks the extension, so what is read back runs as a whole program.
; RUN: %roundtrip %s --spirv-ext=+SPV_INTEL_function_pointers > %t.ll
; RUN: FileCheck %s --check-prefix=POINTERS --implicit-check-not=llvm.trap < %t.ll
; RUN: %write %t.ll --spirv-whole-program > /dev/null
; RUN: %execute %t.spv apply i32[4] --global 4 | FileCheck %s
; POINTERS: @table = internal

target triple = "spir64"

@table = addrspace(1) constant [2 x ptr] [ptr @checked, ptr @twice]

define spir_func i32 @checked(i32 %value) {
  %isBad = icmp eq i32 %value, 2
  br i1 %isBad, label %bad, label %good
bad:
  call void @llvm.trap()
  unreachable
good:
  ret i32 -1
}

define spir_func i32 @twice(i32 %value) {
  %less = sub i32 %value, 1
  %result = add i32 %less, %value
  ret i32 %result
}

define spir_kernel void @apply(ptr addrspace(1) %out) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %index = and i64 %id, 1
  %slot = getelementptr ptr, ptr addrspace(1) @table, i64 %index
  %target = load ptr, ptr addrspace(1) %slot
  %value = trunc i64 %id to i32
  %result = call spir_func i32 %target(i32 %value)
  %more = add i32 %result, 1
  %place = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %more, ptr addrspace(1) %place
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
