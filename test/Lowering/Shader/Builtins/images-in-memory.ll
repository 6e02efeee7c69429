; Images in an array, and one that a loop changes.
; RUN: %vulkan %s | FileCheck %s --check-prefix=MODULE
; MODULE: OpSwitch
; RUN: %execute %t.spv test i32[6] image2d[1,1]:R:i32=-5 image2d[2,1]:R:i32=7 image2d[3,1]:R:i32=9 --global 3 | FileCheck %s
; CHECK: arg0: -5 1 7 2 9 1
target triple = "spir64"

declare i64 @_Z13get_global_idj(i32)
declare <4 x i32> @_Z11read_imagei14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), <2 x i32>)
declare i32 @_Z15get_image_width14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))

define spir_kernel void @test(ptr addrspace(1) %out, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a,
                              target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %b,
                              target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %c) {
entry:
  %all = alloca [3 x target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)]
  %second = getelementptr i64, ptr %all, i64 1
  %third = getelementptr i64, ptr %all, i64 2
  store target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, ptr %all
  store target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %b, ptr %second
  store target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %c, ptr %third
  %id = call i64 @_Z13get_global_idj(i32 0)
  %slot = getelementptr i64, ptr %all, i64 %id
  %kept = load target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), ptr %slot
  %texel = call <4 x i32> @_Z11read_imagei14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %kept, <2 x i32> zeroinitializer)
  br label %swap

swap:
  %round = phi i64 [0, %entry], [%next, %swap]
  %front = phi target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) [%a, %entry], [%back, %swap]
  %back = phi target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) [%b, %entry], [%front, %swap]
  %next = add i64 %round, 1
  %again = icmp ult i64 %round, %id
  br i1 %again, label %swap, label %done

done:
  %width = call i32 @_Z15get_image_width14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %front)
  %wide = insertelement <4 x i32> %texel, i32 %width, i32 1
  %pair = shufflevector <4 x i32> %wide, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %place = getelementptr <2 x i32>, ptr addrspace(1) %out, i64 %id
  store <2 x i32> %pair, ptr addrspace(1) %place
  ret void
}
