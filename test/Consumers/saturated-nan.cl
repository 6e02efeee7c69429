// The rule NoNaNToSaturate. The bounds are here too, as a driver finds them by comparing.
// RUN: %opencl %s | %write - > /dev/null
// RUN: %execute %t.spv test i32[8] u32[8] i8[8] i64[8] f32[]=nan,inf,-inf,2147483648,-2147483648,4294967296,-1.5,1e19 --global 8 | FileCheck %s
// CHECK: arg0: 0 2147483647 -2147483648 2147483647 -2147483648 2147483647 -1 2147483647
// CHECK: arg1: 0 4294967295 0 2147483648 0 4294967295 0 4294967295
// CHECK: arg2: 0 127 -128 127 -128 127 -2 127
// CHECK: arg3: 0 9223372036854775807 -9223372036854775808 2147483648 -2147483648 4294967296 -1 9223372036854775807
int saturate(float) __asm("llvm.fptosi.sat.i32.f32");

kernel void test(global int *Ints, global uint *Naturals, global char *Bytes, global long *Longs, global float *In) {
  size_t Id = get_global_id(0);
  Ints[Id] = saturate(In[Id]);
  Naturals[Id] = convert_uint_sat(In[Id]);
  Bytes[Id] = convert_char2_sat_rtn((float2)In[Id]).y;
  Longs[Id] = convert_long_sat(In[Id]);
}
