"""Prints the time that llvm-spirv --link and spirv-link take on the same modules."""

from __future__ import annotations

import argparse
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

from processes import cost_of

FUNCTIONS = 20
LIBRARY_CALLS = ["_Z9__clc_tanf", "_Z11__clc_tanpif", "_Z11__clc_exp10f"]


def library_user() -> Iterator[str]:
    yield from (f"declare spir_func float @{name}(float)" for name in LIBRARY_CALLS)
    yield "define spir_kernel void @k(ptr addrspace(1) %out, float %v0) {"
    yield from (f"%v{i + 1} = call spir_func float @{name}(float %v{i})" for i, name in enumerate(LIBRARY_CALLS))
    yield f"store float %v{len(LIBRARY_CALLS)}, ptr addrspace(1) %out\nret void\n}}"


def link_of_chain(m: int) -> Iterator[str]:
    """A module with a kernel, a struct and a table of its own, whose functions call those of the one before."""
    yield f"%s{m} = type {{i32, [{m + 1} x float]}}\n@state{m} = addrspace(1) global %s{m} zeroinitializer"
    table = ", ".join(f"i32 {16 * m + i}" for i in range(16))
    yield f"@table = internal addrspace(2) constant [16 x i32] [{table}]"
    for f in range(FUNCTIONS):
        if m:
            yield f"declare spir_func i32 @f{m - 1}_{f}(i32)"
        yield f"define spir_func i32 @f{m}_{f}(i32 %x) {{\n%at = and i32 %x, 15"
        yield "%p = getelementptr i32, ptr addrspace(2) @table, i32 %at\n%v0 = load i32, ptr addrspace(2) %p"
        yield from (f"%v{i + 1} = {'mul' if i % 2 else 'xor'} i32 %v{i}, {f + i}" for i in range(10))
        yield f"store i32 %v10, ptr addrspace(1) @state{m}"
        yield f"%r = call spir_func i32 @f{m - 1}_{f}(i32 %v10)\nret i32 %r\n}}" if m else "ret i32 %v10\n}"
    yield f"define spir_kernel void @k{m}(i32 %x) {{"
    yield from (f"call spir_func i32 @f{m}_{f}(i32 %x)" for f in range(FUNCTIONS))
    yield "ret void\n}"


def translate(lines: Iterator[str], output: Path) -> Path:
    text = "\n".join(['target triple = "spir64"', *lines])
    subprocess.run(["llvm-spirv", "-o", output], input=text, text=True, check=True)
    return output


def print_row(name: str, modules: list[Path], *flags: str) -> None:
    ours = cost_of(["llvm-spirv", "--link", *flags, *modules, "-o", os.devnull], 5).milliseconds
    # libclc imports a function that it does not define.
    peer = ["spirv-link", "--use-highest-version", "--allow-partial-linkage"]
    theirs = cost_of([*peer, *modules, "-o", os.devnull], 2).milliseconds
    print(f"| {name} | {ours:.1f} | {theirs:.1f} | {theirs / ours:.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the modules")
    parser.add_argument("libclc", type=Path, help="libclc's spirv64-mesa3d-.spv")
    parser.add_argument("--modules", type=int, nargs="+", default=[10, 100, 1000])
    options = parser.parse_args()

    print("\n| Link | Ours, ms | `spirv-link` | Speed-up |\n| --- | ---: | ---: | ---: |")
    kernel = translate(library_user(), options.work / "user.spv")
    print_row("A kernel and libclc, with `--spirv-whole-program`", [kernel, options.libclc], "--spirv-whole-program")
    print_row("The same, keeping all of libclc", [kernel, options.libclc], "--allow-partial-linkage")
    chain = [translate(link_of_chain(m), options.work / f"chain{m}.spv") for m in range(max(options.modules))]
    for count in options.modules:
        print_row(f"{count:,} modules", chain[:count])


if __name__ == "__main__":
    main()
