; The user's SpecIds are kept, and the translator takes others.
; RUN: %vulkan %s | FileCheck %s --check-prefix=MODULE
; MODULE: SpecConstantWorkgroupSize %uint_5 %uint_6 %uint_7
; RUN: %execute %t.spv test i64[6] | FileCheck %s --check-prefix=DEFAULT
; RUN: %execute %t.spv test i64[6] --spec-const 0:i32=0 --spec-const 1:i8=-3 --spec-const 2:i64=5000000000 \
; RUN:   --spec-const 3:f32=9 --spec-const 4:i32=11 | FileCheck %s --check-prefix=GIVEN
; DEFAULT: arg0: 1 2 3 4 5 5
; GIVEN: arg0: 0 -3 5000000000 9 11 11
target triple = "spir64"

%pair = type { float, <8 x i32> }

declare i1 @_Z20__spirv_SpecConstantib(i32, i1)
declare i8 @_Z20__spirv_SpecConstantia(i32, i8)
declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare i64 @_Z20__spirv_SpecConstantil(i32, i64)
declare float @_Z20__spirv_SpecConstantif(i32, float)
declare <8 x i32> @_Z29__spirv_SpecConstantCompositeiiiiiiii(i32, i32, i32, i32, i32, i32, i32, i32)
declare void @_Z29__spirv_SpecConstantCompositefDv8_i(ptr sret(%pair), float, <8 x i32>)

define i32 @again() noinline {
  %int = call i32 @_Z20__spirv_SpecConstantii(i32 4, i32 5)
  ret i32 %int
}

define spir_kernel void @test(ptr addrspace(1) %out) {
  %slot = alloca %pair
  %bool = call i1 @_Z20__spirv_SpecConstantib(i32 0, i1 true)
  %byte = call i8 @_Z20__spirv_SpecConstantia(i32 1, i8 2)
  %long = call i64 @_Z20__spirv_SpecConstantil(i32 2, i64 3)
  %float = call float @_Z20__spirv_SpecConstantif(i32 3, float 4.0)
  %int = call i32 @_Z20__spirv_SpecConstantii(i32 4, i32 5)
  %lanes = call <8 x i32> @_Z29__spirv_SpecConstantCompositeiiiiiiii(i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 %int, i32 0)
  call void @_Z29__spirv_SpecConstantCompositefDv8_i(ptr sret(%pair) %slot, float %float, <8 x i32> %lanes)
  %whole = load %pair, ptr %slot
  %first = extractvalue %pair %whole, 0
  %second = extractvalue %pair %whole, 1
  %lane = extractelement <8 x i32> %second, i32 6
  %repeated = call i32 @again()

  %r0 = zext i1 %bool to i64
  %r1 = sext i8 %byte to i64
  %r3 = fptosi float %first to i64
  %r4 = sext i32 %lane to i64
  %r5 = sext i32 %repeated to i64
  %a0 = insertvalue [6 x i64] poison, i64 %r0, 0
  %a1 = insertvalue [6 x i64] %a0, i64 %r1, 1
  %a2 = insertvalue [6 x i64] %a1, i64 %long, 2
  %a3 = insertvalue [6 x i64] %a2, i64 %r3, 3
  %a4 = insertvalue [6 x i64] %a3, i64 %r4, 4
  %a5 = insertvalue [6 x i64] %a4, i64 %r5, 5
  store [6 x i64] %a5, ptr addrspace(1) %out
  ret void
}
