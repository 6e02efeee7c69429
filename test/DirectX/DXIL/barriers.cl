// The back end's barrier orders local memory alone. That will do unless a buffer or an image needs more.
// CONSUMER-FAULT: intel-gpu: It does not link a read of integers without a sampler.
// RUN: %opencl %s -cl-std=CL2.0 -o %t.ll
// DEFINE: %{refuse} = not dx-translate --prepare-dxil %t.ll --group-size=4 2>&1

// The load is over once its value is in local memory.
// RUN: %compare %t.ll in_place i32[]=1,2,3,4 --group-size 4 | FileCheck %s
// CHECK: arg0: 8 6 4 2
kernel void in_place(global int *data) {
  local int tile[4];
  tile[get_local_id(0)] = 2 * data[get_local_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  data[get_local_id(0)] = tile[3 - get_local_id(0)];
}

// A thread that is alone in its group has no others to wait for.
// RUN: %dxil %t.ll --kernel=write_first --group-size=1 > /dev/null

// RUN: %{refuse} --kernel=read_first | FileCheck %s --check-prefix=ORDERS
// RUN: %{refuse} --kernel=write_first | FileCheck %s --check-prefix=ORDERS
// RUN: %{refuse} --kernel=image | FileCheck %s --check-prefix=ORDERS
// ORDERS: the barrier orders accesses to 'arg0', and the DirectX back end has no barrier on device memory
kernel void read_first(global int *a) {
  int x = a[get_local_id(0)];
  barrier(CLK_GLOBAL_MEM_FENCE);
  a[3 - get_local_id(0)] = x;
}

kernel void write_first(global int *a, global int *b) {
  a[get_local_id(0)] = 1;
  barrier(CLK_GLOBAL_MEM_FENCE);
  b[get_local_id(0)] = a[3 - get_local_id(0)];
}

kernel void image(read_write image1d_t a, global int4 *b) {
  int i = get_local_id(0);
  write_imagei(a, i, (int4)i);
  barrier(CLK_IMAGE_MEM_FENCE);
  b[i] = read_imagei(a, 3 - i);
}

// RUN: %{refuse} --kernel=fence | FileCheck %s --check-prefix=FENCE
// FENCE: has nothing for '__spirv_MemoryBarrier
kernel void fence(void) { mem_fence(CLK_GLOBAL_MEM_FENCE); }
