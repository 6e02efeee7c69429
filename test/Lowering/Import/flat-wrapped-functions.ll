; A constant that wraps a function is made generic as a whole. SPIR-V has none of them.
; DEFINE: %{flat} = llvm-spirv %s --spirv-default-address-space=generic --spirv-ext=+SPV_INTEL_function_pointers
; RUN: %{flat} -s -o - | opt -S | FileCheck %s
; RUN: not %{flat} -o %t.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; CHECK: @unchecked = {{.*}} addrspacecast (ptr no_cfi @f to ptr addrspace(4))
; CHECK: @local = {{.*}} addrspacecast (ptr dso_local_equivalent @f to ptr addrspace(4))
; CHECK: @label = {{.*}} addrspacecast (ptr blockaddress(@f, %next) to ptr addrspace(4))
; REFUSED: error: {{.*}}no_cfi

target triple = "spir64"

@unchecked = addrspace(1) global ptr no_cfi @f
@local = addrspace(1) global ptr dso_local_equivalent @f
@label = addrspace(1) global ptr blockaddress(@f, %next)

define spir_func void @f() {
  br label %next
next:
  ret void
}
