; Counts, reversals and funnel shifts.
; RUN: %agree %s
; RUN: %agree %s --spirv-ext-inst=OpenCL.std

; FOR T = i1, i7, i8, i33, i64, i65, i128, <2 x i24>, <5 x i16>
define $T @ctpop($T %a) {
  %r = call $T @llvm.ctpop($T %a)
  ret $T %r
}
define $T @ctlz($T %a) {
  %r = call $T @llvm.ctlz($T %a, i1 false)
  ret $T %r
}
define $T @cttz($T %a) {
  %r = call $T @llvm.cttz($T %a, i1 false)
  ret $T %r
}
define $T @bitreverse($T %a) {
  %r = call $T @llvm.bitreverse($T %a)
  ret $T %r
}
define $T @fshl($T %a, $T %b, $T %c) {
  %r = call $T @llvm.fshl($T %a, $T %b, $T %c)
  ret $T %r
}
define $T @fshr($T %a, $T %b, $T %c) {
  %r = call $T @llvm.fshr($T %a, $T %b, $T %c)
  ret $T %r
}

; FOR T = i16, i48, i64, i128, <3 x i32>
define $T @bswap($T %a) {
  %r = call $T @llvm.bswap($T %a)
  ret $T %r
}

; FOR T = i8, i24, i64
define $T @fshl.whole($T %a, $T %b) {
  %r = call $T @llvm.fshl($T %a, $T %b, $T 72)
  ret $T %r
}
define $T @fshl.constant($T %a, $T %b) {
  %r = call $T @llvm.fshl($T %a, $T %b, $T 29)
  ret $T %r
}
define $T @fshr.whole($T %a, $T %b) {
  %r = call $T @llvm.fshr($T %a, $T %b, $T 72)
  ret $T %r
}
define $T @fshr.constant($T %a, $T %b) {
  %r = call $T @llvm.fshr($T %a, $T %b, $T 29)
  ret $T %r
}
define $T @fshl.rotation($T %a, $T %b) {
  %r = call $T @llvm.fshl($T %a, $T %a, $T %b)
  ret $T %r
}
define $T @fshr.rotation($T %a, $T %b) {
  %r = call $T @llvm.fshr($T %a, $T %a, $T %b)
  ret $T %r
}
