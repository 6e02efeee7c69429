; Late allocas become variables where one instance at a time is enough.
; RUN: %agree %s
@kept = internal addrspace(1) global ptr null

define i32 @in.a.loop(i32 %x) {
entry:
  br label %loop
loop:
  %sum = phi i32 [0, %entry], [%r, %loop]
  %count = phi i32 [0, %entry], [%next, %loop]
  %scratch = alloca i32
  store i32 %x, ptr %scratch
  %mark = call ptr @llvm.stacksave.p0()
  %escapes = alloca i32
  store ptr %escapes, ptr addrspace(1) @kept
  store i32 %sum, ptr %escapes
  %a = load i32, ptr %scratch
  %b = load i32, ptr %escapes
  %r = add i32 %a, %b
  call void @llvm.stackrestore.p0(ptr %mark)
  %next = add i32 %count, 1
  %done = icmp eq i32 %next, 3
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %r
}

define i32 @with.a.bound(i32 %x) {
  %last = urem i32 %x, 10
  %count = add nuw i32 %last, 1
  %array = alloca i32, i32 %count
  %end = getelementptr i32, ptr %array, i32 %last
  store i32 -1, ptr %array
  store i32 %x, ptr %end
  %r = load i32, ptr %array
  ret i32 %r
}
