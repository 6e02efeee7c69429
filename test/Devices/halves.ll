; For a device without halves, they are held as bits and computed with as floats.
; RUN: %agree %s --spirv-device=pocl
; RUN: %agree %s --rows 40 --spirv-device=pocl --device %execute

; FOR T = half, <3 x half>
define $T @arithmetic($T %a, $T %b, $T %c) {
  %sum = fadd $T %a, %b
  %product = fmul $T %sum, %c
  %negated = fneg $T %product
  %r = fsub $T %negated, %a
  ret $T %r
}
define $T @choose($T %a, $T %b) {
  %less = fcmp olt $T %a, %b
  %whole = call $T @llvm.floor($T %b)
  %r = select $T{i1} %less, $T %a, $T %whole
  ret $T %r
}
define $T{double} @widen($T %a) {
  %r = fpext $T %a to $T{double}
  ret $T{double} %r
}
define $T @narrow($T %a, $T %b) {
  %wide = fpext $T %a to $T{float}
  %other = fpext $T %b to $T{float}
  %product = fmul $T{float} %wide, %other
  %r = fptrunc $T{float} %product to $T
  ret $T %r
}
define $T @from.float($T{float} %a) {
  %r = fptrunc $T{float} %a to $T
  ret $T %r
}
define $T @from.double($T{double} %a) {
  %r = fptrunc $T{double} %a to $T
  ret $T %r
}
define $T @from.integer($T{i16} %a) {
  %r = sitofp $T{i16} %a to $T
  ret $T %r
}
