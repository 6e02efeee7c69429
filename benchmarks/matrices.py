"""Prints the time of an emulated product of two 256x256 matrices, and of a plain tiled kernel on the same runtime.

It fails if examples/matrix-product.ll takes more than twice as long as the faster of two sizes of tiles.
"""

from __future__ import annotations

import argparse
import math
import struct
import subprocess
import sys
import time
from collections.abc import Callable
from ctypes import c_void_p
from dataclasses import dataclass
from pathlib import Path

from run_kernel import Argument, OpenCL

ROOT = Path(__file__).parents[1]
SIZE = 256
ROUNDS = 30
TILED = """
__attribute__((reqd_work_group_size(TILE, TILE, 1)))
kernel void product(global float *c, global const float *a, global const float *b, ulong n) {
  local float left[TILE][TILE], right[TILE][TILE];
  size_t x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (size_t k = 0; k < n; k += TILE) {
    left[y][x] = a[row * n + k + x];
    right[y][x] = b[(k + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < TILE; ++i)
      sum += left[y][i] * right[i][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}
"""


@dataclass
class Variant:
    name: str
    ir: bytes
    global_size: list[int]
    local_size: list[int]
    seconds: float = math.inf


def output_of(command: list[str], given: bytes) -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def tiled(tile: int) -> Variant:
    clang = ["clang", "--target=spir64", "-O2", f"-DTILE={tile}", "-emit-llvm", "-c", "-x", "cl", "-", "-o", "-"]
    return Variant(f"Plain, in tiles of {tile}x{tile}", output_of(clang, TILED.encode()), [SIZE, SIZE], [tile, tile])


def emulated(name: str, text: str) -> Variant:
    return Variant(name, text.encode(), [SIZE, SIZE // 8], [8, 1])


def floats(element: Callable[[int, int], float]) -> Argument:
    numbers = [element(row, column) for row in range(SIZE) for column in range(SIZE)]
    return Argument("f32", struct.pack(f"{len(numbers)}f", *numbers), True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runtime", type=Path, help="the prefix of an OpenCL runtime that has sub-groups")
    parser.add_argument("--cpu-time", action="store_true", help="count all threads' time, as suits a busy machine")
    options = parser.parse_args()
    clock = time.process_time if options.cpu_time else time.perf_counter

    example = (ROOT / "examples/matrix-product.ll").read_text()
    # A volatile load cannot be repeated, so the work-items have to pass its elements around.
    exchanging = example.replace("i32 0, i64 %n)\n  %", "i32 0, i64 %n, i32 1)\n  %").replace(
        "(ptr addrspace(1), i32, i64)", "(ptr addrspace(1), i32, i64, i32)"
    )
    variants = [
        tiled(8),
        tiled(16),
        emulated("Emulated", example),
        emulated("Emulated, exchanging the factors", exchanging),
    ]
    arguments = [
        floats(lambda row, column: 0),
        floats(lambda row, column: (3 * row + column) % 7 - 3),
        floats(lambda row, column: (row + 5 * column) % 11 - 5),
        Argument("u64", struct.pack("Q", SIZE), False),
    ]
    opencl = OpenCL(options.runtime)
    results = set()
    for variant in variants:
        kernel = opencl.build_kernel(output_of(["llvm-spirv", "-", "-o", "-"], variant.ir), "product", "")
        buffers = [opencl.bind(kernel, index, argument) for index, argument in enumerate(arguments)]
        for _ in range(ROUNDS):
            start = clock()
            opencl.run(kernel, variant.global_size, variant.local_size)
            variant.seconds = min(variant.seconds, clock() - start)
        results.add(opencl.read(buffers[0] or c_void_p(), 4 * SIZE * SIZE))
    if len(results) != 1:
        sys.exit("error: the kernels give different products")

    plain = min(variant.seconds for variant in variants[:2])
    print("| Kernel | ms | Times the faster plain one |\n| --- | ---: | ---: |")
    for variant in variants:
        print(f"| {variant.name} | {1000 * variant.seconds:.2f} | {variant.seconds / plain:.2f} |")
    if variants[2].seconds > 2 * plain:
        sys.exit("error: the emulation takes more than twice as long")


if __name__ == "__main__":
    main()
