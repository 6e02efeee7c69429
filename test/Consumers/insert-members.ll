; The rule InsertMembers: no composite of run-time values is constructed whole.
; RUN: %write %s | FileCheck %s --implicit-check-not=OpCompositeConstruct
; RUN: %execute %t.spv test f32[]=1,2,3,4 i32[]=5,0,0,0 i32=3 | FileCheck %s --check-prefix=RESULT

; CHECK: OpVectorShuffle %v2bool
; RESULT: arg0: 1 8 0.75 4
; RESULT: arg1: 3 1 2 0

target triple = "spir64"

declare spir_func <2 x float> @_Z26__spirv_CompositeConstructff(float, float)

define spir_func <2 x float> @both(float %x, float %y) {
  %pair = call spir_func <2 x float> @_Z26__spirv_CompositeConstructff(float %x, float %y)
  ret <2 x float> %pair
}

define spir_kernel void @test(ptr addrspace(1) %floats, ptr addrspace(1) %ints, i32 %n) {
  %pair = load <2 x float>, ptr addrspace(1) %floats
  %cubes = call <2 x float> @llvm.powi.v2f32.i32(<2 x float> %pair, i32 %n)
  %odd = trunc i32 %n to i1
  %chosen = select i1 %odd, <2 x float> %cubes, <2 x float> %pair
  store <2 x float> %chosen, ptr addrspace(1) %floats

  %outcome = cmpxchg ptr addrspace(1) %ints, i32 5, i32 %n monotonic monotonic
  %swapped = extractvalue { i32, i1 } %outcome, 1
  %flag = zext i1 %swapped to i32
  %flag.at = getelementptr i32, ptr addrspace(1) %ints, i64 1
  store i32 %flag, ptr addrspace(1) %flag.at

  %third.at = getelementptr float, ptr addrspace(1) %floats, i64 2
  %third = load float, ptr addrspace(1) %third.at
  %parts = call { float, i32 } @llvm.frexp.f32.i32(float %third)
  %fraction = extractvalue { float, i32 } %parts, 0
  %exponent = extractvalue { float, i32 } %parts, 1
  store float %fraction, ptr addrspace(1) %third.at
  %exponent.at = getelementptr i32, ptr addrspace(1) %ints, i64 2
  store i32 %exponent, ptr addrspace(1) %exponent.at
  ret void
}
