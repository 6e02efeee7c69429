"""Prints how the tool's time and memory grow with ten times the input, for shapes that invite worse."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

from processes import Cost, cost_of

KERNEL = "define spir_kernel void @k{}(ptr addrspace(1) %out, i32 %v0) {{"
END = "store i32 {}, ptr addrspace(1) %out\nret void\n}}"


def long_block(n: int) -> Iterator[str]:
    yield KERNEL.format("")
    yield from (f"%v{i + 1} = xor i32 %v{i}, {i}" for i in range(n))
    yield END.format(f"%v{n}")


def hinted_loops(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\nb0: br label %b1"
    for i in range(1, n + 1):
        yield f"b{i}: %v{i} = phi i32 [%v{i - 1}, %b{i - 1}], [%w{i}, %b{i}]\n%w{i} = add i32 %v{i}, 1"
        yield f"%c{i} = icmp ult i32 %w{i}, 9\nbr i1 %c{i}, label %b{i}, label %b{i + 1}, !llvm.loop !{i}"
    yield f"b{n + 1}:\n" + END.format(f"%v{n}") + '\n!0 = !{!"llvm.loop.unroll.disable"}'
    yield from (f"!{i} = distinct !{{!{i}, !0}}" for i in range(1, n + 1))


def switch(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\nentry: switch i32 %v0, label %end ["
    yield from (f"i32 {i}, label %b{i}" for i in range(n))
    yield "]"
    yield from (f"b{i}: br label %end" for i in range(n))
    yield "end: %r = phi i32 [0, %entry]" + "".join(f", [{i * 7}, %b{i}]" for i in range(n))
    yield END.format("%r")


def constant_array(n: int) -> Iterator[str]:
    yield f"@table = addrspace(2) constant [{n} x i32] [" + ", ".join(f"i32 {i}" for i in range(n)) + "]"


def struct_types(n: int) -> Iterator[str]:
    for i in range(n):
        yield f"%s{i} = type {{i32, [{i + 1} x float]}}\n@g{i} = addrspace(1) global %s{i} zeroinitializer"


def long_names(n: int) -> Iterator[str]:
    for i in range(200):
        name = f"f{i}" + "x" * n
        yield f"define spir_func void @_Z{len(name)}{name}PU3AS1f(ptr addrspace(1) %p) {{ ret void }}"


def kernels_and_globals(n: int) -> Iterator[str]:
    for i in range(n):
        yield f"@g{i} = addrspace(1) global i32 0\n" + KERNEL.format(i)
        yield f"%v = load i32, ptr addrspace(1) @g{i}\n" + END.format("%v")


def address_table(n: int) -> Iterator[str]:
    yield from (f"@g{i} = addrspace(1) global i24 {i}" for i in range(n))
    addresses = ", ".join(f"ptr addrspace(1) @g{i}" for i in range(n))
    yield f"@table = addrspace(1) global [{n} x ptr addrspace(1)] [{addresses}]"


def wide_integers(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\n%w0 = zext i32 %v0 to i128"
    yield from (f"%w{i + 1} = mul i128 %w{i}, %w{i}" for i in range(n))
    yield f"store i128 %w{n}, ptr addrspace(1) %out\nret void\n}}"


Shape = Callable[[int], Iterable[str]]
SHAPES: list[tuple[str, Shape, int]] = [
    ("Instructions in one block", long_block, 30_000),
    ("Hinted loops in one function", hinted_loops, 3_000),
    ("Cases of one switch", switch, 3_000),
    ("Elements of a constant array", constant_array, 6_000),
    ("Struct types", struct_types, 3_000),
    ("Bytes in each mangled name", long_names, 5_000),
    ("Kernels, each with a global", kernels_and_globals, 2_000),
    ("`i24` variables in one table", address_table, 3_000),
    ("Products of `i128`", wide_integers, 2_000),
]


def assemble(shape: Shape, size: int, work: Path) -> Path:
    text, bitcode = work / "shape.ll", work / "shape.bc"
    # Line by line, as a child's peak size starts from that of this process.
    with text.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in chain(['target triple = "spir64"'], shape(size)))
    subprocess.run(["llvm-as", text, "-o", bitcode], check=True)
    return bitcode


def costs(shape: Shape, size: int, work: Path) -> tuple[Cost, Cost]:
    bitcode, spirv = assemble(shape, size, work), work / "shape.spv"
    return (
        cost_of(["llvm-spirv", bitcode, "-o", spirv], 3),
        cost_of(["llvm-spirv", "-r", spirv, "-o", os.devnull], 3),
    )


def main() -> None:
    print("\n| Ten times the | From | Write: time | Memory | Read: time | Memory |")
    print("| --- |" + " ---: |" * 5)
    for name, shape, size in SHAPES:
        small, large = (costs(shape, n, Path(sys.argv[1])) for n in (size, 10 * size))
        ratios = (b / a for before, after in zip(small, large) for a, b in zip(before, after))
        print(f"| {name} | {size:,} | " + " | ".join(f"{ratio:.1f}" for ratio in ratios) + " |")


if __name__ == "__main__":
    main()
