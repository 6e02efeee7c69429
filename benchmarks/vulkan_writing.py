"""Prints the time to write darktable's basic.cl for Vulkan beside clang's, and how that time grows with a module."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

import growth
from growth import END, KERNEL, Shape
from processes import Cost, cost_of

WRITE = ["llvm-spirv", "--spirv-target=vulkan1.2", "-o", os.devnull]


def diamonds(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\nentry: br label %b0"
    for i in range(n):
        yield f"b{i}: %c{i} = icmp ult i32 %v0, {i + 1}\nbr i1 %c{i}, label %then{i}, label %b{i + 1}"
        yield f"then{i}: store volatile i32 {i}, ptr addrspace(1) %out\nbr label %b{i + 1}"
    yield f"b{n}:\n" + END.format("%v0")


def loop_exits(n: int) -> Iterator[str]:
    """Each block may leave two loops at once."""
    yield KERNEL.format("") + "\nentry: br label %outer\nouter: br label %b0"
    for i in range(n):
        yield f"b{i}: %w{i} = load volatile i32, ptr addrspace(1) %out\n%c{i} = icmp eq i32 %w{i}, {i}"
        yield f"br i1 %c{i}, label %end, label %b{i + 1}"
    yield f"b{n}: br i1 %c0, label %b0, label %outer"
    yield "end: %r = phi i32 " + ", ".join(f"[%w{i}, %b{i}]" for i in range(n)) + "\n" + END.format("%r")


def irreducible_loops(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\nentry: br label %b0"
    for i in range(n):
        yield f"b{i}: %c{i} = icmp eq i32 %v0, {i}\nbr i1 %c{i}, label %x{i}, label %y{i}"
        yield f"x{i}: store volatile i32 {i}, ptr addrspace(1) %out\nbr label %y{i}"
        yield f"y{i}: %d{i} = load volatile i1, ptr addrspace(1) %out\nbr i1 %d{i}, label %x{i}, label %b{i + 1}"
    yield f"b{n}:\n" + END.format("%v0")


def punned_arrays(n: int) -> Iterator[str]:
    """Each array is written as bytes and read as words."""
    yield KERNEL.format("")
    yield from (f"%a{i} = alloca [4 x i32]" for i in range(n))
    for i in range(n):
        yield f"%p{i} = getelementptr i8, ptr %a{i}, i32 %v{i}\nstore i8 1, ptr %p{i}"
        yield f"%q{i} = getelementptr i32, ptr %a{i}, i32 %v0\n%v{i + 1} = load i32, ptr %q{i}"
    yield END.format(f"%v{n}")


def stored_pointers(n: int) -> Iterator[str]:
    """Each variable's generic address goes through a buffer."""
    yield KERNEL.format("")
    yield from (f"%a{i} = alloca i32" for i in range(n))
    for i in range(n):
        yield f"store i32 %v{i}, ptr %a{i}\n%g{i} = addrspacecast ptr %a{i} to ptr addrspace(4)"
        yield f"store volatile ptr addrspace(4) %g{i}, ptr addrspace(1) %out"
        yield f"%p{i} = load volatile ptr addrspace(4), ptr addrspace(1) %out"
        yield f"%v{i + 1} = load i32, ptr addrspace(4) %p{i}"
    yield END.format(f"%v{n}")


def chain_of_calls(n: int) -> Iterator[str]:
    """Each function hands a private pointer to the next."""
    yield "define internal spir_func void @f0(ptr %p) { ret void }"
    for i in range(1, n + 1):
        yield f"define internal spir_func void @f{i}(ptr %p) {{\n%old = load i32, ptr %p\n%new = mul i32 %old, %old"
        yield f"store i32 %new, ptr %p\ncall spir_func void @f{i - 1}(ptr %p)\nret void\n}}"
    yield KERNEL.format("") + f"\n%slot = alloca i32\nstore i32 %v0, ptr %slot\ncall spir_func void @f{n}(ptr %slot)"
    yield "%r = load i32, ptr %slot\n" + END.format("%r")


def kernels_with_local_memory(n: int) -> Iterator[str]:
    yield "declare spir_func i64 @_Z13get_global_idj(i32)"
    for i in range(n):
        yield f"@tile{i} = internal addrspace(3) global [64 x i32] poison\n" + KERNEL.format(i)
        yield "%id = call spir_func i64 @_Z13get_global_idj(i32 0)"
        yield f"%p = getelementptr i32, ptr addrspace(3) @tile{i}, i64 %id\nstore i32 %v0, ptr addrspace(3) %p"
        yield f"%v = load i32, ptr addrspace(3) @tile{i}\n" + END.format("%v")


SHAPES: list[tuple[str, Shape, int]] = [
    ("Instructions in one block", growth.long_block, 20_000),
    ("Branches in a row", diamonds, 2_000),
    ("Hinted loops in one function", growth.hinted_loops, 2_000),
    ("Exits from two loops", loop_exits, 2_000),
    ("Irreducible loops", irreducible_loops, 1_000),
    ("Cases of one switch", growth.switch, 1_500),
    ("Private arrays, as bytes and as words", punned_arrays, 1_000),
    ("Generic pointers kept in memory", stored_pointers, 500),
    ("Calls that pass a pointer down", chain_of_calls, 1_000),
    ("Kernels, each with a global", growth.kernels_and_globals, 1_000),
    ("Kernels, each with local memory", kernels_with_local_memory, 1_000),
]


def print_beside_clang(source: Path, work: Path) -> None:
    print(f"\n| `{source.name}` | Ours, ms | clang | Ratio |\n| --- | ---: | ---: | ---: |")
    clang = ["clang", "-c", "-w", "-emit-llvm", "--target=spir64", "-cl-std=CL1.2", f"-I{source.parent}"]
    # Without optimization, nothing defines the file's inline functions by C99's rules.
    for level, *flags in (["-O2"], ["-O0", "-fgnu89-inline"]):
        bitcode = work / f"{source.stem}{level}.vulkan.bc"
        theirs = cost_of([*clang, level, *flags, source, "-o", bitcode], 3).milliseconds
        ours = cost_of([*WRITE, bitcode], 3).milliseconds
        print(f"| `{level}` | {ours:.0f} | {theirs:.0f} | {ours / theirs:.2f} |", flush=True)


def print_growth(work: Path, options: argparse.Namespace) -> None:
    def cost(shape: Shape, size: int) -> Cost:
        return cost_of([*WRITE, growth.assemble(shape, size, work)], options.repeats)

    print("\n| Ten times the | From | Time | Memory |\n| --- | ---: | ---: | ---: |")
    for name, shape, size in SHAPES:
        if options.shape in name:
            small, large = (cost(shape, n // options.shrink) for n in (size, 10 * size))
            ratios = " | ".join(f"{after / before:.1f}" for before, after in zip(small, large))
            print(f"| {name} | {size // options.shrink:,} | {ratios} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the modules")
    parser.add_argument("source", type=Path, nargs="?", help="darktable's basic.cl")
    parser.add_argument("--shape", default="", help="only the shapes with this in their names")
    parser.add_argument("--shrink", type=int, default=1, help="divides every size, for a slow build")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    if options.source:
        print_beside_clang(options.source, options.work)
    print_growth(options.work, options)


if __name__ == "__main__":
    main()
