; Intrinsics that move lanes about.
; RUN: %agree %s

define <5 x i16> @vector.reverse(<5 x i16> %a) {
  %r = call <5 x i16> @llvm.vector.reverse(<5 x i16> %a)
  ret <5 x i16> %r
}
define <4 x i16> @vector.splice.left(<4 x i16> %a, <4 x i16> %b) {
  %r = call <4 x i16> @llvm.vector.splice.left(<4 x i16> %a, <4 x i16> %b, i32 1)
  ret <4 x i16> %r
}
; SINCE LLVM 22
define <4 x i16> @vector.splice.right(<4 x i16> %a, <4 x i16> %b) {
  %r = call <4 x i16> @llvm.vector.splice.right(<4 x i16> %a, <4 x i16> %b, i32 1)
  ret <4 x i16> %r
}
define <2 x i16> @vector.extract(<8 x i16> %a) {
  %r = call <2 x i16> @llvm.vector.extract(<8 x i16> %a, i64 4)
  ret <2 x i16> %r
}
define <8 x i16> @vector.insert(<8 x i16> %a, <2 x i16> %b) {
  %r = call <8 x i16> @llvm.vector.insert(<8 x i16> %a, <2 x i16> %b, i64 2)
  ret <8 x i16> %r
}
define <8 x i16> @vector.interleave2(<4 x i16> %a, <4 x i16> %b) {
  %r = call <8 x i16> @llvm.vector.interleave2(<4 x i16> %a, <4 x i16> %b)
  ret <8 x i16> %r
}
define {<4 x i16>, <4 x i16>} @vector.deinterleave2(<8 x i16> %a) {
  %r = call {<4 x i16>, <4 x i16>} @llvm.vector.deinterleave2(<8 x i16> %a)
  ret {<4 x i16>, <4 x i16>} %r
}
; SINCE LLVM 20
define <4 x i16> @stepvector() {
  %r = call <4 x i16> @llvm.stepvector()
  ret <4 x i16> %r
}
define <4 x i1> @get.active.lane.mask(i32 %a, i32 %b) {
  %r = call <4 x i1> @llvm.get.active.lane.mask(i32 %a, i32 %b)
  ret <4 x i1> %r
}
define i32 @experimental.cttz.elts(<4 x i1> %a) {
  %r = call i32 @llvm.experimental.cttz.elts(<4 x i1> %a, i1 false)
  ret i32 %r
}
define <4 x i16> @experimental.vector.compress(<4 x i16> %a, <4 x i1> %b, <4 x i16> %c) {
  %r = call <4 x i16> @llvm.experimental.vector.compress(<4 x i16> %a, <4 x i1> %b, <4 x i16> %c)
  ret <4 x i16> %r
}
; SINCE LLVM 20
define <4 x i1> @experimental.vector.match(<4 x i16> %a, <2 x i16> %b, <4 x i1> %c) {
  %r = call <4 x i1> @llvm.experimental.vector.match(<4 x i16> %a, <2 x i16> %b, <4 x i1> %c)
  ret <4 x i1> %r
}
; SINCE LLVM 22
define i16 @partial.reduce(<8 x i16> %a, <16 x i16> %b) {
  %parts = call <8 x i16> @llvm.vector.partial.reduce.add(<8 x i16> %a, <16 x i16> %b)
  %r = call i16 @llvm.vector.reduce.add(<8 x i16> %parts)
  ret i16 %r
}
; SINCE LLVM 22
define i16 @clmul(i16 %a, i16 %b) {
  %r = call i16 @llvm.clmul(i16 %a, i16 %b)
  ret i16 %r
}
