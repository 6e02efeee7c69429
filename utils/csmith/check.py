#!/usr/bin/env python3
"""Makes Csmith's random C programs into kernels, and compares their checksums with the host's.

Each is optimized, translated, validated and run on PoCL, or with --vulkan on lavapipe. The host runs it unoptimized,
as C. A program that does not end on the host within 50 ms is skipped, as is one whose pointer comparisons OpenCL C
forbids, and the next seed takes its place.

csmith, clang, llvm-link, llvm-spirv and spirv-val must be on PATH.
"""

from __future__ import annotations

import argparse
import itertools
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
RUN_KERNEL, RUN_VULKAN = HERE.parent / "run_kernel.py", HERE.parent / "run_vulkan.py"
SMALL_PROGRAMS = ["--no-argc", "--max-funcs", "4", "--max-block-depth", "3", "--max-array-len-per-dim", "5"]
# A seed picks one. SPIR has no vector registers, so the vectorizers need a push.
OPTIMIZATIONS = [
    ["-O1"],
    ["-O2"],
    ["-O3"],
    ["-Os"],
    ["-O3", "-mllvm", "-force-vector-width=4", "-mllvm", "-force-target-num-vector-regs=16"],
]
OPENCL_C = ["--target=spir64", "-x", "cl", "-cl-std=CL2.0", "-S", "-emit-llvm"]
PLAIN_C = ["--target=spirv64", "-ffreestanding", "-S", "-emit-llvm"]
# Starting PoCL takes far longer than one program does, so several share a kernel.
BATCH = 20


@dataclass
class Program:
    seed: int
    folder: Path
    checksum: str


class StageFailed(Exception):
    pass


def run(stage: str, folder: Path, *command: str | Path) -> str:
    """The limit is on CPU time, so that a busy machine changes no verdict."""
    limited: list[str | Path] = ["prlimit", "--cpu=120", "--core=0", *command]
    done = subprocess.run(limited, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise StageFailed(f"{stage} failed with status {done.returncode}\n{done.stderr}".strip())
    return done.stdout


def for_both_languages(source: str) -> str:
    # OpenCL C's long long has 128 bits.
    source = re.sub(r"\b((?:0x[0-9A-F]+|\d+)U?)LL\b", r"\1L", source)
    # It compares a private address with a global one only if either is made generic.
    address = r"&[glp]_\d+(?:\[\d+\]|\.f\d+)*"
    return re.sub(rf"{address}(?=\)* [=!]= )", r"(const volatile void *)\g<0>", source)


def with_addresses_stored(module: str) -> str:
    """PoCL 7.1 mistranslates initializers that hold a variable's address, so the program starts by storing them."""
    stores = []

    def store(variable: re.Match[str]) -> str:
        head, name, space, initializer = variable.groups("")
        stores.append(f"  store {initializer}, ptr{space} {name}, align 1\n")
        return f"{head} global {initializer}, align"

    module = re.sub(r"(?m)^((@\S+) =[ \w]*?( addrspace\(1\))?) (?:global|constant) (.*@.*), align", store, module)
    return re.sub(r"define .* @checksum\d+\(.*\n", lambda head: head[0] + "".join(stores), module)


def build(seed: int, folder: Path, options: argparse.Namespace) -> Program | None:
    """Leaves program.ll in the folder, unless the program is skipped."""
    folder.mkdir()
    source = run("csmith", folder, "csmith", "--seed", str(seed), *SMALL_PROGRAMS)
    (folder / "program.c").write_text(for_both_languages(source))
    clang: list[str | Path] = ["clang", "-w", "-I", HERE, "-I", options.csmith_headers, f"-DCHECKSUM=checksum{seed}"]
    run("the host's build", folder, *clang, "program.c", "-o", "host")
    try:
        checksum = run("the host", folder, "./host").strip()
    except StageFailed:
        return None
    optimization = [f"-O{options.level}"] if options.level else OPTIMIZATIONS[seed % len(OPTIMIZATIONS)]
    language = PLAIN_C if options.plain_c else OPENCL_C
    try:
        module = run("the device's build", folder, *clang, *language, *optimization, "program.c", "-o", "-")
    except StageFailed as failure:
        if "non-overlapping address spaces" in str(failure):
            return None
        raise
    is_trusted = options.trust_initializers or options.vulkan
    (folder / "program.ll").write_text(module if is_trusted else with_addresses_stored(module))
    return Program(seed, folder, checksum)


def device_checksums(batch: list[Program], options: argparse.Namespace) -> list[str]:
    folder = batch[0].folder
    functions = [f"checksum{program.seed}" for program in batch]
    declarations = "".join(f"ulong {name}(void);\n" for name in functions)
    calls = "".join(f"  *Out++ = {name}();\n" for name in functions)
    (folder / "main.cl").write_text(f"{declarations}kernel void test(global ulong *Out) {{\n{calls}}}\n")
    run("the kernel's build", folder, "clang", *OPENCL_C, "main.cl")
    modules = [program.folder / "program.ll" for program in batch]
    run("linking", folder, "llvm-link", "main.ll", *modules, "-o", "kernel.bc")
    flags = ["--spirv-default-address-space=generic"] if options.plain_c else []
    runner: list[str | Path] = ["env", f"POCL_CACHE_DIR={folder / 'cache'}", sys.executable, RUN_KERNEL]
    rules = []
    if options.vulkan:
        flags.append("--spirv-target=vulkan1.2")
        runner, rules = [sys.executable, RUN_VULKAN], ["--target-env", "vulkan1.2"]
    if options.runtime:
        # A name that is no folder, such as system, means something to the runner.
        runner += ["--runtime", options.runtime.resolve() if options.runtime.is_dir() else options.runtime]
    run("translation", folder, "llvm-spirv", *flags, "kernel.bc")
    run("validation", folder, "spirv-val", *rules, "kernel.spv")
    return run("the device", folder, *runner, "kernel.spv", "test", f"u64[{len(batch)}]").split()[1:]


def faults(batch: list[Program], options: argparse.Namespace) -> Iterator[tuple[Program, str | None]]:
    """A batch that does not run is halved until the program at fault is alone."""
    try:
        checksums = device_checksums(batch, options)
    except StageFailed as failure:
        if len(batch) == 1:
            yield batch[0], str(failure)
        else:
            yield from faults(batch[: len(batch) // 2], options)
            yield from faults(batch[len(batch) // 2 :], options)
        return
    for index, program in enumerate(batch):
        if checksums[index] == program.checksum:
            yield program, None
            continue
        yield program, f"the device's checksum is {checksums[index]}, and the host's is {program.checksum}"
        # It may have written over the variables of those that ran after it.
        if rest := batch[index + 1 :]:
            yield from faults(rest, options)
        return


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--count", type=int, default=100, help="how many programs to compare")
    parser.add_argument("--keep", type=Path, help="a folder for the programs that fail")
    parser.add_argument("--csmith-headers", type=Path, default=Path("/usr/include/csmith"))
    parser.add_argument("--runtime", type=Path, help="as for run_kernel.py, or run_vulkan.py")
    parser.add_argument("--vulkan", action="store_true", help="write compute shaders")
    parser.add_argument("-O", dest="level", choices="0123s", help="one level for all, in place of each seed's own")
    parser.add_argument("--trust-initializers", action="store_true", help="for a runtime other than PoCL")
    parser.add_argument("--plain-c", action="store_true", help="compile as C with flat pointers, not as OpenCL C")
    options = parser.parse_args()

    tally: Counter[str] = Counter()
    seeds = itertools.count(options.first)
    # lavapipe starts quickly, and its time to compile grows faster than the shader.
    batch_size = 1 if options.vulkan else BATCH
    for done in range(0, options.count, batch_size):
        with tempfile.TemporaryDirectory() as scratch:
            batch: list[Program] = []
            while len(batch) < min(batch_size, options.count - done):
                seed = next(seeds)
                if built := build(seed, Path(scratch, str(seed)), options):
                    batch.append(built)
                else:
                    tally["skipped"] += 1
            for program, fault in faults(batch, options):
                tally["failed" if fault else "agree"] += 1
                print(f"seed {program.seed}: {fault or 'agree'}", flush=True)
                if fault and options.keep:
                    shutil.copytree(program.folder, options.keep / str(program.seed), dirs_exist_ok=True)
    print(f"{tally['agree']} agree, {tally['failed']} failed, {tally['skipped']} skipped")
    return 1 if tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
