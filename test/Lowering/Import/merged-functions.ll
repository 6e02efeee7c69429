; MergeFunctions leaves calls that have a pointer for an integer, or the reverse.
; RUN: %write %s --spirv-default-address-space=generic --spirv-whole-program > /dev/null
; RUN: %execute %t.spv test i64[3] i64[]=0,41 | FileCheck %s
; CHECK: arg0: 41 41 7
target triple = "spir64"

@table = global [2 x ptr] [ptr @same, ptr @pair]

define i64 @same(i64 %x) {
  ret i64 %x
}

define {ptr, i64} @pair(ptr %p) {
  %r = insertvalue {ptr, i64} {ptr null, i64 7}, ptr %p, 0
  ret {ptr, i64} %r
}

define spir_kernel void @test(ptr %out, ptr %in) {
  %wanted = getelementptr i64, ptr %in, i64 1
  %direct = call ptr @same(ptr %wanted)
  %a = load i64, ptr %direct
  store i64 %a, ptr %out

  %zero = load i64, ptr %in
  %first = getelementptr ptr, ptr @table, i64 %zero
  %f = load ptr, ptr %first
  %indirect = call ptr %f(ptr %wanted)
  %b = load i64, ptr %indirect
  %out1 = getelementptr i64, ptr %out, i64 1
  store i64 %b, ptr %out1

  %second = getelementptr ptr, ptr %first, i64 1
  %g = load ptr, ptr %second
  %both = call {i64, i64} %g(i64 %zero)
  %c = extractvalue {i64, i64} %both, 1
  %out2 = getelementptr i64, ptr %out, i64 2
  store i64 %c, ptr %out2
  ret void
}
