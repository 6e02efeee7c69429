; In a whole program, a weak symbol that is not defined is null.
; RUN: %write %s --spirv-default-address-space=generic --spirv-whole-program | FileCheck %s --implicit-check-not=LinkageAttributes
; RUN: %execute %t.spv test i64[2]=9 | FileCheck %s --check-prefix=RESULT
; CHECK: OpEntryPoint
; RESULT: arg0: 0 0
target triple = "spir64"

@setting = extern_weak global i32
declare extern_weak void @hook()

define spir_kernel void @test(ptr %out) {
  store ptr @setting, ptr %out
  %has = icmp ne ptr @hook, null
  %flag = zext i1 %has to i64
  %out1 = getelementptr i64, ptr %out, i64 1
  store i64 %flag, ptr %out1
  br i1 %has, label %call, label %done
call:
  call void @hook()
  br label %done
done:
  ret void
}
