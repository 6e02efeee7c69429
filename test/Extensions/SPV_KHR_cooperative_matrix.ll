; RUN: %write %s --spirv-ext=+SPV_KHR_cooperative_matrix | FileCheck %s
; RUN: %read %t.spv > %t.ll
; RUN: FileCheck %s --check-prefix=READ < %t.ll
; RUN: %write %t.ll --spirv-ext=+SPV_KHR_cooperative_matrix | FileCheck %s
; RUN: %write %s | not grep Matrix

; CHECK: OpCapability CooperativeMatrixKHR
; CHECK: OpExtension "SPV_KHR_cooperative_matrix"

target triple = "spir64"

%A = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0)
%B = type target("spirv.CooperativeMatrixKHR", half, 3, 16, 8, 1)
%Floats = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)
%Ints = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)

; CHECK: %a = OpCooperativeMatrixLoadKHR %{{.+}} %{{.+}} %uint_0 %uint_16 Aligned 64
; CHECK: %b = OpCooperativeMatrixLoadKHR %{{.+}} %{{.+}} %uint_1 %uint_8
; CHECK: %zero = OpCompositeConstruct %{{.+}} %float_0
; CHECK: %sum = OpCooperativeMatrixMulAddKHR %{{.+}} %a %b %zero
; CHECK: OpCooperativeMatrixStoreKHR %{{.+}} %sum %uint_0 %uint_8
; CHECK: %length = OpCooperativeMatrixLengthKHR %uint
; READ: %a = call {{.*}}__spirv_CooperativeMatrixLoadKHR_RPU3AS143__spirv_CooperativeMatrixKHR__half_3_8_16_0{{.*}}, i32 2, i32 64)
; READ: %sum = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z34__spirv_CooperativeMatrixMulAddKHR
define spir_func i32 @product(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %a = call spir_func %A @__spirv_CooperativeMatrixLoadKHR.a(ptr addrspace(1) %in, i32 0, i32 16, i32 2, i32 64)
  %b = call spir_func %B @__spirv_CooperativeMatrixLoadKHR.b(ptr addrspace(1) %in, i32 1, i32 8)
  %zero = call spir_func %Floats @__spirv_CompositeConstruct(float 0.0)
  %sum = call spir_func %Floats @__spirv_CooperativeMatrixMulAddKHR(%A %a, %B %b, %Floats %zero)
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %out, %Floats %sum, i32 0, i32 8)
  %length = call spir_func i32 @__spirv_CooperativeMatrixLengthKHR(%Floats %sum)
  ret i32 %length
}

; CHECK: %fneg = OpFNegate %{{.+}} %m
; CHECK: %fadd = OpFAdd %{{.+}} %fneg %m
; CHECK: %fsub = OpFSub %{{.+}} %fadd %m
; CHECK: %fmul = OpFMul %{{.+}} %fsub %m
; CHECK: %fdiv = OpFDiv %{{.+}} %fmul %m
; CHECK: %scaled = OpMatrixTimesScalar %{{.+}} %fdiv %factor
; CHECK: %whole = OpConvertFToS %{{.+}} %scaled
; READ: %fadd = call {{.*}} @_Z12__spirv_FAdd
; READ: %scaled = call {{.*}} @_Z25__spirv_MatrixTimesScalar
; READ: %whole = call {{.*}}__spirv_ConvertFToS
define spir_func %Ints @floats(%Floats %m, float %factor) {
  %fneg = call spir_func %Floats @__spirv_FNegate(%Floats %m)
  %fadd = call spir_func %Floats @__spirv_FAdd(%Floats %fneg, %Floats %m)
  %fsub = call spir_func %Floats @__spirv_FSub(%Floats %fadd, %Floats %m)
  %fmul = call spir_func %Floats @__spirv_FMul(%Floats %fsub, %Floats %m)
  %fdiv = call spir_func %Floats @__spirv_FDiv(%Floats %fmul, %Floats %m)
  %scaled = call spir_func %Floats @__spirv_MatrixTimesScalar(%Floats %fdiv, float %factor)
  %whole = call spir_func %Ints @__spirv_ConvertFToS(%Floats %scaled)
  ret %Ints %whole
}

; CHECK: %neg = OpSNegate %{{.+}} %n
; CHECK: %add = OpIAdd %{{.+}} %neg %n
; CHECK: %sub = OpISub %{{.+}} %add %n
; CHECK: %mul = OpIMul %{{.+}} %sub %n
; CHECK: %sdiv = OpSDiv %{{.+}} %mul %n
; CHECK: %udiv = OpUDiv %{{.+}} %sdiv %n
; CHECK: %changed = OpCompositeInsert %{{.+}} %uint_7 %udiv 1
; CHECK: %element = OpCompositeExtract %uint %changed 2
; READ: %sdiv = call {{.*}} @_Z12__spirv_SDiv
; READ: %udiv = call {{.*}} @_Z12__spirv_UDiv
define spir_func i32 @integers(%Ints %n) {
  %neg = call spir_func %Ints @__spirv_SNegate(%Ints %n)
  %add = call spir_func %Ints @__spirv_IAdd(%Ints %neg, %Ints %n)
  %sub = call spir_func %Ints @__spirv_ISub(%Ints %add, %Ints %n)
  %mul = call spir_func %Ints @__spirv_IMul(%Ints %sub, %Ints %n)
  %sdiv = call spir_func %Ints @__spirv_SDiv(%Ints %mul, %Ints %n)
  %udiv = call spir_func %Ints @__spirv_UDiv(%Ints %sdiv, %Ints %n)
  %changed = call spir_func %Ints @__spirv_CompositeInsert(i32 7, %Ints %udiv, i32 1)
  %element = call spir_func i32 @__spirv_CompositeExtract(%Ints %changed, i32 2)
  ret i32 %element
}

; CHECK: %address = OpAccessChain %_ptr_Function_float %{{.+}} %uint_3
; READ: %address = call spir_func ptr @_Z19__spirv_AccessChain
define spir_func void @addressed() {
  %slot = alloca %Floats
  %address = call spir_func ptr @__spirv_AccessChain(ptr %slot, i32 3)
  store float 1.0, ptr %address
  ret void
}

declare spir_func %A @__spirv_CooperativeMatrixLoadKHR.a(ptr addrspace(1), i32, i32, i32, i32)
declare spir_func %B @__spirv_CooperativeMatrixLoadKHR.b(ptr addrspace(1), i32, i32)
declare spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), %Floats, i32, i32)
declare spir_func %Floats @__spirv_CooperativeMatrixMulAddKHR(%A, %B, %Floats)
declare spir_func i32 @__spirv_CooperativeMatrixLengthKHR(%Floats)
declare spir_func %Floats @__spirv_CompositeConstruct(float)
declare spir_func %Floats @__spirv_FNegate(%Floats)
declare spir_func %Floats @__spirv_FAdd(%Floats, %Floats)
declare spir_func %Floats @__spirv_FSub(%Floats, %Floats)
declare spir_func %Floats @__spirv_FMul(%Floats, %Floats)
declare spir_func %Floats @__spirv_FDiv(%Floats, %Floats)
declare spir_func %Floats @__spirv_MatrixTimesScalar(%Floats, float)
declare spir_func %Ints @__spirv_ConvertFToS(%Floats)
declare spir_func %Ints @__spirv_SNegate(%Ints)
declare spir_func %Ints @__spirv_IAdd(%Ints, %Ints)
declare spir_func %Ints @__spirv_ISub(%Ints, %Ints)
declare spir_func %Ints @__spirv_IMul(%Ints, %Ints)
declare spir_func %Ints @__spirv_SDiv(%Ints, %Ints)
declare spir_func %Ints @__spirv_UDiv(%Ints, %Ints)
declare spir_func %Ints @__spirv_CompositeInsert(i32, %Ints, i32)
declare spir_func i32 @__spirv_CompositeExtract(%Ints, i32)
declare spir_func ptr @__spirv_AccessChain(ptr, i32)
