; C = A * B, for square matrices of %n rows. Each sub-group computes one 8x8 tile of C.
target triple = "spir64"

; The numbers are the scope, which is the sub-group, the rows, the columns, and the use in a product.
%Left = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 0)
%Right = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 1)
%Sums = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)

define spir_kernel void @product(ptr addrspace(1) %c, ptr addrspace(1) %a, ptr addrspace(1) %b, i64 %n)
    !reqd_work_group_size !{i32 8, i32 1, i32 1} !intel_reqd_sub_group_size !{i32 8} {
entry:
  %x = call spir_func i64 @__spirv_BuiltInWorkgroupId(i32 0)
  %y = call spir_func i64 @__spirv_BuiltInWorkgroupId(i32 1)
  %column = mul i64 %x, 8
  %row = mul i64 %y, 8
  %row.start = mul i64 %row, %n
  %zeros = call spir_func %Sums @__spirv_CompositeConstruct(float 0.0)
  br label %step

step:
  %k = phi i64 [ 0, %entry ], [ %k.next, %step ]
  %sums = phi %Sums [ %zeros, %entry ], [ %sums.next, %step ]
  %a.index = add i64 %row.start, %k
  %a.tile = getelementptr float, ptr addrspace(1) %a, i64 %a.index
  %k.start = mul i64 %k, %n
  %b.index = add i64 %k.start, %column
  %b.tile = getelementptr float, ptr addrspace(1) %b, i64 %b.index
  ; Layout 0 is by rows, and the stride counts components.
  %left = call spir_func %Left @__spirv_CooperativeMatrixLoadKHR.left(ptr addrspace(1) %a.tile, i32 0, i64 %n)
  %right = call spir_func %Right @__spirv_CooperativeMatrixLoadKHR.right(ptr addrspace(1) %b.tile, i32 0, i64 %n)
  %sums.next = call spir_func %Sums @__spirv_CooperativeMatrixMulAddKHR(%Left %left, %Right %right, %Sums %sums)
  %k.next = add i64 %k, 8
  %more = icmp ult i64 %k.next, %n
  br i1 %more, label %step, label %done

done:
  %c.index = add i64 %row.start, %column
  %c.tile = getelementptr float, ptr addrspace(1) %c, i64 %c.index
  call spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %c.tile, %Sums %sums.next, i32 0, i64 %n)
  ret void
}

declare spir_func i64 @__spirv_BuiltInWorkgroupId(i32)
declare spir_func %Sums @__spirv_CompositeConstruct(float)
declare spir_func %Left @__spirv_CooperativeMatrixLoadKHR.left(ptr addrspace(1), i32, i64)
declare spir_func %Right @__spirv_CooperativeMatrixLoadKHR.right(ptr addrspace(1), i32, i64)
declare spir_func %Sums @__spirv_CooperativeMatrixMulAddKHR(%Left, %Right, %Sums)
declare spir_func void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), %Sums, i32, i64)
