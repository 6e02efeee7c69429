; Checked and saturating arithmetic, on types with and without an instruction.
; RUN: %agree %s

; FOR T = i1, i7, i8, i33, i64, i128, <2 x i24>, <5 x i16>
define $T @abs($T %a) {
  %r = call $T @llvm.abs($T %a, i1 false)
  ret $T %r
}
define $T @smin($T %a, $T %b) {
  %r = call $T @llvm.smin($T %a, $T %b)
  ret $T %r
}
define $T @smax($T %a, $T %b) {
  %r = call $T @llvm.smax($T %a, $T %b)
  ret $T %r
}
define $T @umin($T %a, $T %b) {
  %r = call $T @llvm.umin($T %a, $T %b)
  ret $T %r
}
define $T @umax($T %a, $T %b) {
  %r = call $T @llvm.umax($T %a, $T %b)
  ret $T %r
}
define $T @sadd.sat($T %a, $T %b) {
  %r = call $T @llvm.sadd.sat($T %a, $T %b)
  ret $T %r
}
define $T @uadd.sat($T %a, $T %b) {
  %r = call $T @llvm.uadd.sat($T %a, $T %b)
  ret $T %r
}
define $T @ssub.sat($T %a, $T %b) {
  %r = call $T @llvm.ssub.sat($T %a, $T %b)
  ret $T %r
}
define $T @usub.sat($T %a, $T %b) {
  %r = call $T @llvm.usub.sat($T %a, $T %b)
  ret $T %r
}
define {$T, $T{i1}} @sadd.with.overflow($T %a, $T %b) {
  %r = call {$T, $T{i1}} @llvm.sadd.with.overflow($T %a, $T %b)
  ret {$T, $T{i1}} %r
}
define {$T, $T{i1}} @uadd.with.overflow($T %a, $T %b) {
  %r = call {$T, $T{i1}} @llvm.uadd.with.overflow($T %a, $T %b)
  ret {$T, $T{i1}} %r
}
define {$T, $T{i1}} @ssub.with.overflow($T %a, $T %b) {
  %r = call {$T, $T{i1}} @llvm.ssub.with.overflow($T %a, $T %b)
  ret {$T, $T{i1}} %r
}
define {$T, $T{i1}} @usub.with.overflow($T %a, $T %b) {
  %r = call {$T, $T{i1}} @llvm.usub.with.overflow($T %a, $T %b)
  ret {$T, $T{i1}} %r
}
define {$T, $T{i1}} @smul.with.overflow($T %a, $T %b) {
  %r = call {$T, $T{i1}} @llvm.smul.with.overflow($T %a, $T %b)
  ret {$T, $T{i1}} %r
}
define {$T, $T{i1}} @umul.with.overflow($T %a, $T %b) {
  %r = call {$T, $T{i1}} @llvm.umul.with.overflow($T %a, $T %b)
  ret {$T, $T{i1}} %r
}
define $T{i8} @scmp($T %a, $T %b) {
  %r = call $T{i8} @llvm.scmp($T %a, $T %b)
  ret $T{i8} %r
}
define $T{i8} @ucmp($T %a, $T %b) {
  %r = call $T{i8} @llvm.ucmp($T %a, $T %b)
  ret $T{i8} %r
}

; FOR T = <1 x i64>, <2 x i64>, <5 x i64>
define {$T, $T{i1}} @smul.with.overflow($T %a, $T %b) {
  %r = call {$T, $T{i1}} @llvm.smul.with.overflow($T %a, $T %b)
  ret {$T, $T{i1}} %r
}
define {$T, $T{i1}} @umul.with.overflow($T %a, $T %b) {
  %r = call {$T, $T{i1}} @llvm.umul.with.overflow($T %a, $T %b)
  ret {$T, $T{i1}} %r
}

; FOR T = i8, i33, i64
define $T @sshl.sat($T %a, $T %b) {
  %count = and $T %b, 7
  %r = call $T @llvm.sshl.sat($T %a, $T %count)
  ret $T %r
}
define $T @ushl.sat($T %a, $T %b) {
  %count = and $T %b, 7
  %r = call $T @llvm.ushl.sat($T %a, $T %count)
  ret $T %r
}

; FOR T = i8, i32
define $T @smul.fix($T %a, $T %b) {
  %r = call $T @llvm.smul.fix($T %a, $T %b, i32 3)
  ret $T %r
}
define $T @umul.fix($T %a, $T %b) {
  %r = call $T @llvm.umul.fix($T %a, $T %b, i32 3)
  ret $T %r
}
define $T @smul.fix.sat($T %a, $T %b) {
  %r = call $T @llvm.smul.fix.sat($T %a, $T %b, i32 3)
  ret $T %r
}
define $T @umul.fix.sat($T %a, $T %b) {
  %r = call $T @llvm.umul.fix.sat($T %a, $T %b, i32 3)
  ret $T %r
}
define $T @sdiv.fix($T %a, $T %b) {
  %divisor = call $T @llvm.smax($T %b, $T 8)
  %r = call $T @llvm.sdiv.fix($T %a, $T %divisor, i32 3)
  ret $T %r
}
define $T @udiv.fix($T %a, $T %b) {
  %divisor = call $T @llvm.umax($T %b, $T 8)
  %r = call $T @llvm.udiv.fix($T %a, $T %divisor, i32 3)
  ret $T %r
}
define $T @sdiv.fix.sat($T %a, $T %b) {
  %divisor = or $T %b, 2
  %r = call $T @llvm.sdiv.fix.sat($T %a, $T %divisor, i32 3)
  ret $T %r
}
define $T @udiv.fix.sat($T %a, $T %b) {
  %divisor = or $T %b, 2
  %r = call $T @llvm.udiv.fix.sat($T %a, $T %divisor, i32 3)
  ret $T %r
}
