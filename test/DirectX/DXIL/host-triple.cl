// For a CPU, only kernel_arg_addr_space says that an argument is local.
// RUN: %opencl %s -o %t.ll
// RUN: %opencl %s --target=x86_64-linux-gnu -o %t.host.in.ll
// RUN: %compare %t.ll k i32[]=1,2,3,4 'local[8]' --prepare %t.host.in.ll --group-size 2 --groups 2 | FileCheck %s
// RUN: grep '"kind": "local"' %t.json
// CHECK: arg0: 2 1 4 3

// RUN: not dx-translate --prepare-dxil %t.host.in.ll --kernel=variable --group-size=2 2>&1 | FileCheck %s --check-prefix=VARIABLE
// VARIABLE: it is not known whether the variable is private, local or global

kernel void k(global int *data, local int *shared) {
  shared[get_local_id(0)] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = shared[1 - get_local_id(0)];
}

kernel void variable(global int *data) {
  local int shared[2];
  shared[get_local_id(0)] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = shared[1 - get_local_id(0)];
}
