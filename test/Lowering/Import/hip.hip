// Dynamic shared memory, scoped atomics and printf.
// DEFINE: %{hip} = clang -x hip --offload-device-only -nogpulib -nogpuinc %s
// RUN: %{hip} --offload=spirv64 -O0 -S -emit-llvm -o - | %write - > %t.O0.spvasm
// RUN: %execute %t.spv rotate i32[5] local[16] --global 4 --local 4 | FileCheck %s
// RUN: %{hip} --offload=spirv64 -O2 -S -emit-llvm -o - | %write - > %t.O2.spvasm
// RUN: %execute %t.spv rotate i32[5] local[16] --global 4 --local 4 | FileCheck %s
// CHECK-DAG: 100% of 4 done
// CHECK-DAG: arg0: 10 20 30 0 4

// Clang 19 does not name the scope of an atomic as SPIR-V does.
// RUN: %if llvm-20+ %{ FileCheck %s --check-prefix=SCOPE < %t.O0.spvasm %}
// RUN: %if llvm-20+ %{ FileCheck %s --check-prefix=SCOPE < %t.O2.spvasm %}
// SCOPE: OpAtomicIAdd %uint %{{.*}} %uint_2

// Clang runs llvm-spirv itself, with its own flags. AMD's run time sizes the import.
// RUN: %{hip} --offload=spirv64 -O2 -c --no-gpu-bundle-output -o %t.spv
// RUN: spirv-val %t.spv
// RUN: %execute %t.spv rotate i32[5] local[16] --global 4 --local 4 | FileCheck %s
// RUN: %{hip} --offload-arch=amdgcnspirv -O2 -c --no-gpu-bundle-output -o %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=AMD
// RUN: spirv-val %t.spv
// AMD: LinkageAttributes "Tile" Import
#define DEVICE __attribute__((device))
extern "C" DEVICE int printf(const char *, ...);
DEVICE unsigned long get_local_id(unsigned);
DEVICE void barrier(unsigned);

extern __attribute__((shared)) int Tile[];
extern __attribute__((shared)) unsigned SameTile[];

__attribute__((noinline)) DEVICE int neighbour(int Id) { return SameTile[(Id + 1) % 4]; }

extern "C" __attribute__((global)) void rotate(int *Out) {
  int Id = get_local_id(0);
  Tile[Id] = 10 * Id;
  barrier(1);
  Out[Id] = neighbour(Id);
  if (__hip_atomic_fetch_add(Out + 4, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) == 3)
    printf("100%% of %d %s\n", 4, "done");
}
