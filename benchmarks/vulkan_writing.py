"""Prints the time to write darktable's basic.cl for Vulkan, beside clang's time to compile it."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from processes import cost_of

WRITE = ["llvm-spirv", "--spirv-target=vulkan1.2", "-o", os.devnull]


def print_beside_clang(source: Path, work: Path) -> None:
    print(f"\n| `{source.name}` | Ours, ms | clang | Ratio |\n| --- | ---: | ---: | ---: |")
    clang = ["clang", "-c", "-w", "-emit-llvm", "--target=spir64", "-cl-std=CL1.2", f"-I{source.parent}"]
    # Without optimization, nothing defines the file's inline functions by C99's rules.
    for level, *flags in (["-O2"], ["-O0", "-fgnu89-inline"]):
        bitcode = work / f"{source.stem}{level}.vulkan.bc"
        theirs = cost_of([*clang, level, *flags, source, "-o", bitcode], 3).milliseconds
        ours = cost_of([*WRITE, bitcode], 3).milliseconds
        print(f"| `{level}` | {ours:.0f} | {theirs:.0f} | {ours / theirs:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the modules")
    parser.add_argument("source", type=Path, help="darktable's basic.cl")
    options = parser.parse_args()
    print_beside_clang(options.source, options.work)


if __name__ == "__main__":
    main()
