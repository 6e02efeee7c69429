; RUN: %write %s --spirv-ext=+SPV_INTEL_maximum_registers | FileCheck %s
; RUN: %read %t.spv | FileCheck %s --check-prefix=BACK
; RUN: %write %s --spirv-max-version=1.4 | FileCheck %s --check-prefix=WITHHELD --implicit-check-not=OpExtension --implicit-check-not=OpExecutionMode
; RUN: %roundtrip %s --spirv-ext=+all | %write - --spirv-ext=+all | FileCheck %s

; CHECK: OpExecutionMode %k MaximumRegistersINTEL 2
; CHECK: OpExecutionMode %named NamedMaximumRegistersINTEL AutoINTEL
; CHECK: OpExecutionModeId %constant MaximumRegistersIdINTEL %uint_128

; BACK: !{ptr @k, i32 6461, i32 2}
; BACK: !{ptr @named, i32 6463, !"AutoINTEL"}
; BACK: !{ptr @constant, i32 6462, [[COUNT:![0-9]+]]}
; BACK: [[COUNT]] = !{i32 128}

; WITHHELD: OpDecorate %k UserSemantic "num-thread-per-eu 4"

target triple = "spir64"

define spir_kernel void @k() !RegisterAllocMode !{i32 2} {
  ret void
}

define spir_kernel void @named() !RegisterAllocMode !{!"AutoINTEL"} {
  ret void
}

define spir_kernel void @constant() !RegisterAllocMode !{!{i32 128}} {
  ret void
}
