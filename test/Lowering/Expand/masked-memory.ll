; Only active lanes touch memory.
; RUN: %agree %s

; FOR T = <4 x i32>, <5 x i8>, <2 x double>
define $T @load($T %a, $T %b, $T{i1} %mask) {
  %memory = alloca $T
  store $T %a, ptr %memory
  %r = call $T @llvm.masked.load(ptr %memory, i32 1, $T{i1} %mask, $T %b)
  ret $T %r
}
define $T @store($T %a, $T %b, $T{i1} %mask) {
  %memory = alloca $T
  store $T %a, ptr %memory
  call void @llvm.masked.store($T %b, ptr %memory, i32 1, $T{i1} %mask)
  %r = load $T, ptr %memory
  ret $T %r
}
define $T @expandload($T %a, $T %b, $T{i1} %mask) {
  %memory = alloca $T
  store $T %a, ptr %memory
  %r = call $T @llvm.masked.expandload(ptr %memory, $T{i1} %mask, $T %b)
  ret $T %r
}
define $T @compressstore($T %a, $T %b, $T{i1} %mask) {
  %memory = alloca $T
  store $T %a, ptr %memory
  call void @llvm.masked.compressstore($T %b, ptr %memory, $T{i1} %mask)
  %r = load $T, ptr %memory
  ret $T %r
}
; SINCE LLVM 20
define $T @scatter($T %a, $T %b, $T{i1} %mask) {
  %memory = alloca $T
  store $T %a, ptr %memory
  %steps = call $T{i32} @llvm.stepvector()
  %backwards = call $T{i32} @llvm.vector.reverse($T{i32} %steps)
  %lanes = getelementptr $S, ptr %memory, $T{i32} %backwards
  call void @llvm.masked.scatter($T %b, $T{ptr} %lanes, i32 1, $T{i1} %mask)
  %r = load $T, ptr %memory
  ret $T %r
}
; SINCE LLVM 20
define $T @gather.beside.null($T %a, $T %b, $T{i1} %mask) {
  %memory = alloca $T
  store $T %a, ptr %memory
  %steps = call $T{i32} @llvm.stepvector()
  %backwards = call $T{i32} @llvm.vector.reverse($T{i32} %steps)
  %lanes = getelementptr $S, ptr %memory, $T{i32} %backwards
  %some = select $T{i1} %mask, $T{ptr} %lanes, $T{ptr} zeroinitializer
  %r = call $T @llvm.masked.gather($T{ptr} %some, i32 1, $T{i1} %mask, $T %b)
  ret $T %r
}
define $T @all.active($T %a, $T %b, $T{i1} %mask) {
  %memory = alloca $T
  store $T %a, ptr %memory
  %r = call $T @llvm.masked.load(ptr %memory, i32 1, $T{i1} splat (i1 true), $T %b)
  ret $T %r
}
