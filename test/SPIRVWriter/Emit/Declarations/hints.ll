; A hint raises the version only where the user names one. It stays where the module is new enough anyway.
; RUN: split-file %s %t
; RUN: %write %t/hints.ll | FileCheck %s --check-prefix=NONE --implicit-check-not="{{Wrap|FPFastMathMode|PartialCount}}"
; RUN: %write %t/hints.ll --spirv-max-version=1.4 | FileCheck %s --check-prefixes=WRAP,LOOP --implicit-check-not=FPFastMathMode
; RUN: cat %t/hints.ll %t/image.ll | %write - | FileCheck %s --check-prefix=WRAP
; RUN: opt -mtriple=spirv64v1.6 %t/hints.ll | %write - | FileCheck %s --check-prefix=BUILTIN
; NONE: Version: 1.0
; WRAP: Version: 1.4
; WRAP: OpDecorate %next NoSignedWrap
; LOOP: PartialCount 2
; BUILTIN-DAG: OpDecorate %root FPFastMathMode NotNaN
; BUILTIN-DAG: OpDecorate %negated FPFastMathMode NSZ

;--- hints.ll
define spir_func { float } @roots(float %x, i32 %n, { float } %otherwise) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  %root = call nnan float @llvm.sqrt.f32(float %x)
  %negated = fneg nsz float %root
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  %wrapped = insertvalue { float } poison, float %negated, 0
  %any = icmp ne i32 %n, 0
  %result = select i1 %any, { float } %wrapped, { float } %otherwise
  ret { float } %result
}
!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 2}}

;--- image.ll
declare spir_func <4 x i32> @_Z12read_imageui14ocl_image1d_roi(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0), i32)
define spir_func <4 x i32> @texel(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0) %image) {
  %texel = call spir_func <4 x i32> @_Z12read_imageui14ocl_image1d_roi(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0) %image, i32 0)
  ret <4 x i32> %texel
}
