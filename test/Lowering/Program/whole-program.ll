; What no kernel reaches is dropped before it can be refused. What the host can name stays.
; RUN: %write %s --spirv-whole-program 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=warning --implicit-check-not=unreached --implicit-check-not='"helper" Export'
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | grep 'SPIR-V has no type like x86_fp80'
; CHECK: "set.by.host" Export
target triple = "spir64"

@set.by.host = linkonce_odr addrspace(1) externally_initialized global i32 0
@unreached.table = addrspace(1) global ptr @unreached

define spir_func x86_fp80 @unreached() {
  store ptr null, ptr addrspace(1) @unreached.table
  ret x86_fp80 zeroinitializer
}

define spir_func void @helper() {
  ret void
}

define spir_kernel void @start() {
  call spir_func void @helper()
  ret void
}
