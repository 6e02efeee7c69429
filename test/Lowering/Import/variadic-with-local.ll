; A variadic function finds its arguments, though it gets a further parameter for local memory.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv test i32[1] | grep 'arg0: 42$'
target triple = "spir64"
@shared = internal addrspace(3) global i32 undef

define internal spir_func i32 @add(i32 %first, ...) noinline {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %second = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  %third = load i32, ptr addrspace(3) @shared
  %part = add i32 %first, %second
  %sum = add i32 %part, %third
  ret i32 %sum
}

define spir_kernel void @test(ptr addrspace(1) %out) {
  store i32 30, ptr addrspace(3) @shared
  %sum = call spir_func i32 (i32, ...) @add(i32 2, i32 10)
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
