; The active lanes of each result are those that LLVM's own expansion gives.
; RUN: %agree %s --rows 60

; FOR T = <4 x i32>, <5 x i16>
define $T @arithmetic($T %a, $T %b, $T{i1} %mask, i8 %count) {
  %wide = zext i8 %count to i32
  %n = urem i32 %wide, $N
  %sum = call $T @llvm.vp.add($T %a, $T %b, $T{i1} %mask, i32 %n)
  %low = call $T @llvm.vp.smin($T %sum, $T %b, $T{i1} %mask, i32 %n)
  %r = call $T @llvm.vp.ctlz($T %low, i1 false, $T{i1} %mask, i32 %n)
  %m = call $T @llvm.vp.merge($T{i1} %mask, $T %r, $T zeroinitializer, i32 %n)
  ret $T %m
}
define $T @division($T %a, $T %b, $T{i1} %mask, i8 %count) {
  %wide = zext i8 %count to i32
  %n = urem i32 %wide, $N
  %odd = or $T %b, splat ($S 1)
  %divisor = call $T @llvm.vp.merge($T{i1} %mask, $T %odd, $T zeroinitializer, i32 %n)
  %r = call $T @llvm.vp.udiv($T %a, $T %divisor, $T{i1} %mask, i32 %n)
  %m = call $T @llvm.vp.merge($T{i1} %mask, $T %r, $T zeroinitializer, i32 %n)
  ret $T %m
}
define $T{float} @floats($T %a, $T %b, $T{i1} %mask, i8 %count) {
  %wide = zext i8 %count to i32
  %n = urem i32 %wide, $N
  %x = call $T{float} @llvm.vp.sitofp($T %a, $T{i1} %mask, i32 %n)
  %y = call $T{float} @llvm.vp.fneg($T{float} %x, $T{i1} %mask, i32 %n)
  %less = call $T{i1} @llvm.vp.icmp($T %a, $T %b, metadata !"slt", $T{i1} %mask, i32 %n)
  %r = call $T{float} @llvm.vp.select($T{i1} %less, $T{float} %x, $T{float} %y, i32 %n)
  %m = call $T{float} @llvm.vp.merge($T{i1} %mask, $T{float} %r, $T{float} zeroinitializer, i32 %n)
  ret $T{float} %m
}
define $S @reductions($T %a, $S %start, $T{i1} %mask, i8 %count) {
  %wide = zext i8 %count to i32
  %n = urem i32 %wide, $N
  %product = call $S @llvm.vp.reduce.mul($S %start, $T %a, $T{i1} %mask, i32 %n)
  %r = call $S @llvm.vp.reduce.smax($S %product, $T %a, $T{i1} %mask, i32 %n)
  ret $S %r
}
define $T @memory($T %a, $T %b, $T{i1} %mask, i8 %count) {
  %wide = zext i8 %count to i32
  %n = urem i32 %wide, $N
  %slot = alloca $T
  store $T %a, ptr %slot
  call void @llvm.vp.store($T %b, ptr %slot, $T{i1} %mask, i32 %n)
  %r = call $T @llvm.vp.load(ptr %slot, $T{i1} splat (i1 true), i32 $N)
  ret $T %r
}
