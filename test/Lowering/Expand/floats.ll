; Float intrinsics keep their meaning for zeros, subnormals, infinities and NaNs.
; RUN: %agree %s

; FOR T = half, float, double, <5 x float>
define $T @minimum($T %a, $T %b) {
  %r = call $T @llvm.minimum($T %a, $T %b)
  ret $T %r
}
define $T @maximum($T %a, $T %b) {
  %r = call $T @llvm.maximum($T %a, $T %b)
  ret $T %r
}
; SINCE LLVM 20
define $T @minimumnum($T %a, $T %b) {
  %r = call $T @llvm.minimumnum($T %a, $T %b)
  ret $T %r
}
; SINCE LLVM 20
define $T @maximumnum($T %a, $T %b) {
  %r = call $T @llvm.maximumnum($T %a, $T %b)
  ret $T %r
}
define $T @copysign($T %a, $T %b) {
  %r = call $T @llvm.copysign($T %a, $T %b)
  ret $T %r
}
define $T @floor($T %a) {
  %r = call $T @llvm.floor($T %a)
  ret $T %r
}
define $T{i1} @fptosi.sat.i1($T %a) {
  %r = call $T{i1} @llvm.fptosi.sat($T %a)
  ret $T{i1} %r
}
define $T{i7} @fptosi.sat.i7($T %a) {
  %r = call $T{i7} @llvm.fptosi.sat($T %a)
  ret $T{i7} %r
}
define $T{i32} @fptosi.sat.i32($T %a) {
  %r = call $T{i32} @llvm.fptosi.sat($T %a)
  ret $T{i32} %r
}
define $T{i33} @fptosi.sat.i33($T %a) {
  %r = call $T{i33} @llvm.fptosi.sat($T %a)
  ret $T{i33} %r
}
define $T{i128} @fptosi.sat.i128($T %a) {
  %r = call $T{i128} @llvm.fptosi.sat($T %a)
  ret $T{i128} %r
}
define $T{i1} @fptoui.sat.i1($T %a) {
  %r = call $T{i1} @llvm.fptoui.sat($T %a)
  ret $T{i1} %r
}
define $T{i7} @fptoui.sat.i7($T %a) {
  %r = call $T{i7} @llvm.fptoui.sat($T %a)
  ret $T{i7} %r
}
define $T{i32} @fptoui.sat.i32($T %a) {
  %r = call $T{i32} @llvm.fptoui.sat($T %a)
  ret $T{i32} %r
}
define $T{i33} @fptoui.sat.i33($T %a) {
  %r = call $T{i33} @llvm.fptoui.sat($T %a)
  ret $T{i33} %r
}
define $T{i128} @fptoui.sat.i128($T %a) {
  %r = call $T{i128} @llvm.fptoui.sat($T %a)
  ret $T{i128} %r
}

; FOR T = half, float, <2 x double>
define $T{i1} @is.nothing($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 0)
  ret $T{i1} %r
}
define $T{i1} @is.signaling($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 1)
  ret $T{i1} %r
}
define $T{i1} @is.quiet($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 2)
  ret $T{i1} %r
}
define $T{i1} @is.nan($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 3)
  ret $T{i1} %r
}
define $T{i1} @is.infinite($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 516)
  ret $T{i1} %r
}
define $T{i1} @is.finite($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 504)
  ret $T{i1} %r
}
define $T{i1} @is.normal($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 264)
  ret $T{i1} %r
}
define $T{i1} @is.subnormal($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 144)
  ret $T{i1} %r
}
define $T{i1} @is.minus_zero($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 32)
  ret $T{i1} %r
}
define $T{i1} @is.negative($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 60)
  ret $T{i1} %r
}
define $T{i1} @is.positive_or_nan($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 963)
  ret $T{i1} %r
}
define $T{i1} @is.scattered($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 341)
  ret $T{i1} %r
}
define $T{i1} @is.anything($T %a) {
  %r = call $T{i1} @llvm.is.fpclass($T %a, i32 1023)
  ret $T{i1} %r
}

; FOR T = float, double
define $T @canonicalize($T %a) {
  %r = call $T @llvm.canonicalize($T %a)
  ret $T %r
}
define i64 @lround($T %a) {
  %size = call $T @llvm.fabs($T %a)
  %fits = fcmp olt $T %size, 1.0e+9
  %x = select i1 %fits, $T %a, $T -2.5
  %r = call i64 @llvm.lround($T %x)
  ret i64 %r
}
define i64 @llround($T %a) {
  %size = call $T @llvm.fabs($T %a)
  %fits = fcmp olt $T %size, 1.0e+9
  %x = select i1 %fits, $T %a, $T -2.5
  %r = call i64 @llvm.llround($T %x)
  ret i64 %r
}
define i64 @lrint($T %a) {
  %size = call $T @llvm.fabs($T %a)
  %fits = fcmp olt $T %size, 1.0e+9
  %x = select i1 %fits, $T %a, $T -2.5
  %r = call i64 @llvm.lrint($T %x)
  ret i64 %r
}
define i64 @llrint($T %a) {
  %size = call $T @llvm.fabs($T %a)
  %fits = fcmp olt $T %size, 1.0e+9
  %x = select i1 %fits, $T %a, $T -2.5
  %r = call i64 @llvm.llrint($T %x)
  ret i64 %r
}

; FOR T = <1 x float>, <7 x double>
define $T @sqrt($T %a) {
  %r = call $T @llvm.sqrt($T %a)
  ret $T %r
}
define $T @fma($T %a, $T %b, $T %c) {
  %r = call $T @llvm.fma($T %a, $T %b, $T %c)
  ret $T %r
}
