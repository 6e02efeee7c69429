"""The command line of a property test that makes a kernel from each seed, and runs them all as one module."""

import argparse
import random
import subprocess
import sys
from pathlib import Path

from vulkan_host import Device, Program


def check(description, make, spell, agrees, *, count, prelude="", flags=()):
    """make(rng) gives a case, spell(name, case) its kernel, and agrees(device, program, name, case) the verdict."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=count)
    parser.add_argument("--level", default="2", help="of optimization")
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    source, bitcode, module = (options.folder / f"kernels.{end}" for end in ("cl", "bc", "spv"))
    seeds = range(options.first, options.first + options.count)
    cases = {f"seed{seed}": make(random.Random(seed)) for seed in seeds}
    source.write_text(prelude + "".join(spell(name, case) for name, case in cases.items()))
    clang = ["clang", "--target=spir64", *flags, f"-O{options.level}", "-c", "-emit-llvm"]
    subprocess.run([*clang, source, "-o", bitcode], check=True)
    translate = ["llvm-spirv", "--spirv-target=vulkan1.2", "--spirv-verify-regularize-passes"]
    subprocess.run([*translate, bitcode, "-o", module], check=True)
    subprocess.run(["spirv-val", "--target-env", "vulkan1.2", module], check=True)

    device = Device()
    program = Program(device, module.read_bytes())
    agreeing = 0
    for name, case in cases.items():
        if agrees(device, program, name, case):
            agreeing += 1
        else:
            print(f"{name} differs")
    print(f"{agreeing} of {len(cases)} agree")
    sys.exit(agreeing != len(cases))
