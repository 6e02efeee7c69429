// A shader that was a kernel reads back with that kernel's arguments, and runs on OpenCL as it did.
// RUN: %opencl %s -cl-kernel-arg-info | %vulkan - > /dev/null
// RUN: llvm-spirv -r -S %t.spv -o %t.ll && FileCheck %s --check-prefix=IR < %t.ll
// RUN: %write %t.ll > /dev/null

// IR: define spir_kernel void @values(ptr addrspace(1) %out, i8 %small, float %real, <3 x i32> %vector, ptr byval({ [12 x i8] }) %triple, i64 %unused)
// RUN: %execute %t.spv values i32[4] i8=-3 f32=2.5 i32=4,5,6,0 struct:i32=7,8,9 i64=0 | FileCheck %s --check-prefix=VALUES
// VALUES: arg0: -3 5 6 9
typedef struct { int parts[3]; } Triple;
kernel void values(global int *out, char small, float real, int3 vector, Triple triple, long unused) {
  vstore4((int4)(small, real * 2, vector.z, triple.parts[out[0] + 2]), 0, out);
}

// These arguments do not fit in push constants.
// RUN: %execute %t.spv large i32[1] struct:i32[32]:i32=42 | FileCheck %s --check-prefix=LARGE
// LARGE: arg0: 42
typedef struct { int words[33]; } Large;
kernel void large(global int *out, Large given) { *out = given.words[32]; }

// RUN: %execute %t.spv ids i32[6] --global 6 --local 3 | FileCheck %s --check-prefix=IDS
// IDS: arg0: 162300 162301 162302 162310 162311 162312
kernel void ids(global int *out) {
  out[get_global_id(0)] = 100000 * get_work_dim() + 10000 * get_global_size(0) + 1000 * get_num_groups(0) +
                          100 * get_local_size(0) + 10 * get_group_id(0) + get_local_id(0);
}

// The shader has all three objects in one array.
// IR: define spir_kernel void @locals(ptr addrspace(1) %out, ptr addrspace(3) %first, ptr addrspace(3) %second)
// RUN: %execute %t.spv locals i32[]=0,1,2 local[12] local[12] --global 3 --local 3 | FileCheck %s --check-prefix=LOCALS
// LOCALS: arg0: 12 21 30
kernel void locals(global int *out, local int *first, local int *second) {
  local int own[3];
  size_t i = get_local_id(0);
  first[i] = 10 + i;
  second[i] = 20 + i;
  own[i] = 30 + i;
  barrier(CLK_LOCAL_MEM_FENCE);
  local int *chosen = out[i] == 0 ? first : out[i] == 1 ? second : own;
  out[i] = chosen[2 - i];
}

// IR: define spir_kernel void @fixed({{.*}} !reqd_work_group_size
// RUN: %execute %t.spv fixed i32[]=3,1 --global 2 --local 2 | FileCheck %s --check-prefix=FIXED
// FIXED: arg0: 7 3
constant int primes[] = {2, 3, 5, 7};
kernel __attribute__((reqd_work_group_size(2, 1, 1))) void fixed(global int *out) {
  out[get_local_id(0)] = primes[out[get_local_id(0)]];
}

// RUN: %execute %t.spv images image2d[2,1]:RGBA:f32=1,2,3,4,5,6,7,8 sampler image2d[1,1]:RGBA:f32 \
// RUN:   | FileCheck %s --check-prefix=IMAGES
// IMAGES: arg2: 16 18 20 22
kernel void images(read_only image2d_t in, sampler_t given, write_only image2d_t out) {
  const sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  float bonus = get_image_channel_order(in) == CLK_RGBA ? 10 : 0;
  write_imagef(out, (int2)0, read_imagef(in, given, (int2)(0, 0)) + read_imagef(in, edge, (int2)(9, 0)) + bonus);
}
