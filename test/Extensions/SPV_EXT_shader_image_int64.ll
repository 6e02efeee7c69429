; RUN: %roundtrip %s --spirv-ext=+SPV_EXT_shader_image_int64 | FileCheck %s
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPIRV --implicit-check-not="OpCapability Shader"
; RUN: %write %s --spirv-ext=+all | FileCheck %s --check-prefix=PLAIN --implicit-check-not=OpExtension
; PLAIN: OpTypeImage %void 2D

target triple = "spir64"

; SPIRV: OpCapability Int64ImageEXT
; SPIRV: OpExtension "SPV_EXT_shader_image_int64"
; CHECK: @f(target("spirv.Image", i64, 1, 0, 0, 0, 0, 0, 0) %image)
define void @f(target("spirv.Image", i64, 1, 0, 0, 0, 0, 0, 0) %image) {
  ret void
}
