; RUN: %agree %s --spirv-max-version=1.3
define {i32, float} @choose(i1 %which, i32 %a, float %b) {
  %x = insertvalue {i32, float} {i32 1, float 2.0}, i32 %a, 0
  %y = insertvalue {i32, float} {i32 3, float 4.0}, float %b, 1
  %r = select i1 %which, {i32, float} %x, {i32, float} %y
  %late = alloca i32
  store i32 %a, ptr %late
  ret {i32, float} %r
}
