"""Prints how many times the instructions and the memory the tool takes for ten times the input.

Cachegrind counts the instructions, so a busy machine changes nothing.
"""

from __future__ import annotations

import argparse
import shutil
import subprocess
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from linking import link_of_chain, translate
from shapes import FOR_OPENCL, FOR_VULKAN, Shape

Arguments = Sequence["str | Path"]


class Count(NamedTuple):
    instructions: int
    kibibytes: int


class Counter:
    def __init__(self, work: Path) -> None:
        self.work, self.tool = work, work / "counted-llvm-spirv"
        # Valgrind 3.19 gives up on DWARF 5.
        subprocess.run(["llvm-strip", "--strip-debug", str(shutil.which("llvm-spirv")), "-o", self.tool], check=True)
        self.start = self.count(["--version"]).instructions

    def count(self, arguments: Arguments) -> Count:
        # A child of this script would inherit its peak size, and one of GNU time does not.
        peak, counts = self.work / "peak", self.work / "counts"
        cachegrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={counts}"]
        for prefix in (["time", "-f%M", "-o", str(peak)], [*cachegrind, f"--log-file={self.work / 'log'}"]):
            subprocess.run([*prefix, self.tool, *arguments], stdout=subprocess.DEVNULL, check=True)
        return Count(int(counts.read_text().rpartition("summary:")[2]), int(peak.read_text()))

    def print_row(self, name: str, size: int, jobs: Callable[[int], list[Arguments]]) -> None:
        small, large = ([self.count(job) for job in jobs(n)] for n in (size, 10 * size))
        pairs = list(zip(small, large))
        ratios = [(after.instructions - self.start) / (before.instructions - self.start) for before, after in pairs]
        ratios.append(max(after.kibibytes / before.kibibytes for before, after in pairs))
        print(f"| {name} | {size:,} | " + " | ".join(f"{ratio:.1f}" for ratio in ratios) + " |", flush=True)


def print_heading(*jobs: str) -> None:
    print(f"\n| Ten times the | From | {' | '.join(jobs)} | Memory |\n| --- |" + " ---: |" * (len(jobs) + 2))


def jobs_for(shape: Shape, work: Path, *, is_vulkan: bool) -> Callable[[int], list[Arguments]]:
    def jobs(size: int) -> list[Arguments]:
        bitcode, spirv, output = (work / name for name in ("shape.bc", "shape.spv", "shape.out"))
        text = "\n".join(chain(['target triple = "spir64"'], shape(size)))
        subprocess.run(["llvm-as", "-o", bitcode], input=text, text=True, check=True)
        read: Arguments = ["-r", spirv, "-o", output]
        if is_vulkan:
            return [["--spirv-target=vulkan1.2", bitcode, "-o", spirv], read]
        return [[bitcode, "-o", spirv], read, ["--link", "--create-library", spirv, "-o", output]]

    return jobs


def links_of_chain(work: Path) -> Callable[[int], list[Arguments]]:
    def jobs(size: int) -> list[Arguments]:
        modules = [translate(link_of_chain(m), work / f"chain{m}.spv") for m in range(size)]
        return [["--link", *flags, *modules, "-o", work / "shape.out"] for flags in ([], ["--spirv-whole-program"])]

    return jobs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the modules")
    parser.add_argument("--shape", default="", help="only the shapes with this in their names")
    parser.add_argument("--shrink", type=int, default=1, help="divides every size, for a slow build")
    options = parser.parse_args()

    work = options.work
    tables = {
        ("Write", "Read", "Link"): [(name, n, jobs_for(shape, work, is_vulkan=False)) for name, shape, n in FOR_OPENCL],
        ("Write for Vulkan", "Read the shader"): [
            (name, n, jobs_for(shape, work, is_vulkan=True)) for name, shape, n in FOR_VULKAN
        ],
        ("Link", "Link as a whole program"): [("Modules of 20 functions", 50, links_of_chain(work))],
    }
    counter = Counter(work)
    for heading, rows in tables.items():
        print_heading(*heading)
        for name, size, jobs in rows:
            if options.shape in name:
                counter.print_row(name, max(size // options.shrink, 1), jobs)


if __name__ == "__main__":
    main()
