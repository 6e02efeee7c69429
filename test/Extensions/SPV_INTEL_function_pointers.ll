; CONSUMER-FAULT: rusticl: It aborts on an address in an initializer.
; RUN: %write %s --spirv-ext=+SPV_INTEL_function_pointers | FileCheck %s
; RUN: %read %t.spv > %t.ll
; RUN: FileCheck %s --check-prefix=BACK < %t.ll
; RUN: not llvm-spirv %s -o %t.withheld.spv 2>&1 | FileCheck %s --check-prefix=WITHHELD
;
; What was read computes the same, here through the switch that replaces the call.
; RUN: %write %t.ll --spirv-whole-program > /dev/null
; RUN: %execute %t.spv choose i32[]=21 i32=1 | FileCheck %s --check-prefix=RUNS

; CHECK: OpCapability FunctionPointersINTEL
; CHECK: OpDecorate %twice ReferencedIndirectlyINTEL
; CHECK: OpConstantFunctionPointerINTEL {{.*}} %negate
; CHECK: OpConstantFunctionPointerINTEL {{.*}} %twice
; CHECK: OpFunctionPointerCallINTEL %uint

; BACK: @table = {{.*}} [ptr @negate, ptr @twice]
; BACK: call spir_func i32 %
; BACK: "referenced-indirectly"

; WITHHELD: --spirv-ext=+SPV_INTEL_function_pointers
; RUNS: arg0: 42

target triple = "spir64"

@table = internal addrspace(2) constant [2 x ptr] [ptr @negate, ptr @twice]

define internal spir_func i32 @negate(i32 %x) {
  %r = sub i32 0, %x
  ret i32 %r
}

define internal spir_func i32 @twice(i32 %x) "referenced-indirectly" {
  %r = add i32 %x, %x
  ret i32 %r
}

define spir_kernel void @choose(ptr addrspace(1) %data, i32 %which) {
  %slot = getelementptr ptr, ptr addrspace(2) @table, i32 %which
  %f = load ptr, ptr addrspace(2) %slot
  %x = load i32, ptr addrspace(1) %data
  %r = call spir_func i32 %f(i32 %x)
  store i32 %r, ptr addrspace(1) %data
  ret void
}
