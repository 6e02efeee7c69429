; A driver's optimizer finds the poison behind each of these, and would drop both stores or let them differ.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv pairs i32[]=1,2,3,4,5,6,7,8,9,10 | FileCheck %s
; CHECK: arg0: [[A:-?[0-9]+]] [[A]] [[B:-?[0-9]+]] [[B]] [[C:-?[0-9]+]] [[C]] [[D:-?[0-9]+]] [[D]] [[E:[01]]] [[E]]{{$}}
target triple = "spir64"

define internal spir_func void @twice(ptr addrspace(1) %out, i32 %pair, i32 %x) {
  %first = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %pair
  %second = getelementptr i32, ptr addrspace(1) %first, i32 1
  store i32 %x, ptr addrspace(1) %first
  store i32 %x, ptr addrspace(1) %second
  ret void
}

define internal spir_func i32 @of.parameter(i32 %x) {
  %fixed = freeze i32 %x
  ret i32 %fixed
}

define internal spir_func i32 @of.conversion(double noundef %x) {
  %n = fptoui double %x to i32
  %next = add i32 %n, 1
  %fixed = freeze i32 %next
  ret i32 %fixed
}

define spir_kernel void @pairs(ptr addrspace(1) %out) {
  %slot = alloca <2 x i32>
  %unset = load <2 x i32>, ptr %slot
  %vector = freeze <2 x i32> %unset
  %a = extractelement <2 x i32> %vector, i32 1
  %b = call spir_func i32 @of.parameter(i32 poison)
  %c = call spir_func i32 @of.conversion(double -1.0e20)
  %lane = extractelement <2 x i32> %unset, i32 0
  %odd = trunc i32 %lane to i24
  %narrow = freeze i24 %odd
  %d = sext i24 %narrow to i32
  %less = icmp slt i32 %lane, 5
  %flag = freeze i1 %less
  %e = zext i1 %flag to i32
  call spir_func void @twice(ptr addrspace(1) %out, i32 0, i32 %a)
  call spir_func void @twice(ptr addrspace(1) %out, i32 1, i32 %b)
  call spir_func void @twice(ptr addrspace(1) %out, i32 2, i32 %c)
  call spir_func void @twice(ptr addrspace(1) %out, i32 3, i32 %d)
  call spir_func void @twice(ptr addrspace(1) %out, i32 4, i32 %e)
  ret void
}
