#!/usr/bin/env python3
"""Splits programs into modules at random, translates each, links them in any order, and runs the result.

It must be that of the whole program. The programs are Csmith's and generated C++ in turn, and each serves several
seeds. csmith, clang, llvm-spirv and spirv-val must be on PATH.
"""

from __future__ import annotations

import argparse
import functools
import itertools
import os
import re
import shutil
import struct
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import random_templates
import run_kernel
import split_module
from csmith import check as csmith

ROOT = Path(__file__).resolve().parent.parent
CSMITH_KERNEL = """
define spir_kernel void @test(ptr addrspace(1) %out) {{
  %sum = call spir_func i64 @checksum{}()
  store i64 %sum, ptr addrspace(1) %out
  ret void
}}
"""


@functools.cache
def device(runtime: Path) -> run_kernel.OpenCL:
    return run_kernel.OpenCL(runtime)


def execute(module: Path, options: argparse.Namespace) -> int:
    csmith.run("validation", module.parent, "spirv-val", module)
    opencl = device(options.runtime)
    try:
        kernel = opencl.build_kernel(module.read_bytes(), "test", "-cl-std=CL3.0")
        buffer = opencl.bind(kernel, 0, run_kernel.parse_argument("u64[1]"))
        assert buffer
        opencl.run(kernel, [1], None)
        return int(struct.unpack("Q", opencl.read(buffer, 8))[0])
    except SystemExit as failure:
        raise csmith.StageFailed(str(failure)) from failure


def result_of_whole(text: str, folder: Path, options: argparse.Namespace) -> int:
    (folder / "whole.ll").write_text(text)
    csmith.run("translating the whole", folder, "llvm-spirv", "whole.ll")
    return execute(folder / "whole.spv", options)


def csmith_program(number: int, folder: Path, options: argparse.Namespace) -> tuple[str, int]:
    """Passes over programs that the device gets wrong even in one piece."""
    for seed in itertools.count(1000 * number + number // 2):
        if built := csmith.build(seed, folder / str(seed), options):
            text = (built.folder / "program.ll").read_text() + CSMITH_KERNEL.format(seed)
            if result_of_whole(text, folder, options) == int(built.checksum):
                break
    assert built
    return text, int(built.checksum)


def template_program(number: int, folder: Path, options: argparse.Namespace) -> tuple[str, int]:
    random = Random(number)
    (folder / "program.clcpp").write_text(random_templates.generate(random))
    flags = ["--target=spir64", "-S", "-emit-llvm", random.choice(["-O0", "-O2"])]
    text = csmith.run("the device's build", folder, "clang", *flags, "program.clcpp", "-o", "-")
    # Clang 22 leaves a cast out of the list of constructors, which makes the IR invalid.
    entry = r"(ptr @__cxx_global_var_init[.\d]*), (ptr addrspace\(1\) @\w+)"
    text = re.sub(entry, r"\1, ptr addrspacecast (\2 to ptr)", text)
    return text, result_of_whole(text, folder, options)


def split_and_link(program: split_module.Program, random: Random, folder: Path) -> Path:
    files = []
    for at, text in enumerate(program.split(random, random.randint(2, 5))):
        (folder / f"{at}.ll").write_text(text)
        files.append(f"{at}.ll" if random.random() < 0.2 else f"{at}.spv")
        if files[-1].endswith(".spv"):
            extension = random.choice(["-all", "+SPV_KHR_linkonce_odr"])
            csmith.run("translation", folder, "llvm-spirv", f"--spirv-ext={extension}", f"{at}.ll")
    random.shuffle(files)
    if random.random() < 0.3:
        csmith.run("linking a library", folder, "llvm-spirv", "--link", "--create-library", *files[:2], "-o", "lib.spv")
        files = [*files[2:], "lib.spv"]
    flags = random.choice([[], ["--spirv-whole-program"]])
    csmith.run(f"linking {' '.join(files + flags)}", folder, "llvm-spirv", "--link", *files, *flags)
    return folder / "out.spv"


def check_program(options: argparse.Namespace, number: int, seeds: list[int]) -> int:
    """Returns how many of the seeds fail."""
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        text, expected = (template_program if number % 2 else csmith_program)(number, Path(scratch), options)
        program = split_module.Program(text)
        for seed in seeds:
            folder = Path(scratch, f"seed{seed}")
            folder.mkdir()
            try:
                result = execute(split_and_link(program, Random(seed), folder), options)
                fault = result != expected and f"the result is {result}, and that of the whole is {expected}"
            except csmith.StageFailed as failure:
                fault = str(failure)
            print(f"seed {seed}: {fault or 'agree'}", flush=True)
            failures += bool(fault)
            if fault and options.keep:
                shutil.copytree(folder, options.keep / str(seed), dirs_exist_ok=True)
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--seeds", type=int, default=40, help="how many splits to compare")
    parser.add_argument("--splits", type=int, default=10, help="how many seeds share a program")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--keep", type=Path, help="a folder for the modules of the seeds that fail")
    parser.add_argument("--csmith-headers", type=Path, default=Path("/usr/include/csmith"))
    parser.add_argument("--runtime", type=Path, default=ROOT / ".deps/pocl", help="a runtime's prefix")
    parser.add_argument("--trust-initializers", action="store_true", help="for a runtime other than PoCL")
    parser.set_defaults(plain_c=False, vulkan=False, level=None)
    options = parser.parse_args()

    seeds = range(options.first, options.first + options.seeds)
    programs = {number: list(own) for number, own in itertools.groupby(seeds, lambda seed: seed // options.splits)}
    with ProcessPoolExecutor(options.jobs) as pool:
        failures = sum(pool.map(functools.partial(check_program, options), programs, programs.values()))
    print(f"{options.seeds - failures} agree, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
