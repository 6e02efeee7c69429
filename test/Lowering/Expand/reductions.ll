; Reductions take the lanes in order.
; RUN: %agree %s

; FOR T = <1 x i32>, <3 x i8>, <4 x i1>, <7 x i64>, <4 x i24>
define $S @add($T %a) {
  %r = call $S @llvm.vector.reduce.add($T %a)
  ret $S %r
}
define $S @mul($T %a) {
  %r = call $S @llvm.vector.reduce.mul($T %a)
  ret $S %r
}
define $S @and($T %a) {
  %r = call $S @llvm.vector.reduce.and($T %a)
  ret $S %r
}
define $S @or($T %a) {
  %r = call $S @llvm.vector.reduce.or($T %a)
  ret $S %r
}
define $S @xor($T %a) {
  %r = call $S @llvm.vector.reduce.xor($T %a)
  ret $S %r
}
define $S @smin($T %a) {
  %r = call $S @llvm.vector.reduce.smin($T %a)
  ret $S %r
}
define $S @smax($T %a) {
  %r = call $S @llvm.vector.reduce.smax($T %a)
  ret $S %r
}
define $S @umin($T %a) {
  %r = call $S @llvm.vector.reduce.umin($T %a)
  ret $S %r
}
define $S @umax($T %a) {
  %r = call $S @llvm.vector.reduce.umax($T %a)
  ret $S %r
}

; FOR T = <3 x float>, <5 x double>
define $S @fadd($S %a, $T %b) {
  %r = call $S @llvm.vector.reduce.fadd($S %a, $T %b)
  ret $S %r
}
define $S @fmul($S %a, $T %b) {
  %r = call $S @llvm.vector.reduce.fmul($S %a, $T %b)
  ret $S %r
}
define $S @fminimum($T %a) {
  %r = call $S @llvm.vector.reduce.fminimum($T %a)
  ret $S %r
}
define $S @fmaximum($T %a) {
  %r = call $S @llvm.vector.reduce.fmaximum($T %a)
  ret $S %r
}
define $S @fmin($T %a) {
  %quiet = fadd $T %a, zeroinitializer
  %r = call $S @llvm.vector.reduce.fmin($T %quiet)
  ret $S %r
}
define $S @fmax($T %a) {
  %quiet = fadd $T %a, zeroinitializer
  %r = call $S @llvm.vector.reduce.fmax($T %quiet)
  ret $S %r
}
