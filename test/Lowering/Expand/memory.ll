; Moves that overlap either way, fills with run-time values, and lengths of zero.
; RUN: %agree %s

define <16 x i8> @move(<16 x i8> %a, i8 %value, i2 %to, i2 %from, i3 %length) {
  %memory = alloca [16 x i8], align 16
  store <16 x i8> %a, ptr %memory
  %to.index = zext i2 %to to i64
  %from.index = zext i2 %from to i64
  %target = getelementptr i8, ptr %memory, i64 %to.index
  %source = getelementptr i8, ptr %memory, i64 %from.index
  %n = zext i3 %length to i64
  call void @llvm.memmove(ptr %target, ptr %source, i64 %n, i1 false)
  %r = load <16 x i8>, ptr %memory
  ret <16 x i8> %r
}
define <16 x i8> @move.constant(<16 x i8> %a, i8 %value, i2 %to, i2 %from, i3 %length) {
  %memory = alloca [16 x i8], align 16
  store <16 x i8> %a, ptr %memory
  %to.index = zext i2 %to to i64
  %from.index = zext i2 %from to i64
  %target = getelementptr i8, ptr %memory, i64 %to.index
  %source = getelementptr i8, ptr %memory, i64 %from.index
  %n = zext i3 %length to i64
  call void @llvm.memmove(ptr %target, ptr %source, i64 9, i1 false)
  call void @llvm.memcpy(ptr %target, ptr %source, i64 0, i1 false)
  %r = load <16 x i8>, ptr %memory
  ret <16 x i8> %r
}
define <16 x i8> @move.between.spaces(<16 x i8> %a, i8 %value, i2 %to, i2 %from, i3 %length) {
  %memory = alloca [16 x i8], align 16
  store <16 x i8> %a, ptr %memory
  %to.index = zext i2 %to to i64
  %from.index = zext i2 %from to i64
  %target = getelementptr i8, ptr %memory, i64 %to.index
  %source = getelementptr i8, ptr %memory, i64 %from.index
  %n = zext i3 %length to i64
  %generic = addrspacecast ptr %source to ptr addrspace(4)
  call void @llvm.memmove(ptr %target, ptr addrspace(4) %generic, i64 %n, i1 false)
  %r = load <16 x i8>, ptr %memory
  ret <16 x i8> %r
}
define <16 x i8> @fill(<16 x i8> %a, i8 %value, i2 %to, i2 %from, i3 %length) {
  %memory = alloca [16 x i8], align 16
  store <16 x i8> %a, ptr %memory
  %to.index = zext i2 %to to i64
  %from.index = zext i2 %from to i64
  %target = getelementptr i8, ptr %memory, i64 %to.index
  %source = getelementptr i8, ptr %memory, i64 %from.index
  %n = zext i3 %length to i64
  call void @llvm.memset(ptr %target, i8 %value, i64 %n, i1 false)
  call void @llvm.memset.inline(ptr %source, i8 7, i64 2, i1 false)
  %r = load <16 x i8>, ptr %memory
  ret <16 x i8> %r
}
; SINCE LLVM 20
define <16 x i8> @pattern(<16 x i8> %a, i8 %value, i2 %to, i2 %from, i3 %length) {
  %memory = alloca [16 x i8], align 16
  store <16 x i8> %a, ptr %memory
  %to.index = zext i2 %to to i64
  %from.index = zext i2 %from to i64
  %target = getelementptr i8, ptr %memory, i64 %to.index
  %source = getelementptr i8, ptr %memory, i64 %from.index
  %n = zext i3 %length to i64
  call void @llvm.experimental.memset.pattern(ptr %target, i8 %value, i64 %n, i1 false)
  %r = load <16 x i8>, ptr %memory
  ret <16 x i8> %r
}
define <16 x i8> @mask(<16 x i8> %a, i8 %value, i2 %to, i2 %from, i3 %length) {
  %memory = alloca [16 x i8], align 16
  store <16 x i8> %a, ptr %memory
  %to.index = zext i2 %to to i64
  %from.index = zext i2 %from to i64
  %target = getelementptr i8, ptr %memory, i64 %to.index
  %source = getelementptr i8, ptr %memory, i64 %from.index
  %n = zext i3 %length to i64
  %aligned = call ptr @llvm.ptrmask(ptr %target, i64 -2)
  store i8 %value, ptr %aligned
  %r = load <16 x i8>, ptr %memory
  ret <16 x i8> %r
}
