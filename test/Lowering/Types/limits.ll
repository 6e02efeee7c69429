; RUN: split-file %s %t
; RUN: not llvm-spirv %t/absurd.ll -o %t.spv 2>&1 | FileCheck %s
; CHECK: error: {{.*}}i8192 is too large to split into SPIR-V's types: the limits are 4096 bits for an integer and 4096 scalars for a value
; CHECK: error: {{.*}}<8000 x float> is too large
; CHECK: error: {{.*}}[1000000000 x i24] is too large

; RUN: not llvm-spirv %t/address.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=ADDRESS
; ADDRESS: error: {{.*}}the initializer holds an address in an integer of a width that SPIR-V lacks

; What is at a limit translates, and an object in memory may be of any size.
; RUN: %write %t/largest.ll > /dev/null

;--- absurd.ll
target triple = "spir64-unknown-unknown"

@huge = addrspace(1) global i8192 1

define spir_func void @vector(ptr %p) {
  store <8000 x float> zeroinitializer, ptr %p, align 4
  ret void
}

define spir_func void @array(ptr %p) {
  store [1000000000 x i24] zeroinitializer, ptr %p
  ret void
}

;--- address.ll
target triple = "spir64-unknown-unknown"

@byte = addrspace(1) global i8 0
@address = addrspace(1) global i48 ptrtoint (ptr addrspace(1) @byte to i48)

;--- largest.ll
target triple = "spir64-unknown-unknown"

@table = addrspace(1) global [1000000 x i24] zeroinitializer

define spir_func void @f(ptr %p) {
  %x = load i4096, ptr %p
  %sum = add i4096 %x, %x
  store i4096 %sum, ptr %p
  store <4096 x float> zeroinitializer, ptr %p, align 4
  ret void
}
