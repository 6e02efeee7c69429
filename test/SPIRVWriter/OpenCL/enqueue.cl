// RUN: %opencl %s -cl-std=CL2.0 -O2 | %write - > /dev/null
// RUN: %opencl %s -cl-std=CL2.0 -O0 | %roundtrip - --spirv-target-env=CL2.0 > %t.ll
// RUN: spirv-dis %t.spv | FileCheck %s
// RUN: FileCheck %s --check-prefix=IR < %t.ll
// RUN: %write %t.ll > /dev/null
// CONSUMER-FAULT: intel-gpu: It refuses the generic pointer that OpEnqueueKernel requires a block's function to take.

void (^const idle)(void) = ^{
};

void launch(global int *out, int n, queue_t queue) {
  // The offset moves from first to last, and back.
  // CHECK: OpBuildNDRange %{{.*}} %ulong_20 %ulong_5 %ulong_3
  // IR: @_Z10ndrange_1Dmmm(ptr sret{{.*}}, i64 3, i64 20, i64 5)
  ndrange_t range = ndrange_1D(3, 20, 5);

  // CHECK: OpEnqueueKernel %uint {{.*}} %{{.*}}block_invoke_kernel %{{.*}} %uint_28 %uint_8{{$}}
  // IR: @__enqueue_kernel_basic({{.*}}@__launch_block_invoke_kernel
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, range, ^{
    *out = n;
  });

  // CHECK: OpEnqueueKernel %uint {{.*}} %uint_16 %uint_8 %{{[^ ]*}} %{{[^ ]*$}}
  // IR: @__enqueue_kernel_events_varargs({{.*}}, i32 2, ptr %
  clk_event_t done;
  enqueue_kernel(
      queue, CLK_ENQUEUE_FLAGS_NO_WAIT, range, 0, 0, &done,
      ^(local void *a, local void *b){
      },
      16u, n);

  // CHECK: OpGetKernelWorkGroupSize %uint %idle_block_invoke_kernel
  // IR: @__get_kernel_work_group_size_impl({{.*}}@idle_block_invoke_kernel
  out[1] = get_kernel_work_group_size(idle);
  // CHECK: OpGetKernelNDrangeSubGroupCount
  // IR: @__get_kernel_sub_group_count_for_ndrange_impl(ptr
  out[2] = get_kernel_sub_group_count_for_ndrange(range, idle);
}
