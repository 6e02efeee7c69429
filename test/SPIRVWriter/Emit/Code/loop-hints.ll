; RUN: %write %s --spirv-max-version=1.6 | FileCheck %s --check-prefixes=CHECK,NEW
; RUN: %write %s --spirv-max-version=1.3 | FileCheck %s --check-prefixes=CHECK,OLD

target triple = "spir64"

; The hint moves from the latch to the header. A count needs SPIR-V 1.4.
; CHECK-LABEL: %counted = OpFunction
; NEW: %head = OpLabel
; NEW-NEXT: OpLoopMerge %done %latch PartialCount 4
; NEW-NEXT: OpBranchConditional
; OLD-NOT: OpLoopMerge
define spir_func void @counted(i1 %c) {
  br label %head
head:
  br i1 %c, label %latch, label %done
latch:
  br label %head, !llvm.loop !0
done:
  ret void
}

; A loop without an exit gets a merge block that nothing reaches.
; CHECK-LABEL: %endless = OpFunction
; CHECK: OpLoopMerge [[MERGE:%.+]] %spin DontUnroll
; CHECK: [[MERGE]] = OpLabel
; CHECK-NEXT: OpUnreachable
define spir_func void @endless() {
  br label %spin
spin:
  br label %spin, !llvm.loop !2
}

; Two loops cannot share their merge block.
; CHECK-LABEL: %nested = OpFunction
; CHECK: OpLoopMerge %{{[0-9]+}} %again DontUnroll
; CHECK: OpLoopMerge %out %inner Unroll
define spir_func void @nested(i1 %c, i1 %d) {
  br label %outer
outer:
  br label %inner
inner:
  br i1 %c, label %inner, label %out, !llvm.loop !4
out:
  br i1 %d, label %again, label %stuck
again:
  br label %outer, !llvm.loop !6
stuck:
  br label %outer
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.unroll.enable"}
!6 = distinct !{!6, !3}
