// A virtual function reaches dynamic shared memory once its calls are direct.
// RUN: clang -x hip --offload=spirv64 --offload-device-only -nogpulib -nogpuinc -fno-rtti -O0 -S -emit-llvm %s -o %t.ll
// RUN: %write %t.ll --spirv-whole-program > /dev/null
// RUN: %execute %t.spv test i32[1] local[4] | FileCheck %s
// CHECK: arg0: 12
extern __attribute__((shared)) int Tile[];

struct Reader {
  __attribute__((device)) virtual int first() const { return Tile[0]; }
};

extern "C" __attribute__((global)) void test(int *Out) {
  Reader Only;
  const Reader *Any = &Only;
  Tile[0] = 12;
  *Out = Any->first();
}
