; The rule KeepBuiltinNamesFree. The user's abs adds one, which the builtin does not.
; RUN: split-file %s %t
; RUN: cat %t/kernel.ll %t/own.ll | %write - | FileCheck %s --check-prefix=RENAMED
; RUN: %execute %t.spv test i32[]=-4,0 | FileCheck %s
; CHECK: arg0: 4 -3
; RENAMED: LinkageAttributes "_Z3absi.user" Export

; A library in an OpenCL language may implement the builtins themselves.
; RUN: %write %t/own.ll | grep 'LinkageAttributes "_Z3absi" Export'

; In HIP, a declaration is the user's too, unless only a device can define it.
; RUN: cat %t/own.ll %t/hip.ll | %write - > /dev/null && mv %t.spv %t/own.spv
; RUN: cat %t/kernel.ll %t/import.ll %t/hip.ll | %write - | FileCheck %s --check-prefix=IMPORT
; RUN: spirv-link %t/own.spv %t.spv -o %t/all.spv && spirv-val %t/all.spv
; RUN: %execute %t/all.spv test i32[]=-4,0 | FileCheck %s
; IMPORT-DAG: BuiltIn GlobalInvocationId
; IMPORT-DAG: LinkageAttributes "_Z3absi.user" Import

; Nothing else can define it in a whole program.
; RUN: cat %t/kernel.ll %t/import.ll %t/hip.ll | %write - --spirv-whole-program > /dev/null
; RUN: %execute %t.spv test i32[]=-4,0 | grep 'arg0: 4 4'

;--- kernel.ll
declare spir_func i64 @_Z13get_global_idj(i32)
define spir_kernel void @test(ptr addrspace(1) %data) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %first = getelementptr i32, ptr addrspace(1) %data, i64 %id
  %second = getelementptr i32, ptr addrspace(1) %first, i64 1
  %x = load i32, ptr addrspace(1) %first
  %size = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %next = call spir_func i32 @_Z3absi(i32 %x)
  store i32 %size, ptr addrspace(1) %first
  store i32 %next, ptr addrspace(1) %second
  ret void
}

;--- own.ll
define spir_func i32 @_Z3absi(i32 %x) noinline {
  %next = add i32 %x, 1
  ret i32 %next
}

;--- import.ll
declare spir_func i32 @_Z3absi(i32)

;--- hip.ll
!opencl.ocl.version = !{!0}
!0 = !{i32 0, i32 0}
